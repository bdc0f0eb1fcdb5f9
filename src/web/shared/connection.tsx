import { notifyManager } from "@tanstack/react-query";
import { type ReactNode, useSyncExternalStore } from "react";
import { ScreenLanguage } from "../learner/screen-language.tsx";
import { Notice } from "./notice.tsx";
import { queryClient } from "./query-client.ts";
import { useStrings } from "./strings.ts";

const queries = queryClient.getQueryCache();
const mutations = queryClient.getMutationCache();

function subscribe(onChange: () => void): () => void {
  const stops = [queries, mutations].map((cache) => cache.subscribe(notifyManager.batchCalls(onChange)));
  return () => {
    for (const stop of stops) stop();
  };
}

const isRetrying = (): boolean =>
  queries.getAll().some(({ state }) => state.fetchStatus !== "idle" && state.fetchFailureCount > 0) ||
  mutations.getAll().some(({ state }) => state.status === "pending" && state.failureCount > 0);

function Retrying(): ReactNode {
  const { trouble } = useStrings();
  return (
    <Notice tone="warm" title={trouble.offline}>
      {trouble.retrying}
    </Notice>
  );
}

/** Says so while any request is waiting for the server to come back. */
export function Connection(): ReactNode {
  const retrying = useSyncExternalStore(subscribe, isRetrying);
  return (
    <div className="connection" role="status">
      {retrying && (
        <ScreenLanguage>
          <Retrying />
        </ScreenLanguage>
      )}
    </div>
  );
}
