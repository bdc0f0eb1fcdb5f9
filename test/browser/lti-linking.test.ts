import { expect, it } from "vitest";
import { openCampus } from "../lti/linking/campus.ts";
import { coursePage, registrationPage } from "../lti/platform/index.ts";
import { launchWithoutFramedCookies } from "../support/chromium.ts";
import { inspect, useBrowser } from "./browser.ts";
import { toolIn } from "./lms.ts";

const open = useBrowser(launchWithoutFramedCookies);

it("registers an LMS by one address, and links a new assignment in a frame without cookies", async () => {
  const { url, lms, administrator } = await openCampus();
  const [name, value] = administrator.headers.cookie.split("=") as [string, string];
  const page = await open("about:blank");
  const press = (name: string) => page.getByRole("button", { name, exact: true }).click();
  await page.context().addCookies([{ name, value, url }]);
  await page.goto(`${url}/teach/lms`);
  await press("Register by address");
  const address = await page.getByRole("textbox", { name: "Registration address" }).inputValue();
  const inLms = await open(registrationPage(lms, address));
  await inLms.getByText("Tool added").waitFor();
  await press("Done");
  await press("Offer courses");
  await page.getByLabel("Sums").check();
  await press("Save");
  await page.locator("dd", { hasText: "Sums" }).waitFor();

  const course = lms.addCourse();
  const visit = { course, person: course.enrol("teacher") };
  await inLms.goto(coursePage(lms, { ...visit, storage: true }));
  const frame = toolIn(inLms);
  await frame.getByRole("button", { name: "New assignment" }).click();
  await frame.getByLabel("Title").fill("Week 1");
  await frame.getByLabel("Apples").check();
  await frame.getByLabel("Due", { exact: true }).fill("2099-03-01T23:59");
  await frame.getByRole("button", { name: "Save" }).click();
  await frame.getByRole("checkbox", { name: /Week 1 due/, checked: true }).waitFor();
  await frame.getByLabel("Soft fruit").check();
  await frame.getByRole("button", { name: "Add 2 links" }).click();
  await frame.getByText("Links added: 2").waitFor();
  expect(course.columns.map(({ label }) => label)).toEqual(["Week 1", "Soft fruit"]);

  await inLms.goto(coursePage(lms, { ...visit, window: true }));
  await inLms.getByLabel("Week 1").check();
  await inspect(inLms, "lti-picker");

  await press("Test launch, roster and grades");
  await page.getByText("Grades: passed").waitFor();
  await page.getByText("Our addresses and keys").click();
  await inspect(page, "lti-platforms");
  await press("Register by hand");
  await page.getByLabel("Its address").fill("https://school.example/moodle/");
  expect(await page.getByLabel("Public keyset URL").inputValue()).toBe(
    "https://school.example/moodle/mod/lti/certs.php",
  );
  await inspect(page, "lti-by-hand");
  expect(lms.refusals).toEqual([]);
});
