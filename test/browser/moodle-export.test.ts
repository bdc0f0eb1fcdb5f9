import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Author } from "./author.ts";
import { inspect, useBrowser } from "./browser.ts";
import { useSite } from "./site.ts";

const site = useSite(() => "courses/database-design");
const open = useBrowser();

it("warns of what Moodle cannot hold, and downloads the course with its figures", async () => {
  const author = await new Author(await open(site.server.setupLink!)).signIn();
  const { page } = author;
  await page.goto(new URL("/teach/courses/database-design", page.url()).href);
  await author.press("Export to Moodle");
  await page.getByText("Each step becomes a question of its own.").waitFor();
  await inspect(page, "moodle-export");
  const [download] = await Promise.all([page.waitForEvent("download"), author.press("Download Moodle XML")]);
  expect(download.suggestedFilename()).toBe("database-design.xml");
  expect(readFileSync(await download.path(), "utf8")).toMatch(/<file name="[^"]+\.svg" path="\/" encoding="base64">\w/);
});
