import type { FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import { TutorError } from "../error.ts";

const MAX_HEADERS_KEPT = 200;
/** By Accept-Language header, as working one out is slow. */
const preferred = new Map<string | undefined, string | undefined>();

/** How the learner writes numbers, if the request says. */
export function localeOf(request: FastifyRequest, named: string | undefined): string | undefined {
  if (!named) return preferredBy(request);
  const locale = supported(named);
  if (!locale) throw new TutorError("invalid", `"${named}" is not a known locale. Use a tag such as en or de-CH.`);
  return locale;
}

function preferredBy(request: FastifyRequest): string | undefined {
  const header = request.headers["accept-language"];
  if (!preferred.has(header)) {
    if (preferred.size >= MAX_HEADERS_KEPT) preferred.clear();
    preferred.set(header, new Negotiator(request).languages().slice(0, 10).map(supported).find(Boolean));
  }
  return preferred.get(header);
}

function supported(tag: string): string | undefined {
  try {
    return tag.length > 100 ? undefined : Intl.NumberFormat.supportedLocalesOf(tag)[0];
  } catch {
    return undefined;
  }
}
