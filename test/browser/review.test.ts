import { expect, it } from "vitest";
import { checks, pages, requiring } from "../support/courses.ts";
import { examQuestions } from "../support/exams.ts";
import { rightAnswer, wrongAnswer } from "../support/typing.ts";
import { focusedText, inspect, useBrowser } from "./browser.ts";
import { openClockedSite } from "./clocked-site.ts";
import { Learner } from "./learner.ts";

const FILES = {
  "course.yaml": "title: Arithmetic\n",
  "1-adding.md": pages(1) + checks(10),
  "2-subtracting.md": pages(1) + checks(10),
};
const open = useBrowser();

async function answer(learner: Learner, right: boolean): Promise<void> {
  const { key } = learner.question(await learner.step());
  await learner.answer(right ? rightAnswer(key) : wrongAnswer(key));
  await learner.leaveReview(right ? "That’s right" : "Not quite");
}

it("offers a review on return once topics have faded, and takes no credit away", { timeout: 120_000 }, async () => {
  const { course, link, passDays } = await openClockedSite({ ...FILES, "3-dividing.md": pages(1) + checks(10) });
  const page = await open(link);
  const learner = new Learner(page, course);
  await learner.join("Learner One");
  await learner.workUntil((step) => "topic" in step && step.topic.id === "dividing");
  expect(await learner.button("Start a review").count()).toBe(0);

  passDays(60);
  await page.reload();
  await page.getByRole("region", { name: "2 topics are due for review" }).waitFor();
  await inspect(page, "review-due");
  await learner.press(page.getByRole("link", { name: "Course map", exact: true }));
  await learner.button(/^Adding Mastered · Due for review/).waitFor();
  await inspect(page, "review-map");
  await learner.advance(() => learner.press(learner.button("Start a review")));
  expect(await focusedText(page)).toBe("Question 1 of 2");
  await inspect(page, "review-question");
  await answer(learner, true);
  await answer(learner, false);
  expect(await focusedText(page)).toBe("You remembered 1 of 2 topics");
  await inspect(page, "review-result");
  await learner.advance();
  expect(await learner.button("Start a review").count()).toBe(0);
  expect((await learner.me()).progress).toMatchObject({ completed: 2, reviewDue: 0 });
  expect((await learner.step()).topic?.id).toBe("subtracting");
});

it("offers a review on the end screen, and practises a topic by choice", { timeout: 120_000 }, async () => {
  const { course, link } = await openClockedSite(FILES);
  const page = await open(link);
  const learner = new Learner(page, course);
  await learner.join("Learner One");
  await learner.workUntil(() => false);
  await learner.button("Start a review").waitFor();
  await inspect(page, "review-end");
  await learner.advance(() => learner.press(learner.button("Start a review")));
  await answer(learner, true);
  await learner.advance(() => learner.press(learner.button("Finish the review now")));
  expect(await focusedText(page)).toBe("You remembered 1 of 1 topic");
  await learner.advance();
  expect(await focusedText(page)).toBe("You’ve finished the course");

  await learner.press(page.getByRole("link", { name: "See the course map" }));
  await learner.advance(() => learner.press(learner.button(/^Adding .*Practise this topic/)));
  expect((await learner.step()).topic?.id).toBe("adding");
  expect((await learner.me()).progress.grade).toBe(1);
});

it("reviews before an exam, and comes back to its announcement", { timeout: 120_000 }, async () => {
  const exam = requiring("adding", "subtracting") + pages(1) + examQuestions(2);
  const { course, link } = await openClockedSite({ ...FILES, "3-final.md": exam });
  const page = await open(link);
  const learner = new Learner(page, course);
  await learner.join("Learner One");
  await learner.workUntil((step) => step.type === "page" && step.examStart !== undefined);
  await inspect(page, "review-exam");
  await learner.advance(() => learner.press(learner.button("Review first")));
  await answer(learner, true);
  await answer(learner, true);
  expect(await focusedText(page)).toBe("You remembered 2 of 2 topics");
  await learner.advance();
  expect(await focusedText(page)).toBe("Ready for the exam?");
});
