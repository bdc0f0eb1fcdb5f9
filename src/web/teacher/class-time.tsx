import { createContext, type ReactNode, use, useMemo } from "react";
import { timesIn, when } from "./strings.ts";

const Format = createContext(when);

/** A class has no zone until its teacher gives it one. Until then, times are the reader's. */
export function ClassTimeZone({ name, children }: { name?: string; children: ReactNode }): ReactNode {
  return <Format value={useMemo(() => timesIn(name), [name])}>{children}</Format>;
}

/** When something happened, by the same clock as the class's due dates. */
export const ClassTime = ({ at }: { at: number }): ReactNode => use(Format).format(at);
