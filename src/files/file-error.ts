import { type ErrorCode, TutorError } from "../error.ts";

/** A fault at one line of a file whose name the caller knows. */
export class FileError extends TutorError {
  readonly line: number;

  constructor(line: number, message: string, code: ErrorCode = "invalid") {
    super(code, message);
    this.line = line;
  }
}

export const MEGABYTE = 1024 * 1024;

export const overLimit = (megabytes: number): FileError =>
  new FileError(
    1,
    `This file holds more than the limit of ${megabytes} MB. Split it, or make it smaller.`,
    "too-large",
  );
