import { type ComponentProps, type ReactNode, use, useId } from "react";
import { useStrings } from "../../shared/strings.ts";
import { CourseLanguage, Prose } from "../prose.tsx";
import { type InputProps, type Options, plainText } from "./control.ts";

interface MenuProps extends ComponentProps<"select"> {
  options: Options;
  lettered?: boolean;
}

const letter = (at: number): string =>
  (at < 26 ? "" : letter(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));

/** The browser's own menu, which every keyboard, phone and screen reader knows. */
export function Menu({ options, lettered, ...select }: MenuProps): ReactNode {
  const { maths, question: words } = useStrings();
  const lang = use(CourseLanguage);
  return (
    <select {...select}>
      <option value="">{words.choose}</option>
      {options.map(({ id, html }, at) => (
        <option key={id} value={id} lang={lang}>
          {`${lettered ? `${letter(at)}: ` : ""}${plainText(html, maths)}`}
        </option>
      ))}
    </select>
  );
}

/** A menu shows one short line of text, so options that need more are also listed above, by letter. */
const needsList = ({ html = "" }: Options[number]): boolean => /<(?!\/?(em|strong)>)/.test(html) || html.length > 30;

function Picks({
  control: { options = [] },
  label,
  closed,
  value,
  rows,
  onPick,
}: Omit<InputProps<string[]>, "onChange"> & {
  rows: { name: string; html?: string }[];
  onPick: (at: number, id: string) => void;
}): ReactNode {
  const id = useId();
  const lettered = options.some(needsList);
  return (
    <fieldset className="choices" disabled={closed}>
      <legend>{label}</legend>
      {lettered && (
        <ol className="lettered" type="A">
          {options.map((option) => (
            <li key={option.id}>
              <Prose html={option.html} />
            </li>
          ))}
        </ol>
      )}
      {rows.map(({ name, html }, at) => (
        <div key={at} className="pick">
          <label htmlFor={id + at}>{html ? <Prose html={html} /> : name}</label>
          <Menu
            id={id + at}
            aria-label={name}
            options={options}
            lettered={lettered}
            value={value[at]}
            onChange={(event) => onPick(at, event.target.value)}
          />
        </div>
      ))}
    </fieldset>
  );
}

export function Matching({ onChange, ...props }: InputProps<string[]>): ReactNode {
  const { maths } = useStrings();
  const rows = (props.control.rows ?? []).map(({ html }) => ({ html, name: plainText(html, maths) }));
  return <Picks {...props} rows={rows} onPick={(at, id) => onChange(props.value.with(at, id))} />;
}

/** Picking an item leaves the other places alone, as arrow keys pick each item that they pass. */
export function Ordering({ onChange, ...props }: InputProps<string[]>): ReactNode {
  const { question: words } = useStrings();
  const rows = props.value.map((_, at) => ({ name: words.place(at + 1) }));
  return <Picks {...props} rows={rows} onPick={(at, id) => onChange(props.value.with(at, id))} />;
}
