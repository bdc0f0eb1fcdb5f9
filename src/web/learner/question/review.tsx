import { type ReactNode, useEffect, useId, useRef } from "react";
import { useStrings } from "../../shared/strings.ts";
import { Prose } from "../prose.tsx";
import type { Outcome } from "../turn.ts";
import { Hints } from "./hints.tsx";
import { Comparison } from "./open.tsx";
import { Verdict } from "./verdict.tsx";

export function Labelled({ label, html }: { label: string; html?: string }): ReactNode {
  if (!html) return null;
  return (
    <div>
      <h3 className="eyebrow">{label}</h3>
      <Prose html={html} />
    </div>
  );
}

/** Takes the focus, as the controls that held it are gone. From here the verdict is read out, and Enter goes on. */
export function Closing({ children }: { children: ReactNode }): ReactNode {
  const id = useId();
  const verdict = useRef<HTMLElement>(null);
  useEffect(() => {
    verdict.current?.focus({ preventScroll: true });
    verdict.current?.scrollIntoView();
  }, []);
  return (
    <section id={id} ref={verdict} className="review" tabIndex={-1} aria-labelledby={id}>
      {children}
    </section>
  );
}

export function Review({ outcome, review }: { outcome: Outcome; review: NonNullable<Outcome["review"]> }): ReactNode {
  const { question: words } = useStrings();
  const right = outcome.verdict === "right";
  const given = outcome.response.answer;
  const alreadyShown = right && (Array.isArray(given) || given === review.answer.text.replaceAll("$", ""));
  return (
    <>
      <Closing>
        <Verdict outcome={outcome} />
      </Closing>
      {outcome.verdict === "ungraded" ? (
        <Comparison own={String(given)} modelHtml={review.answer.html} />
      ) : (
        !alreadyShown && <Labelled label={words.answer} html={review.answer.html} />
      )}
      <Labelled label={words.solution} html={review.solution?.html} />
      {review.hints.length > 0 && (
        <details className="more" open={!right && outcome.verdict !== "ungraded" && !review.solution}>
          <summary>{words.freeHints}</summary>
          <Hints hints={review.hints} />
        </details>
      )}
    </>
  );
}
