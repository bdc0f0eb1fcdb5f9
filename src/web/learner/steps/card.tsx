import { type ReactNode, useId } from "react";
import { entry } from "../../languages/formats.ts";
import { useArrival } from "../../shared/arrival.ts";
import type { Strings } from "../../shared/strings.ts";

interface Props {
  eyebrow?: ReactNode;
  title: ReactNode;
  /** Beneath another card, which keeps the focus. */
  follows?: boolean;
  children: ReactNode;
}

export function Card({ eyebrow, title, follows, children }: Props): ReactNode {
  const id = useId();
  return (
    <section className="card stack">
      <div className="stack tight">
        <p id={id} className="eyebrow">
          {eyebrow}
        </p>
        <h2 ref={useArrival(!follows)} tabIndex={-1} aria-describedby={id}>
          {title}
        </h2>
      </div>
      {children}
    </section>
  );
}

export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" · ");

export function describeTask(
  { kind, format, minutes }: { kind: string; format: string; minutes: number },
  { lesson }: Strings,
): string {
  const { kinds, formats } = lesson;
  return dotted(entry(kinds, kind) ?? kind, entry(formats, format), lesson.minutes(Math.max(1, Math.round(minutes))));
}
