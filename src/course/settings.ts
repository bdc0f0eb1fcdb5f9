import { z } from "zod";
import { TutorError } from "../error.ts";
import { readCost } from "./cost.ts";
import type { IntakeQuestion, TeachingSettings } from "./course.ts";
import { didYouMean } from "./names.ts";
import { policyNames } from "./policies.ts";
import { fields } from "./yaml.ts";

// Every YAML value arrives as a string. Each message follows the setting's name.

const text = z
  .string("must be text. Write it after the colon, in single quotes if it holds brackets or a colon.")
  .trim()
  .min(1, "is empty. Give it a value.");
const id = text.normalize().refine((value) => !value.includes("/"), 'cannot hold "/". Use "-" instead.');
const listed = "must be a list, such as [first, second].";
const names = z.preprocess(
  (value) => (typeof value === "string" ? value.split(",") : value),
  z.array(text.normalize(), listed),
);
const distinct = (values: string[]): boolean => new Set(values).size === values.length;

const number = (range: string, holds: (value: number) => boolean): z.ZodType<number> =>
  text
    .transform(Number)
    .refine(
      (value) => Number.isFinite(value) && holds(value),
      `must be a number ${range}, with a decimal point, such as 0.1.`,
    );

const oneOf = <Name extends string>(known: readonly Name[]): z.ZodType<Name> =>
  text.toLowerCase().pipe(
    z.custom<Name>((value) => known.includes(value as Name), {
      error: ({ input }) => `must be one of: ${known.join(", ")}. ${didYouMean(String(input), known, "")}`.trim(),
    }),
  );

const chance = number("from 0 to below 1", (value) => value >= 0 && value < 1);

const count = (least: number): z.ZodType<number> =>
  text
    .transform(Number)
    .refine((value) => Number.isInteger(value) && value >= least, `must be a whole number from ${least} up.`);

const isYes = (value: unknown): boolean => typeof value === "string" && /^(yes|true)$/i.test(value);

const yesOrNo = text.regex(/^(yes|no|true|false)$/i, "must be yes or no.").transform(isYes);

const cost = text
  .transform(readCost)
  .refine(
    (value) => value >= 0 && value <= 1,
    'must say what time is worth, in points out of 100, such as "3 points per 10 minutes". A number from 0 to 1 is the share of the score that a minute is worth.',
  );

export const groupsSchema = z.union([z.literal("learned"), names], 'must be "learned", or a list of intake questions.');

export const teachingSchema: z.ZodType<TeachingSettings> = fields({
  policy: oneOf(policyNames).optional(),
  guess: chance.optional(),
  slip: chance.optional(),
  cost: cost.optional(),
  D: number("above 0", (value) => value > 0).optional(),
  delta: number("above 0 and below 1", (value) => value > 0 && value < 1).optional(),
  patience: number("from 2 up", (value) => value >= 2).optional(),
  placement: yesOrNo.optional(),
  alpha: number("above 0, up to 1", (value) => value > 0 && value <= 1).optional(),
  exploration: oneOf(["boltzmann", "e-greedy"]).optional(),
  greed: number("from 0 to 1", (value) => value >= 0 && value <= 1).optional(),
  temperature: number("above 0", (value) => value > 0).optional(),
  groups: groupsSchema.optional(),
  phase: oneOf(["training", "use"]).optional(),
  actions: oneOf(["unknown", "all"]).optional(),
  step: number("above 0, up to 1", (value) => value > 0 && value <= 1).optional(),
  update: oneOf(["coarse", "refined"]).optional(),
  selection: oneOf(["adaptive", "random"]).optional(),
  cases: number("from 1 to 100", (value) => value >= 1 && value <= 100)
    .refine(Number.isInteger, "must be a whole number.")
    .optional(),
}).refine(
  ({ guess = 0, slip = 0 }) => !(guess < 1 && slip < 1) || guess + slip < 1,
  "has a guess and a slip that add up to 1 or more, so a right answer would be no sign of knowing. Lower them.",
);

/** A program's exam, diagnosis and placement settings, held to a course's rules. A bad cost would end all teaching unseen. */
export function readOptions(options: Record<string, unknown>): TeachingSettings {
  const { cost, D, delta, cases, step, update, selection, placement } = options;
  const given = Object.entries({ cost, D, delta, cases, step, update, selection, placement }).filter(
    ([, value]) => value !== undefined,
  );
  const { data, error } = teachingSchema.safeParse(
    Object.fromEntries(given.map(([name, value]) => [name, `${value}`])),
  );
  if (data) return data;
  const { path, message } = error.issues[0]!;
  throw new TutorError("invalid", `"${path.join(".")}" ${message}`);
}

export function groupsProblem({ groups = [] }: TeachingSettings, intake: IntakeQuestion[]): string | undefined {
  const ids = intake.map((question) => question.id);
  if (groups === "learned" || (Array.isArray(groups) && groups.every((name) => ids.includes(name)))) return undefined;
  const known = ids.join(", ") || "this course has none";
  return `groups is "${groups}", but must be "learned" or a list of intake questions (${known}).`;
}

function isLanguageTag(tag: string): boolean {
  try {
    return new Intl.Locale(tag).language.length <= 3;
  } catch {
    return false;
  }
}

const languageTag = text.refine(isLanguageTag, "must be a language tag, such as en, de or pt-BR.");

const intakeQuestion = fields({
  id,
  ask: text,
  choices: names.refine(
    (choices) => choices.length > 1 && distinct(choices),
    "must list two or more different answers.",
  ),
});

/** course.yaml */
export const courseSchema = fields({
  title: text.optional(),
  language: languageTag.optional(),
  screens: languageTag.optional(),
  description: text.optional(),
  credit: text.optional(),
  kinds: names
    .refine(
      (kinds) => kinds.every((kind) => !/[:{}]|^(check|exam|step)$/i.test(kind)),
      "must be plain words other than Check, Exam and Step.",
    )
    .optional(),
  intake: z
    .array(intakeQuestion, 'must be a list of questions, each starting with "- id:".')
    .refine(
      (questions) => distinct(questions.map((question) => question.id)),
      "uses one id twice. Give each question its own.",
    )
    .optional(),
  teaching: teachingSchema.optional(),
});

const described = { id: id.optional(), title: text.optional() };

const examRules = fields({
  questions: count(1).optional(),
  minutes: number("above 0, up to 10000", (value) => value > 0 && value <= 10_000).optional(),
  retakes: count(0).optional(),
  solutions: oneOf(["at-once", "when-released"]).optional(),
});

/** An empty setting counts as absent, but whoever writes a bare `exam:` wants an exam. */
function withBareExam(settings: unknown): unknown {
  const { exam } = settings as { exam?: unknown };
  return exam === "" || exam === null ? { ...(settings as object), exam: "yes" } : settings;
}

const taught = {
  ...described,
  requires: names.optional(),
  teaching: teachingSchema.optional(),
  exam: z.preprocess((value) => (isYes(value) ? {} : value), examRules).optional(),
  materials: fields({ least: count(0).optional(), most: count(0).optional() }).optional(),
};

/** The front matter of an index.md. What it shares with a topic's is for the folder's exam. */
export const folderSchema = z.preprocess(withBareExam, fields({ ...taught, description: text.optional() }));

/** The front matter of a topic. */
export const topicSchema = z.preprocess(
  withBareExam,
  fields({
    ...taught,
    diagnosis: text.optional(),
    causes: oneOf(["one", "many"]).optional(),
    hypotheses: names.optional(),
    findings: names.optional(),
    wording: z
      .record(z.string(), text.normalize(), 'must be lines of the form "Variable: words" or "Variable=state: words".')
      .optional(),
  }),
);
