import { expect, test } from "vitest";
import type { Step } from "../../src/server/api.ts";
import { responseTo, SUMS, topicFile } from "./course.ts";
import { Site } from "./site.ts";

// None is the author's first page, which the tutor starts by preferring.
const TEACHING_PAGES = ["apples/third", "pears/second", "plums/third"];

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;

/** Knows a topic only after reading the one page that teaches it. Returns that page's chance in each first offer. */
async function takeCourse(site: Site): Promise<number> {
  const known = new Set<string>();
  const chances = new Map<string, number>();
  const pupil = await site.join();
  const end = await pupil.reach("done", (step: Step) => {
    if (step.type === "page" && TEACHING_PAGES.includes(step.task.id)) known.add(step.topic.id);
    if (step.type === "offer" && !chances.has(step.topic.id)) {
      chances.set(step.topic.id, step.options.find(({ task }) => TEACHING_PAGES.includes(task))?.probability ?? 0);
    }
    return responseTo(step, step.type === "question" && known.has(step.question.topic));
  });
  expect(["complete", "needs-help"]).toContain(end.reason);
  return mean([...chances.values()]);
}

test("over 30 scripted learners, the suggestions move to the pages that teach them", async () => {
  const site = await Site.open({ ...SUMS, "03-plums.md": topicFile("Plums") });
  const chances: number[] = [];
  for (let learner = 0; learner < 30; learner++) {
    // What the class has learned must outlive the process.
    if (learner === 25) await site.restart();
    chances.push(await takeCourse(site));
  }
  expect(chances[0]).toBeLessThan(0.45);
  expect(mean(chances.slice(25))).toBeGreaterThan(0.75);
});
