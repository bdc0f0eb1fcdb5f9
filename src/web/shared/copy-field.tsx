import { type ReactNode, useRef, useState } from "react";
import { Field } from "./form.tsx";
import { useStrings } from "./strings.ts";

export function CopyField({ label, value }: { label: string; value: string }): ReactNode {
  const strings = useStrings();
  const input = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState("");

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(value);
      setOutcome(strings.copied);
    } catch {
      // A server on plain HTTP gets no clipboard API.
      input.current?.select();
      setOutcome(document.execCommand("copy") ? strings.copied : strings.copyByHand);
    }
  }

  return (
    <div className="stack tight">
      <div className="copy">
        <Field ref={input} label={label} value={value} readOnly onFocus={(event) => event.target.select()} />
        <button className="button" type="button" onClick={copy}>
          {strings.copy} <span className="unseen">{label}</span>
        </button>
      </div>
      <p className="small" role="status">
        {outcome}
      </p>
    </div>
  );
}
