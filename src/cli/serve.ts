import { readdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { FastifyInstance } from "fastify";
import { createClass, listClasses } from "../classes/classes.ts";
import { type Draft, publish, readDraft } from "../classes/publish.ts";
import { School } from "../classes/school.ts";
import { issueSetupToken } from "../classes/teachers.ts";
import { startingModel } from "../classes/warm-start.ts";
import { TutorError } from "../error.ts";
import { createApp } from "../server/app.ts";
import { openStore, type Store } from "../store/store.ts";

interface ServeOptions {
  data: string;
  host: string;
  port: number;
}

const SAMPLES = fileURLToPath(new URL("../../courses", import.meta.url));
const SHUTDOWN_GRACE_MS = 3000;

export function runDemo(options: ServeOptions): Promise<void> {
  const folders = readdirSync(SAMPLES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return runServe(
    folders.map(({ name }) => join(SAMPLES, name)),
    options,
  );
}

export async function runServe(folders: string[], options: ServeOptions): Promise<void> {
  const drafts = await readDrafts(folders);
  const store = await openStore(options.data);
  const app = await createApp(new School(store));
  app.addHook("onClose", () => store.close());
  try {
    // Listening comes first, so that a second server started by mistake publishes nothing.
    const origin = await listen(app, options);
    for (const draft of drafts) await publishWithClass(store, draft);
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => shutDown(app));
    console.log(await directions(store, origin));
  } catch (error) {
    await app.close();
    throw error;
  }
}

async function readDrafts(folders: string[]): Promise<Draft[]> {
  const drafts = await Promise.all(folders.map(readDraft));
  const twin = drafts.find((draft, index) => drafts.findIndex(({ id }) => id === draft.id) < index);
  if (twin) throw new TutorError("invalid", `Two course folders are named ${twin.id}. Each needs its own name.`);
  return drafts;
}

async function publishWithClass(store: Store, draft: Draft): Promise<void> {
  const isNew = (await listClasses(store.db, { course: draft.id })).length === 0;
  const model = isNew ? await startingModel(store.db, draft.course) : undefined;
  await store.transact(async (trx) => {
    await publish(trx, draft);
    const classes = await listClasses(trx, { course: draft.id });
    if (classes.length === 0) await createClass(trx, { course: draft.id, model });
  });
}

/** Returns the address to give to others. */
async function listen(app: FastifyInstance, { host, port }: ServeOptions): Promise<string> {
  await app.ready();
  await app.listen({ host, port }).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "another program is using it" : error.message;
    throw new TutorError("invalid", `Cannot listen on ${host}, port ${port}: ${cause}. Try another --port or --host.`);
  });
  const bound = app.server.address() as AddressInfo;
  const name = ["0.0.0.0", "::"].includes(bound.address) ? networkAddress() : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${bound.port}`;
}

function networkAddress(): string {
  const all = Object.values(networkInterfaces()).flat();
  return all.find((entry) => entry?.family === "IPv4" && !entry.internal)?.address ?? "127.0.0.1";
}

async function directions(store: Store, origin: string): Promise<string> {
  const classes = (await listClasses(store.db)).map(({ code, name }) => `  ${origin}/c/${code}  ${name}`);
  const token = await issueSetupToken(store);
  return [
    `tutorloop is serving at ${origin}`,
    classes.length > 0
      ? `Learners join at:\n${classes.join("\n")}`
      : "There is no class yet. Open one with: tutorloop class create COURSE",
    token
      ? `Make the teacher's account with this one-time link:\n  ${origin}/setup#token=${token}`
      : `Teachers sign in at:\n  ${origin}/teach`,
    "Press Ctrl+C to stop.",
  ].join("\n\n");
}

/** Requests under way may finish, but a paused video or a browser's spare connection cannot keep the server up. */
function shutDown(app: FastifyInstance): Promise<void> {
  setTimeout(() => app.server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
  return app.close();
}
