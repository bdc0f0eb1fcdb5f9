import { expect, it } from "vitest";
import type { LearnerResponse, LearnerSession, Reply, Step } from "../../src/server/api.ts";
import { inspect, useBrowser } from "./browser.ts";
import { useSite } from "./site.ts";

const site = useSite(() => "courses/database-design");
const open = useBrowser();
const password = "a long enough password";

async function api<T>(path: string, token: string, body?: object): Promise<T> {
  const response = await fetch(`${site.server.url}/api/classes/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "content-type": "application/json", authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  expect(response.ok).toBe(true);
  return (await response.json()) as T;
}

function clueless(step: Step): LearnerResponse {
  if (step.type === "intake") return { answers: {} };
  if (step.type === "offer") return { task: step.suggested };
  return step.type === "question" ? { skip: true } : {};
}

it("sets up a teacher, who opens a class, finds who is stuck, and signs out and in", { timeout: 120_000 }, async () => {
  const page = await open(site.server.setupLink!);
  const signIn = async (typed: string): Promise<void> => {
    await page.getByLabel("Name").fill("Teacher");
    await page.getByLabel("Password").fill(typed);
    await page.keyboard.press("Enter");
  };
  await page.getByLabel("Password").waitFor();
  await inspect(page, "setup");
  await signIn(password);
  expect(await page.getByRole("textbox", { name: "Join link" }).inputValue()).toBe(site.link);
  await page.getByLabel("Class name").fill("Evening group");
  await inspect(page, "classes");
  await page.getByRole("button", { name: "Open class" }).click();
  await page.getByText("Nobody has joined yet").waitFor();

  const code = await page.getByRole("textbox", { name: "Join code" }).inputValue();
  for (let n = 1; n <= 11; n++) await api(`${code}/learners`, "", { name: `Learner ${n}` });
  const { token } = await api<LearnerSession>(`${code}/learners`, "", { name: "Élève 12" });
  for (let step = await api<Step>(`${code}/step`, token); step.type !== "done"; ) {
    step = (await api<Reply>(`${code}/steps/${step.id}`, token, clueless(step))).next;
  }
  await page.reload();
  await page.getByText("Showing 12 of 12").waitFor();
  const names = (): Promise<string[]> => page.locator("tbody th button").allTextContents();
  expect((await names()).slice(0, 3)).toEqual(["Élève 12", "Learner 1", "Learner 2"]);
  await page.getByRole("button", { name: "Élève 12" }).click();
  await page.getByText("Needs help").first().waitFor();
  await inspect(page, "class");

  await page.getByRole("button", { name: "Learner", exact: true }).click();
  expect((await names())[0]).toBe("Learner 11");
  await page.getByLabel("Only those who are stuck").check();
  expect(await names()).toEqual(["Élève 12"]);
  await page.getByLabel("Only those who are stuck").uncheck();
  await page.getByLabel("Find a learner").fill("eleve");
  expect(await names()).toEqual(["Élève 12"]);

  await page.getByRole("button", { name: "Sign out" }).click();
  await page.getByRole("heading", { name: "Teacher sign-in" }).waitFor();
  await signIn("not the password");
  await page.getByRole("alert").waitFor();
  await inspect(page, "sign-in");
  await signIn(password);
  await page.getByRole("heading", { name: "Evening group" }).waitFor();
});
