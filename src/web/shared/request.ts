import type { ApiError } from "../../server/api.ts";
import { setServerClock } from "./server-clock.ts";

const patienceMs = 20_000;
/** Too many requests, and what a proxy says while the server behind it restarts. */
const passingStatuses = [429, 502, 503, 504];

/** The server understood, and said no. Anything else that `request` throws may pass with time. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly fault: ApiError,
  ) {
    super(fault.message);
  }
}

export const refusedWith = (error: unknown, status: number): boolean =>
  error instanceof Refusal && error.status === status;

export const mayPass = (error: unknown): boolean =>
  !(error instanceof Refusal) || passingStatuses.includes(error.status);

export const classPath = (code: string): string => `/classes/${encodeURIComponent(code)}`;

export async function request<T>(
  method: "GET" | "POST" | "DELETE",
  path: string,
  { body, token }: { body?: object; token?: string } = {},
): Promise<T> {
  const response = await fetch(`/api${path}`, {
    method,
    headers: {
      ...(body && { "content-type": "application/json" }),
      ...(token && { authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(patienceMs),
  });
  setServerClock(response);
  if (response.ok) return response.status === 204 ? (undefined as T) : response.json();
  const fault: ApiError | undefined = await response.json().catch(() => undefined);
  throw new Refusal(response.status, { error: "internal", message: `HTTP ${response.status}`, ...fault });
}
