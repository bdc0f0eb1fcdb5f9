import { readFileSync } from "node:fs";
import type { Locator, Page } from "playwright-core";
import { expect, it } from "vitest";
import { inspect, useBrowser } from "./browser.ts";
import { useSite } from "./site.ts";

const site = useSite(() => "courses/database-design");
const open = useBrowser();
const ROSTER =
  "Name;Email;Section\nLearner One;one@example.org;Monday\nLearner Two;two@example.org;Friday\n;x@example.org;\n";

const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
const follow = (page: Page, name: string): Promise<void> => page.getByRole("link", { name, exact: true }).click();
const confirm = (page: Page): Promise<void> => page.locator("dialog [type=submit]").click();

async function choosePassword(page: Page): Promise<void> {
  await page.getByLabel("Password").fill("a long enough password");
  await page.keyboard.press("Enter");
  await page.getByRole("heading", { name: "Your classes" }).waitFor();
}

async function takeLink(page: Page): Promise<string> {
  await confirm(page);
  const link = await page.getByRole("textbox", { name: "Personal link" }).inputValue();
  await button(page, "Done").click();
  return link;
}

async function downloaded(page: Page, control: Locator): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await download.path(), "utf8");
}

it("takes a roster, lets in only the invited, keeps an assistant to a section, and erases", async () => {
  const roster = `${site.server.url}/teach/${site.server.codes[0]}/roster`;
  const page = await open(site.server.setupLink!);
  await page.getByLabel("Name").fill("Administrator");
  await choosePassword(page);
  await follow(page, "People");
  await button(page, "Invite a teacher").click();
  await page.getByLabel("Name").fill("Teacher Two");
  expect(await takeLink(page)).toContain("/setup#invitation=");
  await page.getByText("Invited", { exact: true }).waitFor();
  await inspect(page, "people");

  await page.goto(roster);
  await page.getByLabel("Roster file").setInputFiles({ name: "a.csv", mimeType: "", buffer: Buffer.from(ROSTER) });
  await page.getByText("2 new, 0 changed").waitFor();
  await inspect(page, "roster-preview");
  await confirm(page);
  await page.getByLabel("Anyone with the class code").uncheck();
  const invitations = await downloaded(page, button(page, "Download invitations"));
  await button(page, "Add an assistant").click();
  await page.getByLabel("Name", { exact: true }).fill("Assistant");
  await page.getByRole("checkbox", { name: "Monday" }).check();

  const other = await open(await takeLink(page));
  await other.getByLabel("Password").waitFor();
  await inspect(other, "accept-invitation");
  await choosePassword(other);
  await other.goto(roster);
  await other.getByText("Showing 1 of 1").waitFor();
  expect(await other.locator("body").innerText()).not.toMatch(/Learner Two|Manage|Upload|Settings|Courses|Edit course/);

  await other.goto(site.link);
  await other.getByText("By invitation only").waitFor();
  await inspect(other, "joining-closed");
  await other.goto(/Learner One.*(http\S+)/.exec(invitations)![1]!);
  await follow(other, "Your place");
  expect(JSON.parse(await downloaded(other, button(other, "Download my data"))).email).toBe("one@example.org");

  await button(page, "Manage Learner One").click();
  await inspect(page, "roster");
  await button(page, "Erase").click();
  await page.getByLabel("Type ERASE").fill("ERASE");
  await inspect(page, "erase");
  await confirm(page);
  await page.getByText("Showing 1 of 1").waitFor();

  await follow(page, "Settings");
  await page.getByText("Who did what").click();
  await page.getByText("erased a learner").waitFor();
  await inspect(page, "class-settings");
  await button(page, "Copy class").click();
  await page.getByLabel("New class’s name").fill("Next term");
  await confirm(page);
  await page.getByRole("heading", { name: "Next term", level: 1 }).waitFor();
}, 120_000);
