import { z } from "zod";
import { TutorError } from "../error.ts";
import type { ClassModel, Classroom } from "./classroom.ts";
import { restoreTallies, savedTallySchema, saveTallies } from "./diagnosis/saved.ts";
import { restoreExams, savedExamSchema, saveExams } from "./exam/saved.ts";
import { conditionsOf, groupKey } from "./mastery/q-learning/groups.ts";
import { type QTables, stateKey, tableOf, unknownIn } from "./mastery/q-learning/tables.ts";
import { MOST_DEPTH, type Tree } from "./mastery/q-learning/tree.ts";
import { createPlacementModel } from "./placement/model.ts";
import { list, name } from "./saved-values.ts";
import { share } from "./shapes.ts";

// A class model as JSON, which names no learner. Logs hold these too, so every later release must read them.

const FORMAT = "tutorloop-model";
const VERSION = 1;

function treeSchema(depth: number): z.ZodType<Tree> {
  const tree = depth > 1 ? treeSchema(depth - 1) : z.never(`a tree has at most ${MOST_DEPTH} levels`);
  return z.object({ attribute: name, branches: list(z.object({ value: name, tree: tree.optional() }), 100) });
}

const modelFileSchema = z.object({
  format: z.literal(FORMAT),
  version: z.literal(VERSION),
  course: z.object({ title: z.string(), topics: list(name) }),
  learners: z.enum(["real", "simulated"]),
  weights: list(z.object({ name, mean: z.number().min(-100).max(100), variance: z.number().min(0).max(100) })),
  qRows: list(
    z.object({
      group: list(z.tuple([name, name]), 100),
      unknown: list(name, 100),
      values: list(z.tuple([name, share])),
    }),
  ),
  tree: treeSchema(MOST_DEPTH).optional(),
  exams: list(savedExamSchema, 10_000).optional(),
  tallies: list(savedTallySchema, 10_000).optional(),
});

export type ModelFile = z.infer<typeof modelFileSchema>;

export function parseModelFile(json: unknown): ModelFile {
  const { data: header } = z.object({ format: z.literal(FORMAT), version: z.number() }).safeParse(json);
  if (!header)
    throw new TutorError("invalid", 'This is not a tutorloop model. Save one with "tutorloop export model".');
  if (header.version > VERSION) {
    throw new TutorError("invalid", "This model was saved by a newer tutorloop. Upgrade tutorloop to use it.");
  }
  const { data, error } = modelFileSchema.safeParse(json);
  if (data) return data;
  const { path, message } = error.issues[0]!;
  throw new TutorError("invalid", `This model is damaged at ${z.core.toDotPath(path)}: ${message}.`);
}

export function toModelFile({ syllabus, model }: Classroom, learners: ModelFile["learners"]): ModelFile {
  return {
    format: FORMAT,
    version: VERSION,
    course: { title: syllabus.course.title, topics: syllabus.plans.map(({ id }) => id) },
    learners,
    weights: [...model.weights].map(([name, weight]) => ({ name, ...weight })),
    qRows: [...model.qTables].flatMap(([group, { rows }]) =>
      [...rows].map(([state, row]) => ({ group: conditionsOf(group), unknown: unknownIn(state), values: [...row] })),
    ),
    ...(model.groups.tree && { tree: structuredClone(model.groups.tree) }),
    exams: saveExams(model.exams, syllabus),
    tallies: saveTallies(model.tallies, syllabus),
  };
}

export function fromModelFile(file: ModelFile): ClassModel {
  const qTables: QTables = new Map();
  for (const { group, unknown, values } of file.qRows) {
    tableOf(qTables, groupKey(group)).rows.set(stateKey(unknown), new Map(values));
  }
  const weights = new Map(file.weights.map(({ name, ...weight }) => [name, weight]));
  return {
    tallies: restoreTallies(file.tallies ?? []),
    weights,
    // A new class has its own first learners, and its own teacher to tell.
    openers: new Map(),
    qTables,
    placement: createPlacementModel(),
    groups: { profiles: new Map(), tree: file.tree },
    exams: restoreExams(file.exams ?? []),
  };
}
