import { type UseQueryResult, useMutation, useQuery } from "@tanstack/react-query";
import type { LearnerResponse, Reply, Step } from "../../server/api.ts";
import { persistently, queryClient } from "../shared/query-client.ts";
import { refusedWith } from "../shared/request.ts";
import { isCompleted } from "../shared/topic-status.ts";
import { call, meQuery } from "./calls.ts";
import type { Membership } from "./memberships.ts";
import { afterReply, type Turn, topicOf, turnAt } from "./turn.ts";

export interface Controls {
  /** Does nothing, and returns false, while another response is on its way. */
  send: (response: LearnerResponse, onSent?: () => void) => boolean;
  /** Catches up with what the clock or the teacher has changed. */
  refresh: () => void;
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
    const current = await currentTurn(member);
    const timedOut = current.step.type === "page" && current.step.examResult?.timedOut;
    return timedOut ? current : { ...current, overtaken: true };
  }
}

async function achievedBetween(member: Membership, from: Step, to: Step): Promise<Turn["achieved"]> {
  const worked = topicOf(from)?.id;
  const stillAtIt = worked === topicOf(to)?.id && to.progress.topic < 1;
  // A completed topic that is taken up again has its bar full from the start.
  if (!worked || stillAtIt || from.progress.topic === 1) return undefined;
  const { progress } = await queryClient.fetchQuery(meQuery(member));
  const topic = progress.topics.find(({ id }) => id === worked);
  // An exam has its result to show instead.
  return topic && isCompleted(topic) && topic.goal !== "exam" ? { topic, progress } : undefined;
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
  const refresh = useMutation({
    mutationFn: (_from: Step) => currentTurn(member),
    onSuccess: ({ step }, from) => {
      if (latest().step.id !== from.id || step.id === from.id) return;
      // A result that has only gained its solutions keeps its card, and so the focus.
      show(from.type === "page" && step.type === "page" && step.examResult ? { ...latest(), step } : turnAt(step));
    },
  });
  return {
    query,
    controls: {
      send: (response, onSuccess) => {
        // A second press can come before the first has been drawn, and must not answer a step that was never seen.
        const settled = !queryClient.isMutating({ mutationKey: queryKey }) && latest().step.id === query.data?.step.id;
        if (settled) mutate(response, { onSuccess });
        return settled;
      },
      refresh: () => refresh.mutate(latest().step),
      moveOn: () => show(turnAt(latest().step)),
      busy: isPending,
      error,
    },
  };
}
