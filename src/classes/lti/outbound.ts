import { TutorError } from "../../error.ts";
import { MEGABYTE } from "../../files/file-error.ts";

const PATIENCE_SECONDS = 15;
const MAX_REPLY_MEGABYTES = 8;
const MAX_REDIRECTS = 3;

export interface Call {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  headers?: Record<string, string>;
  body?: string | URLSearchParams;
  signal?: AbortSignal;
}

export interface Answer {
  status: number;
  ok: boolean;
  headers: Headers;
  text: string;
}

/** No whole answer came. Unlike a `TutorError`, this may pass with time. */
export class Unreachable extends Error {}

/** Every request to an LMS goes through here, and only to `origins`: see `originsOf`. Any status is an answer. */
export async function callPlatform(origins: string[], address: string, call: Call = {}): Promise<Answer> {
  const timeout = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  const signal = call.signal ? AbortSignal.any([call.signal, timeout]) : timeout;
  const headers = new Headers({ "user-agent": "tutorloop", ...call.headers });
  let url = allowed(origins, address);
  try {
    for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
      const response = await fetch(url, { ...call, headers, signal, redirect: "manual" });
      const { status, ok } = response;
      const location = response.headers.get("location");
      const moved = [307, 308].includes(status) || ([301, 302, 303].includes(status) && call.body === undefined);
      if (!moved || !location) return { status, ok, headers: response.headers, text: await readText(response, url) };
      await response.body?.cancel();
      url = allowed(origins, location, url);
    }
  } catch (error) {
    if (error instanceof TutorError) throw error;
    const { message, cause } = error as Error & { cause?: NodeJS.ErrnoException };
    const why = timeout.aborted
      ? `no answer in ${PATIENCE_SECONDS} seconds`
      : (cause?.code ?? cause?.message ?? message);
    throw new Unreachable(`Cannot reach ${url.origin} (${why}).`);
  }
  throw new TutorError("invalid", `${url.origin} redirected more than ${MAX_REDIRECTS} times.`);
}

function allowed(origins: string[], address: string, base?: URL): URL {
  const url = URL.parse(address, base?.href);
  if (!url || !/^https?:$/.test(url.protocol))
    throw new TutorError("invalid", "The LMS gave an address that is not a web address.");
  if (origins.includes(url.origin)) return url;
  throw new TutorError(
    "forbidden",
    `${url.origin} is not a registered address of this LMS, so it was not called. An administrator can add it.`,
  );
}

async function readText({ body }: Response, url: URL): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > MAX_REPLY_MEGABYTES * MEGABYTE) {
      throw new TutorError("too-large", `${url.origin} answered with more than ${MAX_REPLY_MEGABYTES} MB.`);
    }
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}
