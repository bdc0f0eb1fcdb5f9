import type { Frame, Page } from "playwright-core";
import { describe, expect, it } from "vitest";
import { linkByHand } from "../lti/by-hand.ts";
import { coursePage, LTI, type Visit } from "../lti/platform/index.ts";
import { SUMS } from "../server/course.ts";
import { launchChromium, launchWithoutFramedCookies } from "../support/chromium.ts";
import { inspect, useBrowser } from "./browser.ts";
import { openClockedSite } from "./clocked-site.ts";
import { openLms, shownStep, takeStep, toolIn } from "./lms.ts";

async function openCourse() {
  const { site, url } = await openClockedSite(SUMS);
  const lms = await openLms();
  const { course, link } = await linkByHand(site.store, url, lms);
  const person = course.enrol("learner");
  const cookies: string[] = [];
  site.app.server.on("request", ({ headers }) => cookies.push(...(headers.cookie ? [headers.cookie] : [])));
  const address = (visit: Partial<Visit> = {}): string => coursePage(lms, { course, link, person, ...visit });
  return { site, url, lms, course, cookies, address };
}

async function expectToResume(view: Frame | Page): Promise<string | null> {
  await takeStep(view);
  const step = await shownStep(view);
  await Promise.all([view.waitForNavigation(), view.evaluate(() => location.reload())]);
  expect(await shownStep(view)).toBe(step);
  return step;
}

describe("in a frame that gets no cookies", () => {
  const open = useBrowser(launchWithoutFramedCookies);

  it("launches through the LMS's storage, and resumes when the frame or the course page is reloaded", async () => {
    const { address, cookies } = await openCourse();
    const page = await open(address({ storage: true }));
    const step = await expectToResume(toolIn(page));
    await page.reload();
    expect(await shownStep(toolIn(page))).toBe(step);
    expect(cookies).toEqual([]);
  });

  it("launches through storage in a named frame that is slow to load, as Canvas's is", async () => {
    const { address, cookies } = await openCourse();
    await takeStep(toolIn(await open(address({ storage: "named" }))));
    expect(cookies).toEqual([]);
  });

  it("takes a teacher to the class, and from there to a tab of their own", async () => {
    const { address, course } = await openCourse();
    const page = await open(address({ storage: true, person: course.enrol("teacher") }));
    await toolIn(page).getByRole("heading", { name: course.title }).waitFor();
    const button = toolIn(page).getByRole("button", { name: "Open in a new tab" });
    const [tab] = await Promise.all([page.waitForEvent("popup"), button.click()]);
    await tab.getByRole("heading", { name: course.title }).waitFor();
  });

  it.each([false, "silent"] as const)(
    "offers a new tab, which works, when the LMS's storage is %s",
    async (storage) => {
      const { address } = await openCourse();
      const page = await open(address({ storage }));
      const button = toolIn(page).getByRole("button", { name: "Open in a new tab" });
      const [tab] = await Promise.all([page.waitForEvent("popup"), button.click()]);
      await expectToResume(tab);
    },
  );
});

describe("in a frame that keeps partitioned cookies", () => {
  const open = useBrowser(launchChromium, /status of 40[0-3]|frame-ancestors/);

  it("launches with no name, aud as a list, no deployment in the login, and a clock 30 s ahead", async () => {
    const { address, lms } = await openCourse();
    const claims = { name: undefined, email: undefined, aud: [lms.clientId] };
    const page = await open(address({ claims, login: { lti_deployment_id: undefined }, skewSeconds: 30 }));
    await expectToResume(toolIn(page));
  });

  it("says inside the frame why a launch is refused, and lets nobody in", async () => {
    const { site, address } = await openCourse();
    const page = await open("about:blank");
    const faults: [Partial<Visit>, RegExp][] = [
      [{ signature: "wrong-key" }, /signature .* is wrong/],
      [{ signature: "HS256" }, /algorithm/],
      [{ signature: "none" }, /algorithm/],
      [{ claims: { iss: "http://localhost:1" } }, /issuer/],
      [{ claims: { aud: "another tool" } }, /audience/],
      [{ claims: { [`${LTI}deployment_id`]: "another" } }, /deployment/],
      [{ claims: { nonce: "another" } }, /nonce/],
      [{ state: "another" }, /state/],
      [{ skewSeconds: -600 }, /expired.*clocks/],
      [{ skewSeconds: 600 }, /not valid yet.*clocks/],
      [{ login: { client_id: "another" } }, /No LMS .* is registered/],
    ];
    for (const [fault, why] of faults) {
      await page.goto(address(fault));
      await toolIn(page).getByRole("heading", { name: "could not be opened" }).waitFor();
      expect(await toolIn(page).getByRole("main").innerText()).toMatch(why);
    }
    expect((await site.dump()).enrolments).toEqual([]);
    await page.goto(address({ skewSeconds: 600, window: true }));
    await page.getByText("clocks").waitFor();
    await inspect(page, "lti-refusal");
  });

  it("does not finish one browser's launch in another, and offers a new tab there", async () => {
    const { site, lms, address } = await openCourse();
    const first = await open("about:blank");
    lms.faults = [{ on: /authorize/, status: 403, times: 1 }];
    await first.goto(address({ window: true }), { waitUntil: "commit" });
    await first.waitForURL(/authorize/);
    const second = await open(first.url());
    await second.getByRole("button", { name: "Open in a new tab" }).waitFor();
    await inspect(second, "lti-new-tab");
    expect((await site.dump()).enrolments).toEqual([]);
  });

  it("can be framed by the registered LMS, and by no other site", async () => {
    const { url, lms } = await openCourse();
    const page = await open("about:blank");
    for (const [{ origin }, shown] of [
      [lms, `${url}/`],
      [await openLms(), "chrome-error://chromewebdata/"],
    ] as const) {
      await page.goto(`${origin}/jwks`);
      await page.setContent(`<iframe name="tool" src="${url}/"></iframe>`);
      expect(toolIn(page).url()).toBe(shown);
    }
  });
});
