import { type KeyboardEvent, type ReactNode, use, useState } from "react";
import { capital } from "../../languages/formats.ts";
import { Field } from "../../shared/form.tsx";
import { matches } from "../../shared/search.ts";
import { useStrings } from "../../shared/strings.ts";
import { CourseLanguage } from "../prose.tsx";
import type { StepOf } from "../turn.ts";

export type Hypothesis = StepOf<"case">["hypotheses"][number];

const searchFromHypotheses = 13;

interface Props {
  hypotheses: Hypothesis[];
  ranked: Hypothesis[];
  onToggle: (hypothesis: Hypothesis) => void;
}

/** The hypotheses keep their places as they are ticked, so nothing moves under a finger. */
export function Picker({ hypotheses, ranked, onToggle }: Props): ReactNode {
  const { diagnosis: words } = useStrings();
  const [search, setSearch] = useState("");
  const many = hypotheses.length >= searchFromHypotheses;
  const found = hypotheses.filter(({ label }) => matches(label, search));
  const pickOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || search === "") return;
    event.preventDefault();
    if (found.length !== 1) return;
    if (!ranked.includes(found[0]!)) onToggle(found[0]!);
    setSearch("");
  };
  return (
    <fieldset className="choices stack tight" data-answer>
      <legend>{words.case.task}</legend>
      <p className="small">{words.case.how}</p>
      {many && (
        <Field
          label={words.case.search}
          autoComplete="off"
          value={search}
          onChange={(event) => setSearch(event.target.value)}
          onKeyDown={pickOnEnter}
        />
      )}
      <p className="small" role="status">
        {search !== "" && words.case.found(found.length)}
      </p>
      <div lang={use(CourseLanguage)} className={`hypotheses ${many ? "many" : ""}`}>
        {found.map((hypothesis) => {
          const place = ranked.indexOf(hypothesis) + 1;
          return (
            <label key={hypothesis.id} className="choice">
              <input type="checkbox" value={hypothesis.id} checked={place > 0} onChange={() => onToggle(hypothesis)} />
              <span className="lines">{capital(hypothesis.label)}</span>
              <span className="place" aria-hidden="true">
                {place > 0 && place}
              </span>
            </label>
          );
        })}
      </div>
    </fieldset>
  );
}
