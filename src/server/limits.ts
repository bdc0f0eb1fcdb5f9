import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import { TutorError } from "../error.ts";

const MINUTE_MS = 60_000;

// A whole school may share one address, so limits by address count failures, or sit far above a class's needs.
export const LIMITS = {
  wrongCodesAndKeys: { max: 300, timeWindow: MINUTE_MS },
  signIns: { max: 3000, timeWindow: MINUTE_MS },
  passwordsByAddress: { max: 60, timeWindow: MINUTE_MS },
  passwordsByName: { max: 10, timeWindow: 5 * MINUTE_MS },
  reports: { max: 10, timeWindow: 10 * MINUTE_MS },
  privateLinks: { max: 30, timeWindow: MINUTE_MS },
};

export const MAX_BODY_BYTES = 64 * 1024;
/** Room for the largest text file, escaped as JSON. */
export const MAX_TEXT_BODY_BYTES = 16 * 1024 * 1024;
/** Long enough to upload a course. */
export const REQUEST_TIMEOUT_MS = 5 * MINUTE_MS;

export function tooManyRequests(seconds: number): Error {
  return Object.assign(new Error(`Too many tries. Wait ${seconds} seconds, and try again.`), { statusCode: 429 });
}

type Count = Awaited<ReturnType<ReturnType<FastifyInstance["createRateLimit"]>>>;

export function refuseIfExceeded(count: Count, reply: FastifyReply): void {
  if (count.isAllowed || !count.isExceeded) return;
  reply.header("retry-after", count.ttlInSeconds);
  throw tooManyRequests(count.ttlInSeconds);
}

/** Counts the refusals of the routes in `scope`, and closes them to an address that has had too many. */
export function slowGuessing(scope: FastifyInstance, isExempt: (request: FastifyRequest) => Promise<boolean>): void {
  const count = scope.createRateLimit(LIMITS.wrongCodesAndKeys);
  scope.addHook("preHandler", async (request, reply) => {
    if (!(await isExempt(request))) refuseIfExceeded(await count(request, { increment: false }), reply);
  });
  scope.addHook("onError", async (request, _reply, error) => {
    if (error instanceof TutorError) await count(request);
  });
}
