import { gzipSync } from "node:zlib";
import { launchChromium } from "../test/support/chromium.ts";
import { startServer } from "../test/support/server.ts";
import { scratchFolder } from "../test/support/shared-data.ts";
import { algebraCourse } from "./algebra.ts";
import type { Figure } from "./figure.ts";

/** Everything that a browser with an empty cache fetches, from the join link to the first card. */
export async function measure(): Promise<Figure[]> {
  const server = await startServer({ courses: [await algebraCourse()], data: scratchFolder() });
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    const bodies: Promise<Buffer>[] = [];
    page.on("response", (response) => bodies.push(response.body()));
    await page.goto(`${server.url}/c/${server.codes[0]}`);
    await page.getByRole("textbox").fill("Learner");
    await page.keyboard.press("Enter");
    await page.getByRole("button", { name: "Continue" }).waitFor();
    await page.waitForLoadState("networkidle");
    const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    return [{ what: "the learner's first screen, gzipped", value: bytes / 1000, unit: "kB", atMost: 250 }];
  } finally {
    await browser.close();
    await server.stop();
  }
}
