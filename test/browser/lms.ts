import type { Frame, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { Lms } from "../lti/platform/index.ts";

/** An LMS for one test, which fails if the tool has broken one of its rules. */
export async function openLms(): Promise<Lms> {
  const lms = await Lms.open();
  onTestFinished(async () => {
    await lms.close();
    expect(lms.refusals).toEqual([]);
  });
  return lms;
}

export const toolIn = (page: Page): Frame => page.frame("tool")!;

export const shownStep = (view: Frame | Page): Promise<string | null> =>
  view.locator("[data-step]:visible").getAttribute("data-step");

/** Takes the suggestion, reads the page or doubles the number, and waits for what follows. */
export async function takeStep(view: Frame | Page): Promise<void> {
  const before = await shownStep(view);
  const step = view.locator("[data-step]");
  const number = /Double (\d+)/.exec(await step.innerText())?.[1];
  if (number) await step.getByRole("textbox").fill(String(2 * Number(number)));
  const { keyboard } = "page" in view ? view.page() : view;
  await keyboard.press("Enter");
  await view.locator(`[data-step]:not([data-step="${before}"]):visible`).waitFor();
}
