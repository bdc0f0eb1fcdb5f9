import type { FastifyRequest } from "fastify";
import Negotiator from "negotiator";
import { TutorError } from "../error.ts";

/** How the learner writes numbers, if the request says. */
export function localeOf(request: FastifyRequest, named: string | undefined): string | undefined {
  if (!named) return new Negotiator(request).languages().slice(0, 10).map(supported).find(Boolean);
  const locale = supported(named);
  if (!locale) throw new TutorError("invalid", `"${named}" is not a known locale. Use a tag such as en or de-CH.`);
  return locale;
}

function supported(tag: string): string | undefined {
  try {
    return tag.length > 100 ? undefined : Intl.NumberFormat.supportedLocalesOf(tag)[0];
  } catch {
    return undefined;
  }
}
