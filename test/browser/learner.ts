import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import type { Course, Question } from "../../src/course/course.ts";
import type { Answer } from "../../src/grading/key.ts";
import type { Me, Step } from "../../src/server/api.ts";
import { rightAnswer, wrongAnswer } from "../support/typing.ts";
import { focusedText, inspect } from "./browser.ts";

/** A learner at a browser, who has the course's keys. All that they do, they do by keyboard. */
export class Learner {
  hintsTaken = 0;
  private readonly questions: Question[];
  private readonly inspected = new Set<string>();

  constructor(
    readonly page: Page,
    course: Course,
    /** Names this learner's screens. Without it, none is inspected on the way. */
    private readonly label?: string,
  ) {
    this.questions = course.topics.flatMap(({ tasks, checks }) => [
      ...tasks.flatMap((task) => task.questions),
      ...checks,
    ]);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name });
  }

  get input(): Locator {
    return this.page.getByRole("textbox", { name: "Your answer" });
  }

  /** Asks the server, as this learner. */
  private async fetch<T>(path: string): Promise<T> {
    return this.page.evaluate(async (path) => {
      const [{ code, token }] = JSON.parse(localStorage.getItem("tutorloop.classes")!);
      return (await fetch(`/api/classes/${code}/${path}`, { headers: { authorization: `Bearer ${token}` } })).json();
    }, path);
  }

  step(): Promise<Step> {
    return this.fetch("step");
  }

  me(): Promise<Me> {
    return this.fetch("me");
  }

  shownStep(): Promise<string | null> {
    return this.page.locator("[data-step]").getAttribute("data-step");
  }

  async inspectOnce(screen: string): Promise<void> {
    if (!this.label || this.inspected.has(screen)) return;
    this.inspected.add(screen);
    await inspect(this.page, `${this.label}-${screen}`);
  }

  async tabTo(target: Locator): Promise<void> {
    const element = await target.elementHandle();
    for (let presses = 0; presses < 80; presses++) {
      if (await element!.evaluate((node) => node === document.activeElement)) return;
      await this.page.keyboard.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  }

  async press(target: Locator): Promise<void> {
    await this.tabTo(target);
    await this.page.keyboard.press("Enter");
  }

  /** Does something, and waits for the step after it. */
  async advance(action = (): Promise<unknown> => this.page.keyboard.press("Enter")): Promise<void> {
    const before = await this.shownStep();
    await action();
    await this.page.waitForFunction((id) => {
      const shown = document.querySelector<HTMLElement>("[data-step]");
      return shown?.checkVisibility() && shown.dataset.step !== id;
    }, before);
  }

  async join(name: string): Promise<void> {
    await this.tabTo(this.page.getByLabel("Your name"));
    await this.page.keyboard.type(`${name}\n`);
    await this.shownStep();
  }

  question(step: Step): Question {
    return this.questions.find(({ id }) => step.type === "question" && id === step.question.id)!;
  }

  /** Fills in an answer without sending it. */
  async fill(answer: Answer, form = this.page.locator("[data-answer]")): Promise<void> {
    if (typeof answer === "string") return form.getByRole("textbox").fill(answer);
    for (const box of await form.locator("input[type=checkbox]:checked").all()) await box.press("Space");
    for (const id of answer) await form.locator(`input[value="${id}"]`).press("Space");
  }

  async filledIn(): Promise<string[]> {
    const given = this.page.locator("[data-answer] input:is(:checked, :not([type]))");
    return (await given.evaluateAll((inputs: HTMLInputElement[]) => inputs.map(({ value }) => value))).sort();
  }

  /** Works until an exercise with hints is on offer, and takes it. */
  async startExercise(): Promise<void> {
    const exerciseIn = (step: Step): { task: string; title: string } | undefined =>
      step.type === "offer"
        ? step.options.find(({ task }) => this.questions.some(({ id, hints }) => id === task && hints.length > 0))
        : undefined;
    const step = await this.workUntil((step) => exerciseIn(step) !== undefined);
    const { task, title } = exerciseIn(step)!;
    if (step.type === "offer" && step.suggested === task) return this.advance();
    const option = this.page.locator(".tile").filter({ has: this.page.getByText(title, { exact: true }) });
    if (!(await option.isVisible())) await this.press(this.page.locator("summary"));
    await this.advance(() => this.press(option));
  }

  async answer(answer: Answer): Promise<void> {
    await this.fill(answer);
    await this.advance();
  }

  /** After a question has closed: its verdict has the focus, and one Enter goes on. */
  async leaveReview(verdict: string): Promise<void> {
    await expect.poll(() => focusedText(this.page), { timeout: 10_000 }).toContain(verdict);
    if (await this.page.locator(".recognition").count()) await this.inspectOnce("topic-completed");
    await this.page.keyboard.press("Enter");
    await this.page.locator(".review").waitFor({ state: "detached" });
  }

  /** A miss, then a hint where there is one. */
  async stumble(step: Extract<Step, { type: "question" }>): Promise<void> {
    const { key } = this.question(step);
    await this.answer(wrongAnswer(key));
    if (step.question.triesLeft === 1) {
      await this.inspectOnce("missed");
      return this.leaveReview("Not quite");
    }
    await this.page.getByRole("status").getByText("Not quite").waitFor();
    await this.inspectOnce("second-try");
    if (!step.can.includes("hint")) return;
    await this.advance(() => this.press(this.button(/(Get a|Another) hint/)));
    expect(await focusedText(this.page)).toMatch(/Another hint|No more hints/);
    expect(await this.filledIn()).toEqual([wrongAnswer(key)].flat());
    this.hintsTaken++;
    await this.inspectOnce("hint");
  }

  async giveUpUntil(enough: (step: Step) => boolean): Promise<void> {
    for (let step = await this.step(); !enough(step); step = await this.step()) {
      if (step.type !== "question") await this.advance();
      else {
        await this.advance(() => this.press(this.button("I don’t know")));
        await this.leaveReview("Here’s the answer");
      }
    }
  }

  /** Takes every suggestion and answers rightly, unless `stumbles` says otherwise, until `enough` or the end. */
  async workUntil(enough: (step: Step) => boolean | Promise<boolean>, stumbles = (): boolean => false): Promise<Step> {
    for (;;) {
      const step = await this.step();
      await this.inspectOnce(
        step.type === "question" ? `question-${step.question.options ? "choice" : "typed"}` : step.type,
      );
      if (step.type === "done" || (await enough(step))) return step;
      if (step.type !== "question") await this.advance();
      else if (stumbles()) await this.stumble(step);
      else {
        await this.answer(rightAnswer(this.question(step).key));
        await this.leaveReview("That’s right");
      }
    }
  }
}

/** Stumbles on the questions with these ordinals. */
export function stumbleOn(...ordinals: number[]): () => boolean {
  let asked = 0;
  return () => ordinals.includes(++asked);
}
