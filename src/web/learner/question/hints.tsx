import { type ReactNode, useEffect, useRef } from "react";
import type { HintView } from "../../../server/api.ts";
import { useStrings } from "../../shared/strings.ts";
import { Prose } from "../prose.tsx";
import type { Outcome, Send } from "../turn.ts";
import { AnswerForm } from "./answer-form.tsx";
import { Verdict } from "./verdict.tsx";

interface Live {
  /** What the tutor said to an answer to the last hint's sub-question. */
  outcome?: Outcome;
  /** Left out in a review, where hints are only read. */
  send?: Send;
}

function Hint({ hint, number, outcome, send }: { hint: HintView; number: number } & Live): ReactNode {
  const { question: words } = useStrings();
  const item = useRef<HTMLLIElement>(null);
  const live = Boolean(send);
  const answered = Boolean(outcome) && !hint.ask;
  useEffect(() => {
    if (live) item.current?.scrollIntoView({ block: "nearest" });
  }, [live]);
  // The sub-question's form had the focus, and is gone.
  useEffect(() => {
    if (answered) item.current?.focus();
  }, [answered]);
  return (
    <li ref={item} className="hint stack tight" tabIndex={-1}>
      <p className="eyebrow">{words.hintNumber(number)}</p>
      <Prose html={hint.html} />
      {hint.ask && send && (
        <AnswerForm
          control={hint.ask}
          hint={number}
          label={words.hintLabel}
          onAnswer={(hintAnswer) => send({ hintAnswer })}
        >
          <div className="row">
            <button className="button" type="submit">
              {words.checkHint}
            </button>
          </div>
        </AnswerForm>
      )}
      {outcome && <Verdict key={outcome.serial} outcome={outcome} />}
      {hint.answer && (
        <div className="read-as">
          <span className="small">{words.answer}</span>
          <Prose html={hint.answer.html} />
        </div>
      )}
    </li>
  );
}

export function Hints({ hints, outcome, send }: { hints: HintView[] } & Live): ReactNode {
  return (
    <ol className="plain stack tight">
      {hints.map((hint, i) => (
        <Hint key={i} hint={hint} number={i + 1} {...(i === hints.length - 1 && { outcome, send })} />
      ))}
    </ol>
  );
}
