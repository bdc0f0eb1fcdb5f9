import { afterAll, beforeAll, expect } from "vitest";
import { type RunningServer, startServer } from "../support/server.ts";
import { scratchFolder } from "../support/shared-data.ts";
import { rightAnswer } from "../support/typing.ts";
import type { Learner } from "./learner.ts";

export interface Site {
  server: RunningServer;
  /** Where learners join. */
  link: string;
  /** Starts the server again, at the same address and on the same data. */
  revive(): Promise<void>;
}

/** Serves a course for the tests around it. */
export function useSite(makeCourse: () => string | Promise<string>): Site {
  const site = {} as Site;
  beforeAll(async () => {
    const options = { courses: [await makeCourse()], data: scratchFolder() };
    site.server = await startServer(options);
    site.link = `${site.server.url}/c/${site.server.codes[0]}`;
    site.revive = async () => {
      site.server = await startServer({ ...options, port: Number(new URL(site.link).port) });
    };
  });
  afterAll(() => site.server?.stop());
  return site;
}

/** Kills the server at the next question, answers while it is down, and checks that nothing is lost once it is back. */
export async function answerThroughCrash(learner: Learner, site: Site): Promise<void> {
  const { page } = learner;
  const step = await learner.workUntil(({ type }) => type === "question");
  const before = await learner.me();
  await site.server.kill();
  await site.revive();
  await page.reload();
  expect(await learner.shownStep()).toBe(step.id);
  expect(await learner.me()).toEqual(before);

  const answer = rightAnswer(learner.question(step).key);
  await learner.fill(answer);
  await page.waitForLoadState("networkidle");
  await site.server.kill();
  await page.keyboard.press("Enter");
  await page.getByText("Can’t reach the server").waitFor();
  await learner.inspectOnce("server-down");
  expect(await learner.filledIn()).toEqual([answer].flat().sort());
  await learner.advance(site.revive);
  await learner.leaveReview("That’s right");
  expect(await page.getByText("Can’t reach the server").count()).toBe(0);
}
