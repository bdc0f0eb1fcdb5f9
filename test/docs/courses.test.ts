import { expect, test } from "vitest";
import { isError } from "../../src/course/problems.ts";
import { problemsOf } from "../course/courses.ts";
import { blocksOf, pages } from "./pages.ts";

// test/course/examples.test.ts holds that page's excerpts to their files.
const topics = pages
  .filter((page) => page !== "docs/examples.md")
  .flatMap((page) => blocksOf(page, "markdown").map((text, at) => ({ page, number: at + 1, text })));

test.each(topics)("topic $number in $page has no errors", ({ page, text }) => {
  const beside = { "degree.md": "x", "takes.svg": "", "faults.csv": blocksOf(page, "csv")[0] ?? "" };
  expect(problemsOf({ "course.yaml": "title: T", "topic.md": text, ...beside }).filter(isError)).toEqual([]);
});
