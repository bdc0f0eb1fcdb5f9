import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import type { Course, Question } from "../../src/course/course.ts";
import type { Answer } from "../../src/grading/key.ts";
import type { Step } from "../../src/server/api.ts";
import { questionsOf } from "../support/courses.ts";
import { rightAnswer, wrongAnswer } from "../support/typing.ts";
import { focusedText } from "./browser.ts";
import { Visitor } from "./visitor.ts";

type QuestionStep = Extract<Step, { type: "question" }>;
type Enough = (step: Step) => boolean | Promise<boolean>;

/** A visitor who has the course's keys, and works through its questions. */
export class Learner extends Visitor {
  hintsTaken = 0;
  private readonly questions: Map<string, Question>;

  constructor(page: Page, course: Course, label?: string) {
    super(page, label);
    this.questions = questionsOf(course);
  }

  get input(): Locator {
    return this.page.getByRole("textbox", { name: "Your answer" });
  }

  question(step: Step): Question {
    if (step.type !== "question") throw new Error(`Expected a question, but the step is ${step.type}`);
    return this.questions.get(step.question.id)!;
  }

  /** Fills in an answer without sending it. */
  async fill(answer: Answer, form = this.page.locator("[data-answer]")): Promise<void> {
    if (typeof answer === "string") return form.getByRole("textbox").fill(answer);
    const menus = await form.locator("select").all();
    for (const [at, menu] of menus.entries()) await menu.selectOption(answer[at]!);
    if (menus.length > 0) return;
    for (const box of await form.locator("input[type=checkbox]:checked").all()) await box.press("Space");
    for (const id of answer) await form.locator(`input[value="${id}"]`).press("Space");
  }

  async filledIn(): Promise<string[]> {
    const given = this.page.locator("[data-answer] :is(select, input:is(:checked, :not([type])))");
    return (await given.evaluateAll((inputs: HTMLInputElement[]) => inputs.map(({ value }) => value))).sort();
  }

  /** Gives up until an exercise with hints is on offer, and takes it. One who gets all right may never be offered one. */
  async startExercise(): Promise<void> {
    const exerciseIn = (step: Step): { task: string; title: string } | undefined =>
      step.type === "offer" ? step.options.find(({ task }) => this.questions.get(task)?.hints.length) : undefined;
    const step = await this.giveUpUntil((step) => exerciseIn(step) !== undefined);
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
  async stumble(step: QuestionStep): Promise<void> {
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

  giveUpUntil(enough: Enough): Promise<Step> {
    return this.followUntil(enough, async () => {
      await this.advance(() => this.press(this.button("I don’t know")));
      const next = await this.step();
      // An offer stands beneath the review, so leaving the review would take its suggestion.
      if (next.type !== "offer" || !(await enough(next))) await this.leaveReview("Here’s the answer");
    });
  }

  /** Answers rightly, unless `stumbles` says otherwise. */
  workUntil(enough: Enough, stumbles = (): boolean => false): Promise<Step> {
    return this.followUntil(enough, async (step) => {
      if (stumbles()) return this.stumble(step);
      await this.answer(rightAnswer(this.question(step).key));
      await this.leaveReview("That’s right");
    });
  }

  /** Takes every suggestion and leaves questions to `tackle`, until `enough` or the end. */
  private async followUntil(enough: Enough, tackle: (step: QuestionStep) => Promise<void>): Promise<Step> {
    for (;;) {
      const step = await this.step();
      await this.inspectOnce(
        step.type === "question" ? `question-${step.question.options ? "choice" : "typed"}` : step.type,
      );
      if (step.type === "done" || (await enough(step))) return step;
      await (step.type === "question" ? tackle(step) : this.advance());
    }
  }
}

/** Stumbles on the questions with these ordinals. */
export function stumbleOn(...ordinals: number[]): () => boolean {
  let asked = 0;
  return () => ordinals.includes(++asked);
}
