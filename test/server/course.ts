import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { LearnerResponse, Step } from "../../src/server/api.ts";

export type Files = Record<string, string | Uint8Array>;

export { scratchFolder } from "../support/shared-data.ts";

export function writeFiles(folder: string, files: Files): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const PAGES = ["first", "second", "third"];

/** A topic of three pages that look alike, and twelve checks. The key of "Double N" is 2N. */
export function topicFile(title: string): string {
  const pages = PAGES.map((page) => `## Example: The ${page} way {#${page}}\nOne way to do ${title}.\n`);
  const checks = Array.from({ length: 12 }, (_, index) => {
    const number = 40_001 + index;
    return `## Check {#check-${index}}\nDouble ${number} (${title}).\n\nAnswer: ${2 * number}\nHint: Whisper.\nSolution: Workings.\n`;
  });
  return [`---\ntitle: ${title}\n---\n`, ...pages, ...checks].join("\n");
}

export const SUMS: Files = {
  "course.yaml": "title: Sums\nlanguage: en\ndescription: Learn to *double*.\n",
  "01-apples.md": topicFile("Apples"),
  "02-pears.md": topicFile("Pears"),
};

/** Takes every suggestion, and answers rightly or wrongly. */
export function responseTo(step: Step, right = true): LearnerResponse {
  if (step.type === "offer") return { task: step.suggested };
  if (step.type !== "question") return {};
  return { answer: right ? String(2 * Number(/Double (\d+)/.exec(step.question.text)![1])) : "7" };
}
