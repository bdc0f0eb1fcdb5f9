import type { ComponentProps, ReactNode } from "react";
import { Field } from "../../shared/form.tsx";

export function Reason(): ReactNode {
  return (
    <Field
      label="Reason"
      help="It is logged with your name."
      name="reason"
      required
      pattern=".*\S.*"
      maxLength={500}
      autoComplete="off"
    />
  );
}

export function MayLower(input: ComponentProps<"input">): ReactNode {
  return (
    <label className="choice">
      <input type="checkbox" name="lower" {...input} />
      <span className="lines">
        Credit may be lost
        <span className="small">Otherwise completed topics and exam scores can only rise.</span>
      </span>
    </label>
  );
}
