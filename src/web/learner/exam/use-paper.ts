import { useEffect, useEffectEvent, useState } from "react";
import type { LearnerResponse } from "../../../server/api.ts";
import { isBlank, useDraft } from "../question/drafts.ts";
import type { Answer, ExamPlace, StepOf } from "../turn.ts";
import type { Controls } from "../use-lesson.ts";

const saveAfterMs = 700;

type Turning = Pick<LearnerResponse, "goto" | "handIn">;

interface Paper {
  answer: Answer;
  setAnswer: (answer: Answer) => void;
  saved: boolean;
  /** Saves the answer, and then goes on. */
  leave: (to: Turning) => void;
}

/** Only the options of "all that apply" come in no order. */
const comparable = (input: string, answer: Answer = ""): string =>
  isBlank(answer) ? "" : JSON.stringify(input === "many" ? [answer].flat().sort() : [answer].flat());

/** An answer is saved as soon as the learner pauses, so that it counts even if the time runs out. */
export function usePaper(step: StepOf<"question">, place: ExamPlace, { send, busy }: Controls): Paper {
  const [answer, setAnswer] = useDraft(step.question, step.id, { saved: place.given });
  const [lastSent, setLastSent] = useState<Answer>();
  // A press during a save waits for it, where elsewhere it would be dropped.
  const [waiting, setWaiting] = useState<Turning>();
  const saved = comparable(step.question.input, answer) === comparable(step.question.input, place.given);

  const save = useEffectEvent((to: Turning): void => {
    if (!send({ ...(isBlank(answer) ? { skip: true } : { answer }), ...to })) return;
    setLastSent(answer);
    setWaiting(undefined);
  });
  // A new step is a new chance to send.
  useEffect(() => {
    if (busy) return;
    if (waiting) return save(waiting);
    if (saved || answer === lastSent) return;
    const timer = setTimeout(() => save({ goto: place.number }), saveAfterMs);
    return () => clearTimeout(timer);
  }, [busy, waiting, saved, answer, lastSent, place.number, step.id]);

  return { answer, setAnswer, saved, leave: setWaiting };
}
