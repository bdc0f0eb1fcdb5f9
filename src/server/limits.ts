import { MEGABYTE } from "../files/file-error.ts";
import { MINUTE_MS } from "../time.ts";

export interface Limit {
  max: number;
  timeWindow: number;
}

// A whole school may share one address, so limits by address count failures, or sit far above a class's needs.
export const LIMITS = {
  wrongCodesAndKeys: { max: 1000, timeWindow: MINUTE_MS },
  signIns: { max: 3000, timeWindow: MINUTE_MS },
  signInsByKey: { max: 60, timeWindow: MINUTE_MS },
  passwordsByAddress: { max: 60, timeWindow: MINUTE_MS },
  passwordsByName: { max: 10, timeWindow: 5 * MINUTE_MS },
  reports: { max: 10, timeWindow: 10 * MINUTE_MS },
  privateLinks: { max: 30, timeWindow: MINUTE_MS },
  ownExports: { max: 10, timeWindow: MINUTE_MS },
  searches: { max: 600, timeWindow: MINUTE_MS },
  requestsByPerson: { max: 6000, timeWindow: MINUTE_MS },
  bytesByLearner: { max: 20 * MEGABYTE, timeWindow: 24 * 60 * MINUTE_MS },
} satisfies Record<string, Limit>;

/** What a response is taken to add to the log, besides its own text. */
export const RESPONSE_BYTES = 1024;

export const AT_ONCE = { requests: 2000, requestsByPerson: 100, uploadBytes: 400 * MEGABYTE };

export const MAX_BODY_BYTES = 64 * 1024;
export const MAX_JSON_DEPTH = 32;
/** Room for the largest text file, escaped as JSON. */
export const MAX_TEXT_BODY_BYTES = 16 * 1024 * 1024;
/** Long enough to upload a course. */
export const REQUEST_TIMEOUT_MS = 5 * MINUTE_MS;

export class TooManyRequests extends Error {
  readonly statusCode = 429;
  readonly seconds: number;

  constructor(waitMs: number) {
    const seconds = Math.max(1, Math.ceil(waitMs / 1000));
    super(`Too many tries. Wait ${seconds} seconds, and try again.`);
    this.seconds = seconds;
  }
}
