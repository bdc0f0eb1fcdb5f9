import { z } from "zod";
import { count, distinct, id, isYes, names, number, oneOf, text } from "./setting-values.ts";
import { teachingSchema } from "./teaching-settings.ts";
import { fields } from "./yaml.ts";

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
