import type { FastifyInstance, FastifyRequest } from "fastify";
import { aroundHandlers } from "./admission.ts";
import { AT_ONCE, LIMITS, type Limit, RESPONSE_BYTES, TooManyRequests } from "./limits.ts";

/** A limit whose uses differ in cost. It holds only the keys that were used in the present window. */
class Allowance {
  readonly #limit: Limit;
  readonly #spent = new Map<string, number>();
  #renewsAt = 0;

  constructor(limit: Limit) {
    this.#limit = limit;
  }

  spend(key: string, cost: number): void {
    const now = Date.now();
    if (now >= this.#renewsAt) {
      this.#spent.clear();
      this.#renewsAt = now + this.#limit.timeWindow;
    }
    const spent = (this.#spent.get(key) ?? 0) + cost;
    if (spent > this.#limit.max) throw new TooManyRequests(this.#renewsAt - now);
    this.#spent.set(key, spent);
  }
}

/** Keeps one signed-in person from taking the server, however many devices they sign in on. */
export function limitEachPerson(scope: FastifyInstance, idOf: (request: FastifyRequest) => string): void {
  const requests = new Allowance(LIMITS.requestsByPerson);
  const underWay = new Map<string, number>();
  aroundHandlers(scope, async (request, handle) => {
    const id = idOf(request);
    const others = underWay.get(id) ?? 0;
    if (others >= AT_ONCE.requestsByPerson) throw new TooManyRequests(1000);
    requests.spend(id, 1);
    underWay.set(id, others + 1);
    try {
      return await handle();
    } finally {
      const left = underWay.get(id)! - 1;
      if (left === 0) underWay.delete(id);
      else underWay.set(id, left);
    }
  });
}

/** Bounds what one learner can add to the class's log. */
export function limitWriting(scope: FastifyInstance, idOf: (request: FastifyRequest) => string): void {
  const bytes = new Allowance(LIMITS.bytesByLearner);
  aroundHandlers(scope, async (request, handle) => {
    if (request.method !== "POST") return handle();
    const cost = RESPONSE_BYTES + Buffer.byteLength(JSON.stringify(request.body ?? ""));
    bytes.spend(idOf(request), cost);
    try {
      return await handle();
    } catch (error) {
      // Retrying through an outage must not use up the day's allowance.
      bytes.spend(idOf(request), -cost);
      throw error;
    }
  });
}
