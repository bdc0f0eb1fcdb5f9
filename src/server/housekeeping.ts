import type { FastifyInstance } from "fastify";
import { clearShelves } from "../store/shelf.ts";
import type { Store } from "../store/store.ts";
import { clearTries } from "../store/tries.ts";

export const CLEAR_EVERY_MS = 10 * 60_000;

/** Deletes the trials, uploads and counts of guesses whose time is up. */
export function keepHouse(app: FastifyInstance, store: Store): void {
  const clear = (): Promise<unknown> =>
    Promise.all([clearShelves(store), clearTries(store)]).catch((err) => app.log.error({ err }, "clearing failed"));
  const timer = setInterval(clear, CLEAR_EVERY_MS).unref();
  app.addHook("onClose", async () => clearInterval(timer));
}
