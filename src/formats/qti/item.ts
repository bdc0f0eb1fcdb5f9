import { TutorError } from "../../error.ts";
import type { Content } from "../bank.ts";

/** What reading one item needs from its package. */
export interface ItemContext {
  markdown(html: string): string;
  note(message: string): void;
}

/** Ends the reading of one item, which is then skipped for this reason. */
export function refuse(reason: string): never {
  throw new TutorError("invalid", reason);
}

export const NO_KEY = "The source gives it no right answer.";

export const unsupported = (kind: string): Content => ({
  type: "skip",
  reason: `${kind} questions are not imported.`,
  unsupported: true,
});
