import type { Question } from "../../course/course.ts";
import { type Situation, termsFor } from "../classroom.ts";
import type { Plan } from "../syllabus.ts";
import { learn, storedWeight, type Term, termsOf, weightOf } from "./weights.ts";

// What a learner's recent answers say about the next one, beyond what they know: a good or a bad day, a question met
// before, a related topic that went well. The class learns how much each counts. The number of answers on the topic
// itself is left out: it predicts a little, but takes the place of learning.

export interface Form {
  answers: number;
  /** Running means, over few answers and over many, of how much better than foreseen they were. */
  lately: number;
  overall: number;
  /** The same for each of the topics answered last, the latest first. */
  topics: { id: string; surprise: number }[];
  questions: Map<string, History>;
}

interface History {
  rights: number;
  wrongs: number;
  lastRight: boolean;
  /** By the count of answers. */
  lastAt: number;
}

/** What form adds to the logits of a right answer from those who do not know, and from those who do. */
export interface Lean {
  unknown: number;
  known: number;
  inputs: number[];
  transfers: Term[];
  surprises: number[];
}

export const createForm = (): Form => ({ answers: 0, lately: 0, overall: 0, topics: [], questions: new Map() });

const term = termsOf("form", { input: 0.07, transfer: 0.04 });
const RECENT_TOPICS = 8;

/** Those that follow "gap" are left out for a new question. */
const INPUTS = ["lately", "overall", "answers", "gap", "met", "last", "rights", "wrongs", "since"];
const UNKNOWN_TERMS = INPUTS.map((name) => term("input", `unknown ${name}`));
const KNOWN_TERMS = INPUTS.map((name) => term("input", `known ${name}`));

export function leanOf(situation: Situation, plan: Plan, question: Question): Lean {
  const { form, beliefs } = situation.learner;
  const gap = form.answers - (beliefs.get(plan.id)?.lastAt ?? form.answers);
  const inputs = [form.lately, form.overall, Math.log1p(form.answers) / 3, Math.log1p(gap) / 3];
  const history = form.questions.get(question.id);
  if (history) {
    const since = Math.log1p(form.answers - history.lastAt) / 3;
    inputs.push(1, history.lastRight ? 1 : -1, Math.log1p(history.rights), Math.log1p(history.wrongs), since);
  }
  const transfers: Term[] = [];
  const surprises: number[] = [];
  for (const { id, surprise } of form.topics) {
    if (id === plan.id) continue;
    transfers.push(termsFor(situation.room, plan.questions, id, () => [term("transfer", `${plan.id}/${id}`)])[0]!);
    surprises.push(surprise);
  }
  const transfer = sumOf(situation, transfers, surprises);
  const unknown = transfer + sumOf(situation, UNKNOWN_TERMS, inputs);
  return { unknown, known: transfer + sumOf(situation, KNOWN_TERMS, inputs), inputs, transfers, surprises };
}

function sumOf(situation: Situation, terms: Term[], values: number[]): number {
  return values.reduce((sum, value, index) => sum + value * (weightOf(situation, terms[index]!)?.mean ?? 0), 0);
}

/** `byUnknown` and `byKnown` are the derivatives of the answer's chance, `likely`, by the two logits. */
export function learnForm(situation: Situation, lean: Lean, byUnknown: number, byKnown: number, likely: number): void {
  lean.inputs.forEach((value, index) => {
    learn(storedWeight(situation, UNKNOWN_TERMS[index]!), value * byUnknown, likely);
    learn(storedWeight(situation, KNOWN_TERMS[index]!), value * byKnown, likely);
  });
  lean.surprises.forEach((value, index) => {
    learn(storedWeight(situation, lean.transfers[index]!), value * (byUnknown + byKnown), likely);
  });
}

export function updateForm(form: Form, { id, topic }: Question, right: boolean, foreseen: number): void {
  const surprise = Number(right) - foreseen;
  form.answers++;
  form.lately = 0.7 * form.lately + 0.6 * surprise;
  form.overall = 0.95 * form.overall + 0.25 * surprise;
  if (form.topics[0]?.id !== topic) {
    const recent = form.topics.find((other) => other.id === topic) ?? { id: topic, surprise: 0 };
    form.topics = [recent, ...form.topics.filter((other) => other !== recent).slice(0, RECENT_TOPICS)];
  }
  form.topics[0]!.surprise = 0.5 * form.topics[0]!.surprise + surprise;
  const { rights = 0, wrongs = 0 } = form.questions.get(id) ?? {};
  form.questions.set(id, {
    rights: rights + Number(right),
    wrongs: wrongs + Number(!right),
    lastRight: right,
    lastAt: form.answers,
  });
}
