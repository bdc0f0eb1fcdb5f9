import { setTimeout } from "node:timers/promises";
import type { Grades } from "../../src/server/assignments-api.ts";
import type { Changes, Draft, ImportState, TextFile } from "../../src/server/editing-api.ts";
import type { QuestionDetail } from "../../src/server/marks-api.ts";
import { type Client, TEACHER } from "../../test/faults/client.ts";
import type { Files } from "../../test/server/course.ts";

const QUESTION = "topic-1-1/check-0";
const FILE = "1-week-1/1-topic-1-1.md";
const BANK_SIZE = 2000;

export const spoilKey = (files: Files): Files => ({ ...files, [FILE]: String(files[FILE]).replace("80002", "7") });

/** What a teacher may do while the class works, in the order in which it is done. The last learner is erased. */
export function choresOf(ask: Client, code: string): Record<string, () => Promise<unknown>> {
  const at = `/teacher/classes/${code}`;
  const get = (path: string) => () => ask("GET", `${at}${path}`);
  const question = (): Promise<QuestionDetail> => ask("GET", `${at}/question?question=${QUESTION}`);
  let leaver = "";
  return {
    "the first overview, which builds the ledger": get("/insights/class"),
    nothing: () => setTimeout(2000),
    "the overview": get("/insights/class"),
    "the heat map": get("/insights/heat-map"),
    "the questions' report": get("/insights/questions"),
    "what the tutor has learned": get("/insights/learned"),
    "the class's progress": get(""),
    async "the gradebook"() {
      leaver = `${at}/learners/${(await ask<Grades>("GET", `${at}/gradebook`)).learners.at(-1)!.id}`;
    },
    "the gradebook as CSV": get("/grades.csv"),
    "a learner's export": () => ask("GET", `${leaver}/export`),
    "the research export": get("/research.jsonl"),
    "five passwords at once": () => Promise.all([1, 2, 3, 4, 5].map(() => ask("POST", "/teacher/session", TEACHER))),
    async "fixing a key"() {
      const { version } = await question();
      await ask("POST", `${at}/question/key`, { question: QUESTION, version, key: ["80002"] });
    },
    async "a regrade"() {
      await ask("POST", `${at}/regrades`, { question: QUESTION, version: (await question()).version, reason: "Key" });
    },
    republishing: () => republish(ask, "/teacher/courses/term"),
    [`importing and publishing ${BANK_SIZE} questions`]: () => importBank(ask),
    "erasing a learner": () => ask("DELETE", leaver),
  };
}

async function publish(ask: Client, course: string): Promise<void> {
  await ask("POST", `${course}/versions`, await ask<Changes>("GET", `${course}/draft/changes`));
}

async function republish(ask: Client, course: string): Promise<void> {
  const file = await ask<TextFile>("GET", `${course}/draft/file?path=${FILE}`);
  await ask("PUT", `${course}/draft/file`, { ...file, text: file.text.replace("Whisper", "Murmur") });
  await publish(ask, course);
}

async function importBank(ask: Client): Promise<void> {
  const gift = Array.from({ length: BANK_SIZE }, (_, n) => `::Sum ${n}:: What is ${n} + ${n}? {#${2 * n}}\n\n`);
  const bank = new Blob([gift.join("")], { type: "application/octet-stream" });
  let state = await ask<ImportState>("POST", "/teacher/imports?name=bank.gift", bank);
  const at = `/teacher/imports/${state.id}`;
  while (!state.review && !state.failure) state = await setTimeout(100).then(() => ask<ImportState>("GET", at));
  const { course } = await ask<Draft>("POST", `${at}/confirm`, { title: "Bank" });
  await publish(ask, `/teacher/courses/${course}`);
}
