import { type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import type { LearnerResponse, Reply, Step } from "../../server/api.ts";
import { persistently, queryClient } from "../shared/query-client.ts";
import { refusedWith } from "../shared/request.ts";
import { isCompleted } from "../shared/topic-status.ts";
import { call, meQuery } from "./calls.ts";
import type { Membership } from "./memberships.ts";
import { afterReply, type Turn, topicOf, turnAt } from "./turn.ts";

export interface Controls {
  /** Does nothing while another response is on its way. */
  send: (response: LearnerResponse, onSent?: () => void) => void;
  /** Puts a closed question away. */
  moveOn: () => void;
  busy: boolean;
  error: Error | null;
}

async function respond(member: Membership, turn: Turn, response: LearnerResponse): Promise<Turn> {
  const path = `/steps/${encodeURIComponent(turn.step.id)}?locale=${encodeURIComponent(navigator.language)}`;
  try {
    const next = afterReply(turn, response, await call<Reply>(member, "POST", path, response));
    return { ...next, achieved: await achievedBetween(member, turn.step, next.step) };
  } catch (error) {
    if (!refusedWith(error, 409)) throw error;
    return { ...(await currentTurn(member)), overtaken: true };
  }
}

async function achievedBetween(member: Membership, from: Step, to: Step): Promise<Turn["achieved"]> {
  const worked = topicOf(from)?.id;
  const stillAtIt = worked === topicOf(to)?.id && to.progress.topic < 1;
  // A completed topic that is taken up again has its bar full from the start.
  if (!worked || stillAtIt || from.progress.topic === 1) return undefined;
  const { progress } = await queryClient.fetchQuery(meQuery(member));
  const topic = progress.topics.find(({ id }) => id === worked);
  return topic && isCompleted(topic) ? { topic, progress } : undefined;
}

const currentTurn = async (member: Membership): Promise<Turn> => turnAt(await call<Step>(member, "GET", "/step"));

export function useLesson(member: Membership): { query: UseQueryResult<Turn>; controls: Controls } {
  const queryKey = ["turn", member.token];
  const query = useQuery({
    queryKey,
    queryFn: () => currentTurn(member),
    staleTime: Number.POSITIVE_INFINITY,
    gcTime: 0,
  });
  const latest = (): Turn => queryClient.getQueryData<Turn>(queryKey)!;
  const show = (turn: Turn): void => void queryClient.setQueryData(queryKey, turn);
  const { mutate, isPending, error } = useMutation({
    mutationKey: queryKey,
    mutationFn: (response: LearnerResponse) => respond(member, latest(), response),
    onSuccess: show,
    ...persistently,
  });
  return {
    query,
    controls: {
      send: (response, onSuccess) => {
        // A second press can come before the first has been drawn, and must not answer a step that was never seen.
        const settled = !queryClient.isMutating({ mutationKey: queryKey }) && latest().step.id === query.data?.step.id;
        if (settled) mutate(response, { onSuccess });
      },
      moveOn: () => show(turnAt(latest().step)),
      busy: isPending,
      error,
    },
  };
}
