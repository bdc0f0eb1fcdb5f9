import { join } from "node:path";
import type { FastifyInstance, InjectOptions, LightMyRequestResponse } from "fastify";
import { expect, onTestFinished } from "vitest";
import type { ClassState } from "../../src/classes/class-state.ts";
import { createClass, findClass } from "../../src/classes/classes.ts";
import { type FolderOutcome, publishFolder, readFolder } from "../../src/classes/folders.ts";
import { School } from "../../src/classes/school.ts";
import { issueSetupToken } from "../../src/classes/teachers.ts";
import type { Me, Reply, Step } from "../../src/server/api.ts";
import { type AppOptions, createApp } from "../../src/server/app.ts";
import { openStore, type Store } from "../../src/store/store.ts";
import { freshPlace } from "../support/database.ts";
import { type Files, responseTo, SUMS, scratchFolder, writeFiles } from "./course.ts";

export const TEACHER = { name: "Teacher One", password: "a long enough password" };

/** The whole server on a real database file, without a socket. */
export class Site {
  readonly folder = scratchFolder();
  /** A folder, or a URL in the `postgres` project. `--data` takes either. */
  data!: string;
  readonly course = join(this.folder, "sums");
  store!: Store;
  school!: School;
  app!: FastifyInstance;
  code!: string;
  classId!: string;

  private constructor(private readonly now?: () => number) {}

  static async open(files: Files = SUMS, now?: () => number): Promise<Site> {
    const site = new Site(now);
    site.data = await freshPlace();
    await site.#start();
    onTestFinished(() => site.#stop());
    await site.publish(files);
    site.code = await site.store.transact(async (trx) => {
      const code = await createClass(trx, { course: "sums" });
      await trx.updateTable("classes").set({ seed: "fixed" }).execute();
      return code;
    });
    site.classId = (await findClass(site.store.db, site.code)).id;
    return site;
  }

  /** A server on data that is there already. */
  static async at(data: string, code: string, now?: () => number): Promise<Site> {
    const site = Object.assign(new Site(now), { data, code });
    await site.#start();
    onTestFinished(() => site.#stop());
    site.classId = (await findClass(site.store.db, code)).id;
    return site;
  }

  async #start(options?: AppOptions): Promise<void> {
    this.store = await openStore(this.data);
    this.school = new School(this.store, this.now);
    this.app = await createApp(this.school, options);
    if (!options?.logStream) this.app.log.level = "silent";
  }

  async #stop(): Promise<void> {
    await this.app.close();
    await this.store.close();
  }

  async restart(options?: AppOptions): Promise<void> {
    await this.#stop();
    await this.#start(options);
  }

  /** Stalls every write, as a slow disk would. Returns what lets them go on. */
  holdCommits(): Promise<() => Promise<void>> {
    return new Promise((held) => {
      const done: Promise<void> = this.store.transact(
        () =>
          new Promise<void>((release) => {
            onTestFinished(() => release());
            held(() => Promise.resolve(release()).then(() => done));
          }),
      );
    });
  }

  async publish(files: Files, overwrite = false): Promise<FolderOutcome> {
    const read = await readFolder(writeFiles(this.course, files));
    return this.store.transact((trx) => publishFolder(trx, read, overwrite));
  }

  get(url: string, headers: InjectOptions["headers"] = {}): Promise<LightMyRequestResponse> {
    return this.app.inject({ url, headers });
  }

  post(
    url: string,
    payload?: object | string,
    headers: InjectOptions["headers"] = {},
  ): Promise<LightMyRequestResponse> {
    return this.app.inject({ method: "POST", url, payload, headers });
  }

  async join(name = "Learner", code = this.code): Promise<Pupil> {
    const reply = await this.post(`/api/classes/${code}/learners`, { name });
    expect(reply.statusCode, reply.body).toBe(201);
    return new Pupil(this, reply.json().token);
  }

  /** Makes the first teacher, and returns the headers that their browser would send. */
  async teacher(): Promise<{ cookie: string }> {
    const [cookie] = (await this.post("/api/setup", { token: await issueSetupToken(this.store), ...TEACHER })).cookies;
    return { cookie: `${cookie!.name}=${cookie!.value}` };
  }

  /** Every row of every table, but for trials, uploads and counts of guesses, which pass. */
  async dump(): Promise<Record<string, unknown[]>> {
    const { db } = this.store;
    const lasting = (await db.introspection.getTables()).filter(({ name }) => !/^(held|tries)/.test(name));
    const tables = lasting.map(async ({ name }) => [
      name,
      await db
        .selectFrom(name as "events")
        .selectAll()
        .execute(),
    ]);
    return Object.fromEntries(await Promise.all(tables));
  }

  /** The class as a server holds it. Weights still at their prior are left out, as merely looking one up adds it. */
  memory(school = this.school): Promise<unknown> {
    return school.withClass(this.classId, plainState);
  }
}

export function plainState({ members, room }: ClassState): unknown {
  const plain = (_key: string, value: unknown): unknown => {
    if (value instanceof Set) return [...value];
    return value instanceof Map ? Object.fromEntries([...value].filter(([, entry]) => entry?.mean !== 0)) : value;
  };
  return JSON.parse(JSON.stringify([members, room.model], plain));
}

export class Pupil {
  readonly site: Site;
  readonly token: string;
  readonly headers: { authorization: string };
  readonly base: string;

  constructor(site: Site, token: string) {
    this.site = site;
    this.token = token;
    this.headers = { authorization: `Bearer ${token}` };
    this.base = `/api/classes/${site.code}`;
  }

  async step(): Promise<Step> {
    return (await this.site.get(`${this.base}/step`, this.headers)).json();
  }

  async me(): Promise<Me> {
    return (await this.site.get(`${this.base}/me`, this.headers)).json();
  }

  send(step: string, response: object | string, headers = {}): Promise<LightMyRequestResponse> {
    return this.site.post(`${this.base}/steps/${step}`, response, { ...this.headers, ...headers });
  }

  async respond(step: Step, response = responseTo(step)): Promise<Reply> {
    const reply = await this.send(step.id, response);
    expect(reply.statusCode, reply.body).toBe(200);
    return reply.json();
  }

  /** Works on until a step of this type, or the end. */
  async reach<Type extends Step["type"]>(type: Type, choose = responseTo): Promise<Step & { type: Type }> {
    let step = await this.step();
    while (step.type !== type && step.type !== "done") step = (await this.respond(step, choose(step))).next;
    expect(step.type).toBe(type);
    return step as Step & { type: Type };
  }
}
