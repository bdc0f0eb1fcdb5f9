import type { ApiError } from "../../src/server/api.ts";
import type { RunningServer } from "../support/server.ts";

export type Method = "GET" | "POST" | "PUT" | "DELETE";
/** Someone's way to the routes under /api. A refusal is thrown. */
export type Client = <T>(method: Method, path: string, body?: object) => Promise<T>;

export const TEACHER = { name: "Teacher", password: "a long enough password" };

export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly fault: ApiError,
    readonly retryAfter: string | null,
  ) {
    super(`${status}: ${fault.message}`);
  }
}

async function exchange(url: string, headers: object, method: Method, path: string, body?: object): Promise<Response> {
  const isFile = body instanceof Blob;
  const response = await fetch(`${url}/api${path}`, {
    method,
    headers: { ...headers, ...(body && { "content-type": isFile ? body.type : "application/json" }) },
    body: isFile ? body : JSON.stringify(body),
  });
  if (response.ok) return response;
  throw new Refused(response.status, (await response.json()) as ApiError, response.headers.get("retry-after"));
}

/** A download is read to its end and dropped. */
export function clientOf(url: string, headers: object = {}): Client {
  return async <T>(method: Method, path: string, body?: object) => {
    const response = await exchange(url, headers, method, path, body);
    if (/^application\/json(;|$)/.test(response.headers.get("content-type") ?? "")) return (await response.json()) as T;
    return (await response.body?.pipeTo(new WritableStream())) as T;
  };
}

export const bearer = (token: string): object => ({ authorization: `Bearer ${token}` });

/** Makes the first teacher, and returns the headers that their browser would send. */
export async function setUpTeacher({ url, setupLink }: Pick<RunningServer, "url" | "setupLink">): Promise<object> {
  const response = await exchange(url, {}, "POST", "/setup", { token: setupLink!.split("token=")[1], ...TEACHER });
  return { cookie: response.headers.getSetCookie()[0]!.split(";")[0] };
}
