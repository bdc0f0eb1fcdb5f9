import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import type { LearnerResponse, LearnerSession, Reply, Step } from "../../src/server/api.ts";

// A small course with one wrong key, a roster, and simulated learners who take it through the HTTP API.

const topic = (title: string, requires: string, checks: Record<string, number>): Uint8Array =>
  strToU8(
    [
      `---\ntitle: ${title}\nrequires: [${requires}]\n---\n\n## Definition: ${title}\nThis is how ${title} works.\n`,
      ...Object.entries(checks).map(([text, key]) => `## Check\nWhat is ${text}?\n\nAnswer: ${key}\n`),
    ].join("\n"),
  );

export const MISKEYED = "What is 18 / 2?";

export const courseZip = Buffer.from(
  zipSync({
    "course.yaml": strToU8("title: Arithmetic\nlanguage: en\n"),
    "01-doubling.md": topic("Doubling", "", { "6 × 2": 12 }),
    "02-halving.md": topic("Halving", "doubling", { "18 / 2": 8 }),
    "03-tripling.md": topic("Tripling", "halving", { "5 × 3": 15 }),
  }),
);

export const nameOf = (number: number): string => `Learner ${String(number).padStart(3, "0")}`;

/** As a German spreadsheet saves it. The last 20 are the evening section. */
export const rosterCsv = Buffer.from(
  [
    "\uFEFFName;Email;Section",
    ...Array.from({ length: 300 }, (_, i) => `${nameOf(i + 1)};l${i + 1}@example.org;${i < 280 ? "Day" : "Evening"}`),
  ].join("\r\n"),
);

export function solve(text: string): string {
  const [, left, operator, right] = /(\d+) ([×/]) (\d+)/.exec(text)!;
  return String(operator === "×" ? Number(left) * Number(right) : Number(left) / Number(right));
}

/** Makes the same slip as the key. */
export const slip = (text: string): string => (text === MISKEYED ? "8" : solve(text));

export class Simulated {
  private token = "";
  private readonly link: URL;

  constructor(invitation: string) {
    this.link = new URL(invitation);
  }

  private async call<T>(path: string, body?: object): Promise<T> {
    const response = await fetch(`${this.link.origin}/api/classes/${this.link.pathname.split("/").pop()}/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", ...(this.token && { authorization: `Bearer ${this.token}` }) },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return JSON.parse(text);
  }

  /** Comes in by the invitation, and works until nothing is left or an answer is marked wrong. Gives the last step. */
  async work(answer: (question: string) => string): Promise<Step> {
    const key = new URLSearchParams(this.link.hash.slice(1)).get("key");
    ({ token: this.token } = await this.call<LearnerSession>("sessions", { key }));
    const responseTo = (step: Step): LearnerResponse => {
      if (step.type === "offer") return { task: step.suggested };
      return step.type === "question" ? { answer: answer(step.question.text) } : {};
    };
    for (let step = await this.call<Step>("step"); ; ) {
      if (step.type === "done") return step;
      const { next, verdict } = await this.call<Reply>(`steps/${step.id}`, responseTo(step));
      if (verdict === "wrong") return step;
      step = next;
    }
  }
}
