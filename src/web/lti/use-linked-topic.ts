import { useEffect } from "react";
import { useSearchParams } from "react-router";
import type { Step } from "../../server/api.ts";
import type { Controls } from "../learner/use-lesson.ts";

/** Turns the lesson to the topic that the address names, once the intake is over. */
export function useLinkedTopic(step: Step | undefined, { send, busy }: Controls): void {
  const [search, setSearch] = useSearchParams();
  const topic = search.get("topic");
  useEffect(() => {
    if (topic === null || !step || step.type === "intake" || busy) return;
    if (send({ topic })) setSearch({}, { replace: true });
  }, [topic, step, busy, send, setSearch]);
}
