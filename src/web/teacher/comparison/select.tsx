import { type ReactNode, useId } from "react";

interface Props {
  label: string;
  name: string;
  initial: string | number | undefined;
  options: [value: string | number, text: string][];
}

export function Select({ label, name, initial, options }: Props): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <select id={id} name={name} defaultValue={initial}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}
