import type { FastifyInstance } from "fastify";
import { Desk } from "../classes/editing/desk.ts";
import { openTrial } from "../classes/editing/trials.ts";
import type { Trial, TrialRequest } from "../classes/editing/views.ts";
import { normaliseJoinCode } from "../classes/identifiers.ts";
import type { School } from "../classes/school.ts";
import { teacherToken } from "./teacher-cookie.ts";

export const MAX_TRIALS = 10;
export const TRIAL_MS = 2 * 60 * 60_000;

/** Each "view as learner" is a whole server in memory, to which this one hands the requests for its class. */
export class Trials {
  /** By join code, oldest first. */
  readonly #open = new Map<string, { app: FastifyInstance; course?: string; timer: NodeJS.Timeout }>();
  readonly #serve: (school: School) => Promise<FastifyInstance>;

  constructor(serve: (school: School) => Promise<FastifyInstance>) {
    this.#serve = serve;
  }

  /** `scope` holds the learners' routes, which must come after this. */
  intercept(scope: FastifyInstance, school: School): void {
    scope.addHook("onRequest", async (request, reply) => {
      const { code } = request.params as { code?: string };
      const trial = code !== undefined && this.#open.get(normaliseJoinCode(code));
      if (!trial) return;
      if (trial.course !== undefined) await Desk.open(school, teacherToken(request), trial.course);
      reply.hijack();
      trial.app.routing(request.raw, reply.raw);
    });
    scope.addHook("onClose", () => Promise.all([...this.#open.keys()].map((code) => this.#end(code))));
  }

  async start(desk: Desk, request: TrialRequest): Promise<Trial> {
    const { school, code, path } = await openTrial(desk, request);
    await this.host(school, code, desk.course);
    return { code, path };
  }

  /** With a `course`, only those who may edit it get in. */
  async host(school: School, code: string, course?: string): Promise<void> {
    const app = await this.#serve(school);
    app.addHook("onClose", () => school.store.close());
    await app.ready();
    this.#open.set(code, { app, course, timer: setTimeout(() => this.#end(code), TRIAL_MS).unref() });
    if (this.#open.size > MAX_TRIALS) await this.#end(this.#open.keys().next().value!);
  }

  #end(code: string): Promise<void> {
    const { app, timer } = this.#open.get(code)!;
    this.#open.delete(code);
    clearTimeout(timer);
    return app.close();
  }
}
