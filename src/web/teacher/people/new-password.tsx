import type { ReactNode } from "react";
import { Field } from "../../shared/form.tsx";

export function NewPassword({ label = "Password" }: { label?: string }): ReactNode {
  return (
    <Field
      label={label}
      help="At least 10 characters."
      name="password"
      type="password"
      required
      minLength={10}
      autoComplete="new-password"
    />
  );
}
