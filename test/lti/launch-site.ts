import type { LightMyRequestResponse as Reply } from "fastify";
import { expect, onTestFinished } from "vitest";
import { addLink, LINK_PARAMETER, type Target } from "../../src/classes/lti/links.ts";
import { addPlatform } from "../../src/classes/lti/platforms.ts";
import { createApp } from "../../src/server/app.ts";
import type { Files } from "../server/course.ts";
import { Pupil, Site } from "../server/site.ts";
import { type Course, type Form, type Link, Lms, launchForm, loginForm, type Visit } from "./platform/index.ts";

export const ORIGIN = "https://tutor.test";

export interface Begun {
  answer: Form;
  cookie: string;
}

export const dataOf = (page: Reply): Record<string, string> =>
  JSON.parse(/const data = (.*?);const /.exec(page.body)![1]!);

/** A server without a socket, and a registered LMS whose course has a link to ours. It acts as a browser would. */
export class LaunchSite {
  site!: Site;
  lms!: Lms;
  course!: Course;
  link!: Link;
  platformId!: string;
  /** How far both clocks have been put forward. */
  elapsedMs = 0;

  static async open(files?: Files): Promise<LaunchSite> {
    const self = new LaunchSite();
    const now = (): number => Date.now() + self.elapsedMs;
    const [site, lms] = [await Site.open(files, now), await Lms.open(now)];
    onTestFinished(() => lms.close());
    await site.app.close();
    site.app = await createApp(site.school, { publicUrl: ORIGIN });
    const launchUrl = `${ORIGIN}/lti/launch`;
    lms.tool = {
      loginUrl: `${ORIGIN}/lti/login`,
      jwksUrl: `${ORIGIN}/lti/jwks`,
      redirectUris: [launchUrl],
      targetLinkUri: launchUrl,
    };
    lms.toolKeys = async () => (await site.get("/lti/jwks")).json();
    const details = { ...lms.details, name: "Test LMS", deployments: [lms.deploymentId] };
    const { id: platformId } = await site.store.transact((trx) => addPlatform(trx, details));
    Object.assign(self, { site, lms, platformId, course: lms.addCourse() });
    self.link = await self.addLink({ kind: "course" });
    return self;
  }

  async addLink(target: Target): Promise<Link> {
    const link = { platformId: this.platformId, course: "sums", title: "Sums", target };
    return this.course.addLink({
      custom: { [LINK_PARAMETER]: await this.site.store.transact((trx) => addLink(trx, link)) },
    });
  }

  visit(odd: Partial<Visit> = {}): Visit {
    return { course: this.course, link: this.link, ...odd, person: odd.person ?? this.course.enrol("learner") };
  }

  submit({ action, fields }: Form, headers = {}): Promise<Reply> {
    const form = { "content-type": "application/x-www-form-urlencoded", ...headers };
    return this.site.post(new URL(action).pathname, String(new URLSearchParams(fields)), form);
  }

  async follow(login: Reply): Promise<Begun> {
    const [{ name, value }] = login.cookies as [(typeof login.cookies)[0]];
    return {
      answer: await launchForm(this.lms, login.headers.location ?? dataOf(login).next!),
      cookie: `${name}=${value}`,
    };
  }

  async begin(odd?: Partial<Visit>): Promise<Begun> {
    return this.follow(await this.submit(loginForm(this.lms, this.visit(odd))));
  }

  async launch(odd?: Partial<Visit>): Promise<Reply> {
    const { answer, cookie } = await this.begin(odd);
    return this.submit(answer, { cookie });
  }

  async arrive(page: Reply): Promise<{ as: string; path: string; code: string; token: string; name: string }> {
    expect(page.statusCode, page.body).toBe(200);
    const [path, ticket] = dataOf(page).address!.split("#lti=");
    return { path, ...(await this.site.post("/api/lti/sessions", { ticket })).json() };
  }

  async enter(odd?: Partial<Visit>): ReturnType<LaunchSite["arrive"]> {
    return this.arrive(await this.launch(odd));
  }

  pupil({ code, token }: { code: string; token: string }): Pupil {
    return Object.assign(new Pupil(this.site, token), { base: `/api/classes/${code}` });
  }
}
