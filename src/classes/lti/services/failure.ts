import { TutorError } from "../../../error.ts";
import { DAY_MS, MINUTE_MS } from "../../../time.ts";
import { type Answer, Unreachable } from "../outbound.ts";

/** How long a job is left to the server that claimed it. It outlasts all the calls of one job. */
export const LEASE_MS = 2 * MINUTE_MS;
const MOST_QUOTED = 200;

/** A call to an LMS's services has failed. The message is for a teacher. */
export class ServiceFailure extends Error {
  /** It may pass with time alone. Otherwise someone has to change something. */
  readonly passing: boolean;
  readonly answer?: Answer;

  constructor(message: string, passing: boolean, answer?: Answer) {
    super(message);
    this.passing = passing;
    this.answer = answer;
  }
}

/** Anything else is a fault of ours, and is thrown on. */
export function asFailure(error: unknown): ServiceFailure {
  if (error instanceof ServiceFailure) return error;
  if (error instanceof Unreachable || error instanceof TutorError) {
    return new ServiceFailure(error.message, error instanceof Unreachable);
  }
  throw error;
}

/** `meanings` explains the statuses that are particular to this call. */
export function failureOf(answer: Answer, meanings: Record<number, string> = {}): ServiceFailure {
  const { status, text } = answer;
  // Canvas throttles with a 403.
  const busy = status === 429 || (status === 403 && /rate limit/i.test(text));
  const broken = status >= 500 || status === 408;
  const denied = "The LMS does not allow this. Its administrator should check the services that tutorloop may use.";
  const meaning = busy
    ? "The LMS has asked us to slow down."
    : broken
      ? "The LMS is not working at the moment."
      : (meanings[status] ?? ([401, 403].includes(status) ? denied : "The LMS refused the request."));
  return new ServiceFailure(`${meaning} (${[`HTTP ${status}`, ...quoted(text)].join(": ")})`, busy || broken, answer);
}

/** The LMS's own words, unless it sent a whole page. */
function quoted(text: string): string[] {
  const [, words] = /"(?:error_description|message|reason)"\s*:\s*"((?:[^"\\]|\\.)+)"/.exec(text) ?? [];
  return words ? [words.slice(0, MOST_QUOTED)] : [];
}

/** Until when the LMS wants no calls, by its Retry-After of seconds or a date. At most a day. */
export function quietUntil({ headers }: Answer, now: number): number | undefined {
  const asked = headers.get("retry-after") ?? "";
  const until = /^\d+$/.test(asked) ? now + 1000 * Number(asked) : Date.parse(asked);
  return until > now ? Math.min(until, now + DAY_MS) : undefined;
}

/** Doubles with each failure: from 5 seconds to 10 minutes, or for a refusal from 10 minutes to a day. */
export function backOffMs({ passing }: Pick<ServiceFailure, "passing">, earlierFailures: number): number {
  const [first, longest] = passing ? [5000, 10 * MINUTE_MS] : [10 * MINUTE_MS, DAY_MS];
  return Math.min(longest, first * 2 ** earlierFailures);
}
