import type { ReactNode } from "react";
import { Field } from "../../shared/form.tsx";

export function LanguageField({ initial }: { initial: string }): ReactNode {
  return (
    <Field
      label="Language"
      help="Its code, such as en, es, de or fr."
      name="language"
      defaultValue={initial}
      required
      pattern="[A-Za-z]{2,3}(-[A-Za-z0-9]+)*"
    />
  );
}
