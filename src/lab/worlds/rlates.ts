import type { Task } from "../../course/course.ts";
import { type Random, shuffled } from "../../teaching/random.ts";
import type { World } from "../world.ts";
import { draftCourse, type TaskDraft, type TopicDraft, TYPED } from "./draft-course.ts";
import { createPupil } from "./pupil.ts";

// The course and the learners of Iglesias, Martínez, Aler and Fernández (2009). The tree of topics is ours.

export const PREREQUISITES = new Map([
  ["entity", []],
  ["attribute", ["entity"]],
  ["key", ["attribute"]],
  ["relationship", ["entity"]],
  ["degree", ["relationship"]],
  ["cardinality", ["degree"]],
  ["weak-entity", ["key", "cardinality"]],
  ["generalisation", ["attribute", "relationship"]],
]);

export const KINDS = ["definition", "introduction", "exercise"] as const;
export const FORMATS = ["text", "image"] as const;

/** A task teaches with the chance of its kind times that of its format. */
export type Tastes = Record<string, number>;

export const CLUSTERS: Record<1 | 2 | 3, Tastes> = {
  1: { definition: 1, introduction: 0, exercise: 0, image: 1, text: 0 },
  2: { definition: 0.25, introduction: 0, exercise: 0.75, image: 1, text: 0 },
  3: { definition: 0.25, introduction: 0.25, exercise: 0.5, image: 0.75, text: 0.25 },
};

/** So a check counts as a quarter of a page. */
const PAGE_MINUTES = 4;

export const byTaste = (tastes: Tastes, { kind, format }: Task): number => tastes[kind]! * tastes[format]!;
export const trueNeeds = (topic: string): string[] => PREREQUISITES.get(topic)!;

/** The 8 topics and 52 tasks. Hidden prerequisites are not declared, and cannot be read from the order. */
export function paperTopics(prerequisites: "declared" | "hidden", random: Random): TopicDraft[] {
  const six = KINDS.flatMap((kind) => FORMATS.map((format): TaskDraft => ({ kind, format, minutes: PAGE_MINUTES })));
  const topics = [...PREREQUISITES].map(([id, requires], index) => ({
    id,
    requires: prerequisites === "declared" ? requires : [],
    tasks: index < 4 ? [...six, six[4]!] : six,
    checks: 30,
  }));
  return prerequisites === "declared" ? topics : shuffled(topics, random);
}

export interface PaperSetting {
  cluster: 1 | 2 | 3;
  prerequisites: "declared" | "hidden";
  /** The paper's second reading: each learner learns from one kind in one format alone, drawn by the same chances. */
  fixedTypes?: boolean;
}

/** Tests are exact. */
export function paperWorld({ cluster, prerequisites, fixedTypes }: PaperSetting, random: Random): World {
  return {
    course: draftCourse(paperTopics(prerequisites, random), TYPED),
    atOnce: 1,
    mostMinutes: 10_000,
    enrol(own) {
      const tastes = fixedTypes ? drawType(CLUSTERS[cluster], own) : CLUSTERS[cluster];
      const teaches = (task: Task): number => byTaste(tastes, task);
      return createPupil({ teaches, needs: trueNeeds, guess: () => 0, slip: () => 0, recall: 0 }, own);
    },
  };
}

function drawType(tastes: Tastes, random: Random): Tastes {
  const only = (names: readonly string[]): [string, number][] => {
    let left = random();
    const drawn = names.find((name) => {
      left -= tastes[name]!;
      return left < 0;
    });
    return names.map((name) => [name, Number(name === drawn)]);
  };
  return Object.fromEntries([...only(KINDS), ...only(FORMATS)]);
}
