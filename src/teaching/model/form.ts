import type { Question } from "../../course/course.ts";
import type { Situation } from "../classroom.ts";
import { getOrCreate } from "../collections.ts";
import type { Plan } from "../syllabus.ts";
import { termsFor } from "./term-cache.ts";
import { belongsTo, learn, meanOf, storedWeight, type Term, termsOf } from "./weights.ts";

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
  /** The topic's own slopes, which count for both, and what each multiplies. */
  slopes: Term[];
  values: number[];
}

export const createForm = (): Form => ({ answers: 0, lately: 0, overall: 0, topics: [], questions: new Map() });

const ESTIMATE = "form";
export const isFormWeight = belongsTo(ESTIMATE);
// With wider priors, a class of a hundred bends these to explain what is really learning, and is checked for longer.
const term = termsOf(ESTIMATE, { input: 0.012, transfer: 0.025, topic: 0.02 });
const RECENT_TOPICS = 6;
/** To have just worked on another topic at all says something, as much as this surprise in it. */
const VISITED = 0.5;

/** Those that follow "gap" are left out for a new question. */
const INPUTS = ["lately", "overall", "answers", "gap", "met", "last", "rights", "wrongs", "since"];
const UNKNOWN_TERMS = INPUTS.map((name) => term("input", `unknown ${name}`));
const KNOWN_TERMS = INPUTS.map((name) => term("input", `known ${name}`));

/** `ability` and `ease` count alike in every topic already. Here a topic learns to go by them more, or less. */
export function leanOf(situation: Situation, plan: Plan, question: Question, ability: number, ease: number): Lean {
  const { form, beliefs } = situation.learner;
  const gap = form.answers - (beliefs.get(plan.id)?.lastAt ?? form.answers);
  const inputs = [form.lately, form.overall, Math.log1p(form.answers) / 3, Math.log1p(gap) / 3];
  // A fresh variant cannot be answered from memory.
  const history = question.variables ? undefined : form.questions.get(question.id);
  if (history) {
    const since = Math.log1p(form.answers - history.lastAt) / 3;
    inputs.push(1, history.lastRight ? 1 : -1, Math.log1p(history.rights), Math.log1p(history.wrongs), since);
  }
  const own = termsFor(situation.room.terms, plan.questions, "", () => [
    term("topic", `${plan.id} ability`),
    term("topic", `${plan.id} ease`),
  ]);
  const transfers = getOrCreate(situation.room.terms.transfers, plan, () => new Map<string, Term>());
  const slopes = [...own];
  const values = [ability, ease];
  for (const { id, surprise } of form.topics) {
    if (id === plan.id) continue;
    slopes.push(getOrCreate(transfers, id, () => term("transfer", `${plan.id}/${id}`)));
    values.push(VISITED + surprise);
  }
  const both = sumOf(situation, slopes, values);
  const unknown = both + sumOf(situation, UNKNOWN_TERMS, inputs);
  return { unknown, known: both + sumOf(situation, KNOWN_TERMS, inputs), inputs, slopes, values };
}

function sumOf(situation: Situation, terms: Term[], values: number[]): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += values[at]! * meanOf(situation, terms[at]!);
  return sum;
}

/** `byUnknown` and `byKnown` are the derivatives of the answer's chance, `likely`, by the two logits. */
export function learnForm(situation: Situation, lean: Lean, byUnknown: number, byKnown: number, likely: number): void {
  lean.inputs.forEach((value, index) => {
    learn(storedWeight(situation, UNKNOWN_TERMS[index]!), value * byUnknown, likely);
    learn(storedWeight(situation, KNOWN_TERMS[index]!), value * byKnown, likely);
  });
  lean.values.forEach((value, index) => {
    learn(storedWeight(situation, lean.slopes[index]!), value * (byUnknown + byKnown), likely);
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
  const history = getOrCreate(form.questions, id, newHistory);
  if (right) history.rights++;
  else history.wrongs++;
  history.lastRight = right;
  history.lastAt = form.answers;
}

const newHistory = (): History => ({ rights: 0, wrongs: 0, lastRight: false, lastAt: 0 });
