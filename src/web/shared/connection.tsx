import { notifyManager } from "@tanstack/react-query";
import { type ReactNode, useSyncExternalStore } from "react";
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

/** Says so while any request is waiting for the server to come back. */
export function Connection(): ReactNode {
  const strings = useStrings();
  const retrying = useSyncExternalStore(subscribe, isRetrying);
  return (
    <div className="connection" role="status">
      {retrying && (
        <Notice tone="warm" title={strings.trouble.offline}>
          {strings.trouble.retrying}
        </Notice>
      )}
    </div>
  );
}
