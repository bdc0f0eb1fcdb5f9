import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import type { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launchChromium } from "../support/chromium.ts";

const wide = { width: 1100, height: 800 };
const narrow = { width: 360, height: 740 };

/** Chromium logs a refused or failed request to the API, or a missing page, as an error, even when the app copes. */
const isExpectedFailure = (text: string, url: string): boolean =>
  (url.endsWith("/learners") && text.includes("status of 400")) ||
  (/\/api\/|\/nowhere$/.test(url) && /^Failed to load resource: (net::|.* status of (401|404|409))/.test(text));

/** Runs a browser for this file. Returns a way to open a new device; any console error on one, unless `expected`, fails the test. */
export function useBrowser(
  launch = launchChromium,
  expected?: RegExp,
): (url: string, options?: BrowserContextOptions) => Promise<Page> {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];
  beforeAll(async () => {
    browser = await launch();
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(errors.splice(0).filter((error) => !expected?.test(error))).toEqual([]);
  });
  afterAll(() => browser.close());

  return async (url, options) => {
    const context = await browser.newContext({ viewport: wide, locale: "en-US", reducedMotion: "reduce", ...options });
    contexts.push(context);
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => {
      if (message.type() === "error" && !isExpectedFailure(message.text(), message.location().url))
        errors.push(message.text());
    });
    await page.goto(url);
    return page;
  };
}

/**
 * Checks the screen with axe and for sideways scroll: dark at 360 px, then light and wide.
 * With TUTORLOOP_SCREENSHOTS set to a folder, also saves a picture of each.
 */
export async function inspect(page: Page, name: string): Promise<void> {
  for (const [colorScheme, viewport] of [
    ["dark", narrow],
    ["light", wide],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
    const folder = process.env.TUTORLOOP_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${name}-${colorScheme}.png`), fullPage: true });
    // Legacy mode runs in the page itself, which is quicker, and the same where there are no frames.
    const { violations } = await new AxeBuilder({ page })
      .setLegacyMode()
      .options({ resultTypes: ["violations"] })
      .analyze();
    const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
    expect.soft(found, `${name}, ${colorScheme}`).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect.soft(width, `${name}, ${viewport.width} px`).toBeLessThanOrEqual(viewport.width);
  }
}

export const focusedText = (page: Page): Promise<string> =>
  page.evaluate(() => document.activeElement?.textContent ?? "");
