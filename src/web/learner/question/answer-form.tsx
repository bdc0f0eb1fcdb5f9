import { lazy, type ReactNode, Suspense, use, useId, useState } from "react";
import { Field, Form } from "../../shared/form.tsx";
import { Notice } from "../../shared/notice.tsx";
import { useStrings } from "../../shared/strings.ts";
import { CourseLanguage, Prose } from "../prose.tsx";
import { spokenName } from "../spoken.ts";
import type { Answer } from "../turn.ts";
import { type Control, type InputProps, partsOf } from "./control.ts";
import { isBlank, useDraft } from "./drafts.ts";
import { Gaps } from "./gaps.tsx";
import { OpenAnswer } from "./open.tsx";
import { Matching, Ordering } from "./picks.tsx";

// The preview is only a help: if its script cannot be fetched, the question goes on without it.
const ReadAs = lazy<typeof import("./read-as.tsx").default>(() =>
  import("./read-as.tsx").catch(() => ({ default: () => null })),
);

function Choices({ control, label, closed, value, onChange }: InputProps<string[]>): ReactNode {
  const { maths } = useStrings();
  const name = useId();
  const many = control.input === "many";
  const toggled = (id: string): string[] =>
    value.includes(id) ? value.filter((other) => other !== id) : [...value, id];
  return (
    <fieldset className="choices" disabled={closed}>
      <legend>{label}</legend>
      {control.options?.map(({ id, html }) => (
        <label key={id} className="choice">
          <input
            type={many ? "checkbox" : "radio"}
            name={name}
            value={id}
            aria-label={spokenName(html, maths)}
            checked={value.includes(id)}
            onChange={() => onChange(many ? toggled(id) : [id])}
          />
          <Prose html={html} />
        </label>
      ))}
    </fieldset>
  );
}

function Typed({ control: { input }, label, closed, value, onChange }: InputProps<string>): ReactNode {
  const { question: words } = useStrings();
  const math = input === "number" || input === "formula" || input === "list";
  return (
    <div className="stack tight">
      {/* Not a numeric keypad, as many of those have no minus sign or slash. */}
      <Field
        label={label}
        value={value}
        disabled={closed}
        lang={use(CourseLanguage)}
        onChange={(event) => onChange(event.target.value)}
        maxLength={2000}
        autoComplete="off"
        autoCapitalize="off"
        autoCorrect="off"
        spellCheck={false}
      />
      {math && !closed && (
        <div className="read-as">
          {value.trim() === "" && <p className="small">{words.typing[input]}</p>}
          <Suspense>
            <ReadAs typed={value} input={input} />
          </Suspense>
        </div>
      )}
    </div>
  );
}

/** The controls whose answer is a list. */
const LISTS = { one: Choices, many: Choices, gaps: Gaps, matching: Matching, ordering: Ordering };

export function AnswerInput({
  value,
  label,
  ...rest
}: Omit<InputProps<Answer>, "label"> & { label?: string }): ReactNode {
  const { question: words } = useStrings();
  const shared = { ...rest, label: label ?? words.labels[rest.control.input] };
  const List = LISTS[rest.control.input as keyof typeof LISTS];
  if (typeof value !== "string") return <List {...shared} value={value} />;
  if (rest.control.input !== "open") return <Typed {...shared} value={value} />;
  return <OpenAnswer {...shared} maxLength={rest.control.maxLength} value={value} />;
}

interface Props {
  control: Control;
  label?: string;
  /** The number of the hint that asks, if it is a sub-question. */
  hint?: number;
  closed?: boolean;
  onAnswer: (answer: Answer) => void;
  /** The verdict and the buttons. */
  children: ReactNode;
}

export function AnswerForm({ control, label, hint = 0, closed, onAnswer, children }: Props): ReactNode {
  const { question: words, tips } = useStrings();
  const [answer, setAnswer] = useDraft(control, String(hint), { closed });
  const [triedBlank, setTriedBlank] = useState(false);
  const typed = typeof answer === "string";
  const blank = isBlank(answer);
  // An open answer is shown again in the review, beside the model answer.
  if (closed && typed && (blank || control.input === "open")) return null;
  const onChange = (value: Answer): void => {
    setAnswer(value);
    setTriedBlank(false);
  };
  return (
    <Form onSubmit={() => (blank ? setTriedBlank(true) : onAnswer(answer))}>
      <AnswerInput control={control} label={label} closed={closed} value={answer} onChange={onChange} />
      {triedBlank && !closed && (
        <div role="alert">
          <Notice tone="calm">
            {typed ? words.typeFirst : partsOf(control) ? tips["every-part"] : words.chooseFirst}
          </Notice>
        </div>
      )}
      {children}
    </Form>
  );
}
