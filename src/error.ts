export type ErrorCode = "invalid" | "unauthenticated" | "forbidden" | "not-found" | "conflict" | "too-large";

/** A fault in what a user gave us. The message names the cause and, where there is one, the fix. */
export class TutorError extends Error {
  override readonly name = "TutorError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
