import { expect, onTestFinished } from "vitest";
import type { LtiOverview, RegistrationAddress } from "../../../src/server/linking-api.ts";
import { type Files, topicFile } from "../../server/course.ts";
import { Site } from "../../server/site.ts";
import { colleague } from "../../server/staff.ts";
import { Lms, launchForm, loginForm, registrationQuery, type Visit } from "../platform/index.ts";

export const LTI = "/api/teacher/lti";

export const FRUIT: Files = {
  "course.yaml": "title: Sums\nlanguage: en\n",
  "01-apples.md": topicFile("Apples"),
  "02-soft/index.md": "---\ntitle: Soft fruit\n---\n",
  "02-soft/01-pears.md": topicFile("Pears"),
};

/** A listening server and an LMS that do not know each other yet. `clock.ahead` moves both. */
export async function openCampus() {
  const clock = { ahead: 0 };
  const now = (): number => Date.now() + clock.ahead;
  const site = await Site.open(FRUIT, now);
  const url = await site.app.listen({ host: "127.0.0.1", port: 0 });
  const lms = await Lms.open(now);
  onTestFinished(() => lms.close());
  const administrator = await colleague(site, "Administrator", "administrator");
  const overview = (): Promise<LtiOverview> => administrator.ask("GET", LTI);
  const invite = async (): Promise<string> =>
    (await administrator.ask<RegistrationAddress>("POST", `${LTI}/invitations`)).address;
  const paste = (address: string, query: Record<string, string> = registrationQuery(lms), headers = {}) =>
    site.get(`${new URL(address).pathname}?${new URLSearchParams(query)}`, headers);

  /** Registers the LMS, and returns its address in the API. */
  async function register(offers = ["sums"]): Promise<string> {
    expect((await paste(await invite())).statusCode).toBe(200);
    const platform = `${LTI}/platforms/${(await overview()).platforms[0]!.id}`;
    await administrator.ask("PUT", `${platform}/offers`, { courses: offers });
    return platform;
  }

  /** The last page of a launch. */
  async function launch(visit: Visit) {
    const login = await site.post("/lti/login", loginForm(lms, visit).fields);
    if (!login.headers.location) return login;
    const cookie = login.cookies.map(({ name, value }) => `${name}=${value}`).join("; ");
    return site.post("/lti/launch", (await launchForm(lms, login.headers.location)).fields, { cookie });
  }

  /** Where a launch lands, and a way to call the API as the person in that frame. */
  async function arrive(visit: Visit) {
    const { body } = await launch(visit);
    const [, path, ticket] = /"address":"(.*?)#lti=(.*?)"/.exec(body) ?? expect.fail(body);
    const { token } = (await site.post("/api/lti/sessions", { ticket, framed: true })).json();
    const headers = { "x-tutorloop-staff": token };
    const picker = `${LTI}/launches/${path!.split("/").at(-1)}`;
    const ask = (tail = "", body?: object) => {
      const address = tail.startsWith("/api/") ? tail : picker + tail;
      return body ? site.post(address, body, headers) : site.get(address, headers);
    };
    return { path: path!, picker, ask };
  }

  return { site, url, lms, clock, administrator, overview, invite, paste, register, launch, arrive };
}
