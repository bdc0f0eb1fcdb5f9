import type { TeachingSettings } from "../course/course.ts";
import type { MasteryPolicy } from "./mastery/policy.ts";
import type { Groups } from "./mastery/q-learning/groups.ts";
import type { QTables } from "./mastery/q-learning/tables.ts";
import type { Need } from "./model/readiness.ts";
import type { Weight } from "./model/weights.ts";
import type { Plan, Syllabus } from "./syllabus.ts";

/** Raise this when a stored `ClassModel` or `Learner` no longer equals a replay of its log. */
export const ESTIMATES_VERSION = 2;

/** What the class has taught us. It names content by id, so it outlives edits of the course. */
export interface ClassModel {
  weights: Map<string, Weight>;
  /** Topic → a topic that it might need → how likely it does. */
  needs: Map<string, Map<string, Need>>;
  qTables: QTables;
  groups: Groups;
}

export interface Classroom {
  syllabus: Syllabus;
  seed: string;
  model: ClassModel;
  /** The class's own settings, which win over the course's. */
  teaching: TeachingSettings;
  /** A policy of the lab's, in place of the one that the settings name. */
  policy?: MasteryPolicy;
  /** Saves looking up the same weights by name at each step. */
  shortcuts: Map<object, Map<string, Weight[]>>;
}

export interface ClassroomOptions {
  seed: string;
  teaching?: TeachingSettings;
  model?: ClassModel;
}

export function createClassroom(syllabus: Syllabus, { seed, teaching = {}, model }: ClassroomOptions): Classroom {
  model ??= { weights: new Map(), needs: new Map(), qTables: new Map(), groups: { profiles: new Map() } };
  return { syllabus, seed, model, teaching, shortcuts: new Map() };
}

export function setting<Name extends keyof TeachingSettings>(
  room: Classroom,
  plan: Plan,
  name: Name,
): TeachingSettings[Name] {
  return room.teaching[name] ?? plan.teaching[name];
}

/** The class's weights for a piece of content, as seen by one kind of learner. */
export function weightsFor(room: Classroom, content: object, view: string, find: () => Weight[]): Weight[] {
  let views = room.shortcuts.get(content);
  if (!views) {
    views = new Map();
    room.shortcuts.set(content, views);
  }
  let weights = views.get(view);
  if (!weights) {
    weights = find();
    views.set(view, weights);
  }
  return weights;
}
