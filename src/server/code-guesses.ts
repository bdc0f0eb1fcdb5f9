import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyInstance, FastifyRequest } from "fastify";
import { normaliseJoinCode } from "../classes/identifiers.ts";
import { TutorError } from "../error.ts";
import { LIMITS, TooManyRequests } from "./limits.ts";

declare module "fastify" {
  interface FastifyInstance {
    knownCodes: KnownCodes;
  }
}

const MAX_KNOWN = 50_000;

export const addressAndCode = ({ ip, params }: FastifyRequest): string =>
  `${normalizeIP(ip)} ${normaliseJoinCode((params as { code: string }).code)}`;

/** The join codes that each address has lately got right. */
export class KnownCodes {
  /** The most recently used come last. */
  readonly #pairs = new Set<string>();

  add(request: FastifyRequest): void {
    const pair = addressAndCode(request);
    this.#pairs.delete(pair);
    this.#pairs.add(pair);
    if (this.#pairs.size > MAX_KNOWN) this.#pairs.delete(this.#pairs.values().next().value!);
  }

  has(request: FastifyRequest): boolean {
    return this.#pairs.has(addressAndCode(request));
  }
}

/**
 * Counts the refusals of the routes in `scope`. An address that has had too many can try no new code, but keeps those
 * that it knows, so a guesser in the room cannot shut the class out.
 */
export function slowGuessing(scope: FastifyInstance, isMember: (request: FastifyRequest) => Promise<boolean>): void {
  const count = scope.createRateLimit(LIMITS.wrongCodesAndKeys);
  const { knownCodes } = scope;
  scope.addHook("preHandler", async (request) => {
    if (knownCodes.has(request) || (await isMember(request))) return;
    const wrong = await count(request, { increment: false });
    if (!wrong.isAllowed && wrong.isExceeded) throw new TooManyRequests(wrong.ttl);
  });
  scope.addHook("onError", async (request, _reply, error) => {
    if (error instanceof TutorError) await count(request);
  });
  scope.addHook("onSend", async (request, { statusCode }) => {
    if (statusCode < 300) knownCodes.add(request);
  });
}
