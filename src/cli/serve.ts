import { readdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { FastifyInstance } from "fastify";
import { createClass, listClasses } from "../classes/classes.ts";
import { type CourseFolder, heldNotice, publishFolder, readFolder } from "../classes/folders.ts";
import { School } from "../classes/school.ts";
import { issueSetupToken } from "../classes/teachers.ts";
import { startingModel } from "../classes/warm-start.ts";
import { TutorError } from "../error.ts";
import { createApp } from "../server/app.ts";
import { openStore, type Store } from "../store/store.ts";
import { watchFolder } from "./watch.ts";

interface ServeOptions {
  data: string;
  host: string;
  port: number;
  watch?: boolean;
  overwrite?: boolean;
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
  if (folders.length === 0 && (options.watch || options.overwrite)) {
    throw new TutorError("invalid", "--watch and --overwrite need a course's folder: tutorloop serve COURSE --watch");
  }
  const courses = await readFolders(folders);
  const store = await openStore(options.data);
  const app = await createApp(new School(store));
  const watchers: (() => Promise<void>)[] = [];
  app.addHook("onClose", async () => {
    for (const stop of watchers) await stop();
    await store.close();
  });
  try {
    // Listening comes first, so that a second server started by mistake publishes nothing.
    const origin = await listen(app, options);
    for (const course of courses) await publishWithClass(store, course, options);
    for (const folder of options.watch ? folders : []) watchers.push(await watchFolder(store, folder, console.error));
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => shutDown(app));
    console.log(await directions(store, origin));
  } catch (error) {
    await app.close();
    throw error;
  }
}

async function readFolders(folders: string[]): Promise<CourseFolder[]> {
  const courses = await Promise.all(folders.map(readFolder));
  const twin = courses.find((course, index) => courses.findIndex(({ id }) => id === course.id) < index);
  if (twin) throw new TutorError("invalid", `Two course folders are named ${twin.id}. Each needs its own name.`);
  return courses;
}

async function publishWithClass(store: Store, folder: CourseFolder, { overwrite }: ServeOptions): Promise<void> {
  const { id: course, edition } = folder;
  const isNew = (await listClasses(store.db, { course })).length === 0;
  const model = isNew ? await startingModel(store.db, JSON.parse(edition.json)) : undefined;
  await store.transact(async (trx) => {
    if ((await publishFolder(trx, folder, overwrite)) === "held") console.error(heldNotice(course));
    if ((await listClasses(trx, { course })).length === 0) await createClass(trx, { course, model });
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
