import type { Step } from "../../src/server/api.ts";
import type { Learner } from "./learner.ts";

/** Takes the page or exercise with this id when it is offered, and else gives up on each question, until it is on show. */
export async function reach(learner: Learner, id: string, skip = "I don’t know"): Promise<Step> {
  const { page } = learner;
  for (let steps = 0; steps < 40; steps++) {
    const step = await learner.step();
    const shown = step.type === "question" ? step.question.id : step.type === "page" ? step.task.id : undefined;
    if (step.type !== "offer" && (await page.locator(".review").count())) {
      await page.locator("[aria-keyshortcuts=Enter]").click();
    }
    if (shown?.startsWith(id)) return step;
    const wanted = step.type === "offer" ? step.options.find(({ task }) => id.startsWith(task)) : undefined;
    const other = step.type === "offer" && wanted?.task !== step.suggested ? wanted : undefined;
    const control = other
      ? page.locator(".tile", { hasText: other.title })
      : step.type === "question"
        ? learner.button(skip)
        : page.locator("[aria-keyshortcuts=Enter]");
    await learner.advance(() => control.click());
  }
  throw new Error(`The lesson never shows ${id}`);
}
