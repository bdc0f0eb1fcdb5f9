import { type ReactNode, use, useId } from "react";
import { useStrings } from "../../shared/strings.ts";
import { CourseLanguage, Prose } from "../prose.tsx";

/** The count of characters left shows only near the limit. */
const warnWithinCharacters = 300;

interface Props {
  label: string;
  maxLength?: number;
  value: string;
  onChange: (value: string) => void;
}

export function OpenAnswer({ label, maxLength, value, onChange }: Props): ReactNode {
  const { question: words } = useStrings();
  const id = useId();
  const left = (maxLength ?? Number.POSITIVE_INFINITY) - value.length;
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <textarea
        id={id}
        lang={use(CourseLanguage)}
        dir="auto"
        rows={6}
        maxLength={maxLength}
        aria-describedby={`${id}-help`}
        value={value}
        onChange={(event) => onChange(event.target.value)}
      />
      <p id={`${id}-help`} className="small">
        {words.typing.open} <strong role="status">{left <= warnWithinCharacters && words.charactersLeft(left)}</strong>
      </p>
    </div>
  );
}

export function Comparison({ own, modelHtml }: { own: string; modelHtml?: string }): ReactNode {
  const { question, exam } = useStrings();
  return (
    <div className="comparison">
      <div>
        <h3 className="eyebrow">{exam.yourAnswer}</h3>
        <p className="own-answer" lang={use(CourseLanguage)} dir="auto">
          {own}
        </p>
      </div>
      <div>
        <h3 className="eyebrow">{question.modelAnswer}</h3>
        <Prose html={modelHtml} />
      </div>
    </div>
  );
}
