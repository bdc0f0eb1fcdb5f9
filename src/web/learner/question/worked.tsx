import type { ReactNode } from "react";
import type { WorkedPart } from "../../../server/api.ts";
import { useStrings } from "../../shared/strings.ts";
import { Prose } from "../prose.tsx";
import { Hints } from "./hints.tsx";
import { Labelled } from "./review.tsx";

export function OptionList({ options }: { options?: { text: string; html?: string }[] }): ReactNode {
  if (!options) return null;
  return (
    <ul>
      {options.map((option) => (
        <li key={option.text}>
          <Prose html={option.html} />
        </li>
      ))}
    </ul>
  );
}

/** An exercise's questions, each with its working and then its answer. */
export function Worked({ parts }: { parts: WorkedPart[] }): ReactNode {
  const { question: words } = useStrings();
  return parts.map(({ html, options, hints, solution, answer }, i) => (
    <div key={i} className="stack">
      {parts.length > 1 && <h3>{words.part(i + 1, parts.length)}</h3>}
      <Prose html={html} />
      <OptionList options={options} />
      {hints.length > 0 && <Hints hints={hints} />}
      <Labelled label={words.solution} html={solution?.html} />
      <Labelled label={words.answer} html={answer.html} />
    </div>
  ));
}
