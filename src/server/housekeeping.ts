import type { FastifyInstance } from "fastify";
import { clearShelves } from "../store/shelf.ts";
import type { Store } from "../store/store.ts";
import { clearTries } from "../store/tries.ts";

const CLEAR_EVERY_MS = 10 * 60_000;
export const LULL_MS = 60_000;
export const LONGEST_WAIT_MS = 24 * 60 * 60_000;

/** Deletes the trials, uploads and counts of guesses whose time is up. */
export function keepHouse(app: FastifyInstance, store: Store): void {
  const clear = (): Promise<unknown> =>
    Promise.all([clearShelves(store), clearTries(store)]).catch((err) => app.log.error({ err }, "clearing failed"));
  const timer = setInterval(clear, CLEAR_EVERY_MS).unref();
  app.addHook("onClose", async () => clearInterval(timer));
  wipeInLulls(app, store);
}

/** Finishes an erasure that would have held learners up: once none has called for a while, or else within a day. */
function wipeInLulls(app: FastifyInstance, store: Store): void {
  let isBusy = false;
  let hasFailed = false;
  let lullsMissed = 0;
  app.addHook("onRequest", ({ url }, _reply, done) => {
    isBusy ||= url.startsWith("/api/classes/");
    done();
  });
  async function look(): Promise<void> {
    // A try that fails is slow too, so it is not made at every lull.
    const waits = (isBusy || hasFailed) && ++lullsMissed < LONGEST_WAIT_MS / LULL_MS;
    isBusy = false;
    if (waits) return;
    lullsMissed = 0;
    hasFailed = true;
    if (!(await store.wipe())) throw new Error("Another program is reading the database.");
    hasFailed = false;
  }
  const timer = setInterval(() => look().catch((err) => app.log.error({ err }, "wiping erased data failed")), LULL_MS);
  timer.unref();
  app.addHook("onClose", async () => clearInterval(timer));
}
