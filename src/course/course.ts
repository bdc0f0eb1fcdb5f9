import type { Key } from "../grading/key.ts";
import type { CauseTable, Domain } from "../inference/domain.ts";

/** A course's files, by their paths from its folder, with `/` between the parts. */
export type CourseFiles = Map<string, Uint8Array>;

/** A whole course as plain JSON data. All prose is Markdown, with comments removed. */
export interface Course {
  title: string;
  /** The language that it is written in. */
  language: string;
  /** The language tag of learners' screens: `screens:`, or else `language`. It may be one that has no strings. */
  screens: string;
  description: string;
  /** Whose work this is, and under which licence. */
  credit?: string;
  intake: IntakeQuestion[];
  /** Parents come before their children. */
  folders: Folder[];
  /** In the author's order. */
  topics: Topic[];
  /** Each figure, recording or captions file that the prose uses: its path from the course's folder → its stored name (hash.extension). */
  media: Record<string, string>;
}

export interface IntakeQuestion {
  id: string;
  ask: string;
  choices: string[];
}

export interface Folder {
  id: string;
  title: string;
  description: string;
  parent?: string;
}

export type Goal = "mastery" | "exam" | "diagnosis";

export interface Topic {
  id: string;
  title: string;
  /** Its path from the course's folder; media paths in its prose are relative to this. */
  file: string;
  folder?: string;
  goal: Goal;
  /** Topic ids. */
  requires: string[];
  /** The course's settings, with this topic's own laid over them. */
  teaching: TeachingSettings;
  tasks: Task[];
  checks: Question[];
  /** Its `## Exam` questions. */
  exam: Question[];
  /** Present where the topic has an exam of its own. A folder's exam is a topic too, whose file is the index.md. */
  examRules?: ExamRules;
  /** How many materials a learner sees before that exam. */
  materials?: { least?: number; most?: number };
  /** The folder's exam that takes its `## Exam` questions and, if its goal is `exam`, its tasks as well. */
  partOf?: string;
  /** Present where the goal is diagnosis. */
  diagnosis?: Domain;
  /** The front matter that `diagnosis` was read by. */
  diagnosisSettings?: DiagnosisSettings;
}

export interface DiagnosisSettings {
  /** The path of a table or a network, from the topic. */
  diagnosis?: string;
  causes?: CauseTable["causes"];
  hypotheses?: string[];
  findings?: string[];
  wording?: Record<string, string>;
}

export interface ExamRules {
  /** How many to draw from the pool; by default, all. */
  questions?: number;
  /** The time limit. */
  minutes?: number;
  /** Sittings allowed after the first. */
  retakes: number;
  solutions: "at-once" | "when-released";
}

export interface TeachingSettings {
  policy?: string;
  guess?: number;
  slip?: number;
  /** The share of an exam's score that a minute is worth. */
  cost?: number;
  /** Best-first explores a case until it has been tried D·ln(learners / delta) times. */
  D?: number;
  delta?: number;
  /** After this many misses a topic is set aside, and the teacher is told. */
  patience?: number;
  /** False if no placement check may skip the topic. */
  placement?: boolean;
  /** Q-learning's learning rate. */
  alpha?: number;
  exploration?: "boltzmann" | "e-greedy";
  /** e-greedy's chance of taking the best action. */
  greed?: number;
  /** Boltzmann's τ. */
  temperature?: number;
  /** Q-learning keeps a table for each group: by the answers to these intake questions, or by a tree that it learns. */
  groups?: "learned" | string[];
  /** Holds Q-learning in one phase. Otherwise it moves from training to use once it has converged. */
  phase?: "training" | "use";
  /** With `all`, Q-learning may show tasks of known topics too. */
  actions?: "unknown" | "all";
  /** How far fixed-step moves a weight. */
  step?: number;
  update?: "coarse" | "refined";
  /** How fixed-step picks its cases. */
  selection?: "adaptive" | "random";
  /** The most probing cases in a diagnosis topic. */
  cases?: number;
}

export type Format = "text" | "image" | "audio" | "video";

/** Something to show. With questions, it is an exercise; without, a page. */
export interface Task {
  /** `topic/name` */
  id: string;
  /** Its `{#name}`, where that looks like an ordinal (`exercise-2`) but was written out, and so can be trusted. */
  pinned?: string;
  topic: string;
  title: string;
  /** Lower case: definition, introduction, example, exercise, page, or one of the course's own. */
  kind: string;
  format: Format;
  /** Covers the questions too. */
  minutes: number;
  /** A page's prose, or what stands above an exercise's first `### Step`. */
  text: string;
  /** One for each step. A lone question has the task's id and holds all of its prose; steps are `topic/name/step`. */
  questions: Question[];
  /** Every learner is shown it before the exam, or before the topic is complete. */
  required?: true;
  /** The ids of the tasks that a learner must have gone through first. */
  after?: string[];
  /** The ids of the pages, of the same topic, that stay in view beside it. */
  with?: string[];
  credit?: string;
}

export interface Question {
  id: string;
  /** As on a task. */
  pinned?: string;
  topic: string;
  title: string;
  text: string;
  key: Key;
  hints: Hint[];
  solution?: string;
  /**
   * Its `Let:` lines, in order. The steps of an exercise all hold the same ones.
   * - `a = 2 to 9`, `a = 0.5 to 3 step 0.25`, `a = 1 to 10 decimals 2`: a range, whose ends may be formulas
   * - `a = one of 2; 3; 5`, `metal, density = one of iron, 7.9; gold, 19.3`: a list, and rows that are drawn together
   * - `c = round(sqrt(a^2 + b^2), 2)`: a derived value; `a != b and c > 1`: a condition
   *
   * Then `{{a}}`, `{{a * b}}`, `{{a / b : 2 decimals}}` or `{{a / b : 3 figures}}` may stand in any of its texts and
   * keys: `Answer: {{a * b}} ± 1%`. Names are letters, digits and `_`. Formulas have `+ - * / % ^`, comparisons, `and`,
   * `or`, `pi`, `e` and the functions in grading/math/functions.ts, where `ln` and `log` are both natural.
   */
  variables?: string[];
  /** Only on exam questions; 1 unless given. */
  points?: number;
  /** Only on checks: the ids of the topic's tasks that a learner must have gone through first. */
  after?: string[];
  /** Only on checks and exam questions: the ids of the topic's pages that stay in view beside it. */
  with?: string[];
  /** Only on checks and exam questions; an exercise's is on its task. */
  credit?: string;
}

export interface Hint {
  text: string;
  /** With a key, the hint is a sub-question. */
  key?: Key;
}
