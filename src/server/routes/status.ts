import { setTimeout } from "node:timers/promises";
import type { FastifyPluginAsyncZod } from "fastify-type-provider-zod";
import { z } from "zod";
import type { School } from "../../classes/school.ts";
import { DatabaseUnavailable } from "../../store/database.ts";
import type { Store } from "../../store/store.ts";
import { countTry } from "../../store/tries.ts";
import { healthSchema } from "../api.ts";
import { documentAccess } from "../openapi.ts";

const OK = { status: "ok" } as const;
const PROBE_EVERY_MS = 1000;
const PROBE_PATIENCE_MS = 3000;

/** Commits a row, as a full disk or a standby can still be read. Anyone may ask, so those who ask together share one. */
function prober(store: Store): () => Promise<unknown> {
  let latest: Promise<unknown> = Promise.resolve();
  let staleAt = 0;
  const tooSlow = async (): Promise<never> => {
    await setTimeout(PROBE_PATIENCE_MS, undefined, { ref: false });
    throw new DatabaseUnavailable("A commit is taking too long.");
  };
  return () => {
    if (Date.now() >= staleAt) {
      staleAt = Number.POSITIVE_INFINITY;
      latest = countTry(store, "ready", PROBE_EVERY_MS).finally(() => {
        staleAt = Date.now() + PROBE_EVERY_MS;
      });
    }
    return Promise.race([latest, tooSlow()]);
  };
}

export const statusRoutes: FastifyPluginAsyncZod<{ school: School }> = async (app, { school }) => {
  const probe = prober(school.store);
  const response = { 200: healthSchema };
  documentAccess(app, "public");

  app.get("/health", { schema: { summary: "Is the server up?", response } }, () => OK);

  app.get("/ready", { schema: { summary: "Can it save an answer? If not, a 503 says why", response } }, () =>
    probe().then(() => OK),
  );

  app.get("/openapi.json", { schema: { summary: "This document", response: { 200: z.unknown() } } }, () =>
    app.swagger(),
  );
};
