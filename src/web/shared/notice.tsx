import type { ReactNode } from "react";
import { Icon } from "./icon.tsx";
import { Refusal } from "./request.ts";
import { useStrings } from "./strings.ts";

const icons = { good: "done", bad: "cross", warm: "info", calm: "info" } as const;

export type Tone = keyof typeof icons;

export function Notice({ tone, title, children }: { tone: Tone; title?: string; children?: ReactNode }): ReactNode {
  return (
    <div className={`notice ${tone}`}>
      <Icon name={icons[tone]} />
      <div>
        {title && <strong>{title}</strong>}
        {children}
      </div>
    </div>
  );
}

/** Why a request failed, in the screens' language. */
export function Failure({ error, message }: { error: Error | null; message?: string }): ReactNode {
  const strings = useStrings();
  if (!error) return null;
  return (
    <div role="alert">
      <Notice tone="bad">
        {message ?? (error instanceof Refusal ? strings.refusal(error.fault) : strings.trouble.offline)}
      </Notice>
    </div>
  );
}
