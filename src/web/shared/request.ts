import type { ApiError } from "../../server/api.ts";
import { currentVisit } from "../lti/visit.ts";
import { setServerClock } from "./server-clock.ts";

/** Too many requests, and what a proxy says while the server behind it restarts. */
const passingStatuses = [429, 502, 503, 504];

/** The server understood, and said no. Anything else that `request` throws may pass with time. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly fault: ApiError,
    readonly retryAfterMs = 0,
  ) {
    super(fault.message);
  }
}

export const refusedWith = (error: unknown, status: number): boolean =>
  error instanceof Refusal && error.status === status;

export const mayPass = (error: unknown): boolean =>
  !(error instanceof Refusal) || passingStatuses.includes(error.status);

/** At least as long as the server asked, up to half a minute, and spread so that a class does not return all at once. */
export function retryDelay(failures: number, error: unknown): number {
  const asked = error instanceof Refusal ? Math.min(error.retryAfterMs, 30_000) : 0;
  const jitter = crypto.getRandomValues(new Uint8Array(1))[0]! / 256;
  return asked + Math.min(300 * 2 ** failures, 4000) * (0.5 + jitter);
}

export const classPath = (code: string): string => `/classes/${encodeURIComponent(code)}`;

export type Method = "GET" | "POST" | "PUT" | "DELETE";

interface Options {
  /** JSON, or a file. */
  body?: object;
  token?: string;
  /** A file takes as long as it takes. */
  patienceMs?: number;
}

const RETRIES_WHEN_BUSY = 3;

/** A busy server has done nothing, so any request may be sent again, even one that would otherwise count twice. */
export async function exchange(...asked: Parameters<typeof exchangeOnce>): Promise<Response> {
  for (let failures = 0; ; failures++) {
    try {
      return await exchangeOnce(...asked);
    } catch (error) {
      if (!(error instanceof Refusal && error.fault.error === "busy") || failures === RETRIES_WHEN_BUSY) throw error;
      await new Promise((resolve) => setTimeout(resolve, retryDelay(failures, error)));
    }
  }
}

async function exchangeOnce(
  method: Method,
  path: string,
  { body, token, patienceMs = 20_000 }: Options = {},
): Promise<Response> {
  const isFile = body instanceof Blob;
  const visit = currentVisit();
  const response = await fetch(`/api${path}`, {
    method,
    headers: {
      ...(body && { "content-type": isFile ? body.type : "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(visit && { "x-tutorloop-staff": visit.staffToken ?? "none" }),
    },
    body: isFile ? body : JSON.stringify(body),
    signal: isFile ? undefined : AbortSignal.timeout(patienceMs),
  });
  setServerClock(response);
  if (response.ok) return response;
  const fault: ApiError | undefined = await response.json().catch(() => undefined);
  const waitMs = 1000 * (Number(response.headers.get("retry-after")) || 0);
  throw new Refusal(response.status, { error: "internal", message: `HTTP ${response.status}`, ...fault }, waitMs);
}

export const bodyOf = async <T>(response: Response): Promise<T> =>
  response.status === 204 ? (undefined as T) : response.json();

export const request = <T>(...asked: Parameters<typeof exchange>): Promise<T> => exchange(...asked).then(bodyOf<T>);
