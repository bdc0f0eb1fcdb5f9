import { join } from "node:path";
import type { LearnerResponse, Step } from "../../src/index.ts";
import type { Random } from "../../src/teaching/random.ts";
import { type Files, scratchFolder, writeFiles } from "../../test/server/course.ts";

export const UNIT = 20;
const KEY = 7;

const some = (count: number, write: (n: number) => string): string =>
  Array.from({ length: count }, (_, n) => write(n)).join("\n");
const ask = (topic: number, n: number): string =>
  `In topic ${topic}, what is $${topic + n + KEY} - ${topic + n}$?\n\nAnswer: ${KEY}\n`;
const pages = (topic: number): string =>
  some(2, (n) => `## Example: Way ${n}\nTo find a difference such as $x - ${topic}$, count up from the **smaller**.\n`);
const checks = (topic: number): string => pages(topic) + some(6, (n) => `\n## Check\n${ask(topic, n)}`);
const varied = (topic: number, n: number): string =>
  `\n## Check\nLet: a = ${n} to ${topic + 90}\nLet: b = a + ${KEY}\n\nWhat is {{b}} less {{a}}?\n\nAnswer: {{b - a}}\n`;

const BODIES = {
  chain: checks,
  flat: checks,
  exercises: (topic: number) => some(6, (n) => `## Exercise: Sum ${n}\n${ask(topic, n)}Hint: Count up.\n`),
  exams: (topic: number) => pages(topic) + some(6, (n) => `\n## Exam\n${ask(topic, n)}`),
  variants: (topic: number) => pages(topic) + some(4, (n) => varied(topic, n)),
};

export type Shape = keyof typeof BODIES;
export const SHAPES = Object.keys(BODIES) as Shape[];

export const pathOf = (topic: number): string => {
  const unit = Math.floor(topic / UNIT);
  return `${unit}-unit-${unit}/${topic}-topic-${topic}.md`;
};

const MASTERY = SHAPES.filter((shape) => shape !== "exams");

/** Every shape in turn, with an exam to end each unit. */
const mixedShape = (topic: number, topics: number): Shape =>
  topic % UNIT === UNIT - 1 || topic === topics - 1 ? "exams" : MASTERY[topic % MASTERY.length]!;

/** Each topic of a chain requires the chain's one before. */
export function writeCourse(topics: number, only?: Shape): string {
  const files: Files = { "course.yaml": "title: Differences\nlanguage: en\n" };
  let link = "";
  for (let topic = 0; topic < topics; topic++) {
    const shape = only ?? mixedShape(topic, topics);
    const requires = shape === "chain" ? link : "";
    if (shape === "chain") link = `topic-${topic}`;
    files[pathOf(topic)] = `---\ntitle: Topic ${topic}\nrequires: [${requires}]\n---\n\n${BODIES[shape](topic)}`;
  }
  return writeFiles(join(scratchFolder(), "differences"), files);
}

/** Right nine times in ten. One whose lesson has ended goes back to the first topic. */
export function respond(step: Step, random: Random): LearnerResponse {
  if (step.type === "offer") return { task: step.suggested };
  if (step.type === "done") return { topic: "topic-0" };
  if (step.type !== "question") return {};
  return { answer: String(random() < 0.9 ? KEY : Math.floor(random() * KEY)) };
}
