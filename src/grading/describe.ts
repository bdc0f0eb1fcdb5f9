import { typeOf } from "./grade.ts";
import type { Key } from "./key.ts";

/** How a key was read, on one line, for its author. */
export const describeKey = (key: Key): string => typeOf(key).describe(key).filter(Boolean).join("; ");
