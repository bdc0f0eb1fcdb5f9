import type { Answer } from "../outbound.ts";
import { failureOf, ServiceFailure } from "./failure.ts";
import { callLms, type Line } from "./line.ts";
import { tokenFor } from "./tokens.ts";

const MOST_PAGES = 500;

export interface ServiceRequest {
  scope: string;
  /** Of `body` if there is one, and else of the answer. */
  mediaType: string;
  /** It is posted as JSON. */
  body?: object;
  /** What a status means here, in a teacher's words. */
  meanings?: Record<number, string>;
}

/** Returns only a success. A token that the LMS no longer takes is renewed, once. */
export async function askService(line: Line, address: string, request: ServiceRequest): Promise<Answer> {
  const { scope, mediaType, body, meanings } = request;
  const ask = (token: string): Promise<Answer> =>
    callLms(line, address, {
      method: body ? "POST" : "GET",
      headers: { authorization: `Bearer ${token}`, [body ? "content-type" : "accept"]: mediaType },
      body: body && JSON.stringify(body),
    });
  const token = await tokenFor(line, scope);
  let answer = await ask(token);
  if (answer.status === 401) answer = await ask(await tokenFor(line, scope, token));
  if (!answer.ok) throw failureOf(answer, meanings);
  return answer;
}

/** All the pages, or a failure: never a part. */
export async function askAllPages<Row>(
  line: Line,
  first: string,
  request: ServiceRequest,
  read: (answer: Answer) => Row[],
): Promise<Row[]> {
  const pages = new Map<string, Row[]>();
  for (let address: string | undefined = first; address; ) {
    if (pages.has(address) || pages.size === MOST_PAGES) {
      throw new ServiceFailure(`The LMS's list goes round in circles, or has more than ${MOST_PAGES} pages.`, false);
    }
    const answer = await askService(line, address, request);
    pages.set(address, read(answer));
    address = nextPage(answer.headers.get("link") ?? "", address);
  }
  return [...pages.values()].flat();
}

/** RFC 8288: `<address>; rel="next"`, among others. */
export function nextPage(header: string, base: string): string | undefined {
  for (const [, address, parameters] of header.matchAll(/<([^<>]*)>([^<]*)/g)) {
    const [, inQuotes, bare] = /;\s*rel\s*=\s*(?:"([^"]*)"|([^\s;,]+))/i.exec(parameters!) ?? [];
    const relations = (inQuotes ?? bare ?? "").toLowerCase().split(/\s+/);
    if (relations.includes("next")) return URL.parse(address!, base)?.href ?? address;
  }
  return undefined;
}
