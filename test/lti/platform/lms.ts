import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import Fastify, { type FastifyRequest } from "fastify";
import type { JSONWebKeySet } from "jose";
import { Course } from "./course.ts";
import { type DeepLinkReply, deepLinkRoutes } from "./deep-linking.ts";
import { gradeRoutes } from "./grades.ts";
import { Keys } from "./keys.ts";
import { launchRoutes, type Visit } from "./launch.ts";
import { registrationRoutes, type Tool } from "./registration.ts";
import { rosterRoutes } from "./roster.ts";
import { demand, MEDIA, Refusal } from "./spec.ts";
import { tokenRoutes } from "./tokens.ts";

/** What goes wrong with the requests whose path and query match `on` (by default, with all of them). */
export interface Fault {
  on?: RegExp;
  /** Drops the connection. */
  down?: boolean;
  delayMs?: number;
  status?: number;
  headers?: Record<string, string>;
  /** How many requests it strikes; by default, all. */
  times?: number;
}

/**
 * An LMS on loopback that refuses whatever LTI 1.3 Advantage does not allow, and notes why in `refusals`.
 * It is at `localhost`, so a tool at `127.0.0.1` is another site to a browser.
 */
export class Lms {
  readonly app = Fastify({ forceCloseConnections: true });
  readonly keys = new Keys();
  readonly clientId: string = randomUUID();
  readonly deploymentId: string = randomUUID();
  readonly courses: Course[] = [];
  readonly visits = new Map<string, Visit>();
  readonly deepLinkReplies: DeepLinkReply[] = [];
  /** Access tokens. Clear them, and the tool's next call gets a 401. */
  readonly tokens = new Map<string, { scopes: string[]; expiresAt: number }>();
  readonly registrationTokens = new Set<string>();
  /** "METHOD /path?query" of each request. */
  readonly requests: string[] = [];
  /** Where the tool broke a rule. Faults are not among them. */
  readonly refusals: string[] = [];
  faults: Fault[] = [];
  pageSize = 50;
  /** Also the issuer. */
  origin!: string;
  /** Set by dynamic registration, or by hand. */
  tool?: Tool;
  /** Replace this for a tool that has no socket. */
  toolKeys = async (): Promise<JSONWebKeySet> => (await fetch(this.tool!.jwksUrl)).json() as Promise<JSONWebKeySet>;

  private constructor(public now: () => number) {}

  static async open(now: () => number = Date.now): Promise<Lms> {
    const lms = new Lms(now);
    const { app } = lms;
    app.addContentTypeParser(MEDIA.form, { parseAs: "string" }, (_request, body, done) =>
      done(null, Object.fromEntries(new URLSearchParams(body as string))),
    );
    app.addContentTypeParser(
      [MEDIA.score, MEDIA.column],
      { parseAs: "string" },
      app.getDefaultJsonParser("error", "error"),
    );
    app.addHook("onRequest", async (request, reply) => {
      lms.requests.push(`${request.method} ${request.url}`);
      const fault = lms.faults.find(({ on, times }) => times !== 0 && (on?.test(request.url) ?? true));
      if (fault?.times) fault.times--;
      if (fault?.delayMs) await sleep(fault.delayMs, undefined, { ref: false });
      if (fault?.down) reply.hijack().raw.destroy();
      else if (fault?.status)
        return reply
          .code(fault.status)
          .headers(fault.headers ?? {})
          .send({ error: "fault" });
    });
    app.setErrorHandler((error: Error & { statusCode?: number }, request, reply) => {
      lms.refusals.push(`${request.method} ${request.url}: ${error.message}`);
      return reply.code(error.statusCode ?? 400).send({ error: "invalid_request", error_description: error.message });
    });
    app.get("/favicon.ico", (_request, reply) => reply.code(204).send());
    app.setNotFoundHandler(() => Promise.reject(new Refusal("No such address.", 404)));
    app.get("/jwks", () => {
      lms.keys.fetches++;
      return lms.keys.published();
    });
    for (const add of [registrationRoutes, launchRoutes, deepLinkRoutes, tokenRoutes, gradeRoutes, rosterRoutes])
      add(lms);
    lms.origin = `http://localhost:${new URL(await app.listen({ host: "127.0.0.1", port: 0 })).port}`;
    return lms;
  }

  close(): Promise<void> {
    return this.app.close();
  }

  /** What an administrator copies into the tool, to register by hand. */
  get details(): Record<"issuer" | "clientId" | "deploymentId" | "authUrl" | "tokenUrl" | "jwksUrl", string> {
    const { origin, clientId, deploymentId } = this;
    const urls = { authUrl: `${origin}/authorize`, tokenUrl: `${origin}/token`, jwksUrl: `${origin}/jwks` };
    return { issuer: origin, clientId, deploymentId, ...urls };
  }

  addCourse(title = "Mathematics 7"): Course {
    const course = new Course(this.origin, title);
    this.courses.push(course);
    return course;
  }

  /** Next year's course: the same links and columns under new ids, with no people and no scores. */
  copyCourse(source: Course, title = `${source.title} (copy)`): Course {
    const copy = this.addCourse(title);
    const linkIds = new Map(source.links.map((link) => [link.id, copy.addLink(link).id]));
    for (const column of source.columns)
      copy.addColumn({ ...column, resourceLinkId: linkIds.get(column.resourceLinkId!) });
    return copy;
  }

  courseOf(request: FastifyRequest): Course {
    const course = this.courses.find(({ id }) => id === (request.params as { course: string }).course);
    demand(course, "No such course.", 404);
    return course;
  }
}
