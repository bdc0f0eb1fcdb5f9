import type { Question, Task } from "../course/course.ts";
import type { Renderer } from "../course/render.ts";
import { grade, inputOf } from "../grading/grade.ts";
import type { Answer, GradeOptions, Key } from "../grading/key.ts";
import { MAX_OPEN_LENGTH } from "../grading/open.ts";
import { seededRandom, shuffled } from "./random.ts";
import type { PlacedQuestion, Plan } from "./syllabus.ts";
import type { Content, Control, QuestionView, SourceView, StepBody } from "./views.ts";

/** Turns one topic's Markdown into what one learner is sent. */
export interface Pen {
  block(text: string): Content;
  inline(text: string): Content;
  learner: string;
}

export function penFor(renderer: Renderer | undefined, topic: string, learner: string): Pen {
  return {
    block: (text) => (renderer ? { text, html: renderer.block(text, topic) } : { text }),
    inline: (text) => (renderer ? { text, html: renderer.inline(text, topic) } : { text }),
    learner,
  };
}

/** A page of the tutor's own, which is no material. */
export function notice({ id, title }: Plan, kind: string, text: string, pen: Pen): StepBody<"page">["task"] {
  return {
    id: `${id}/(${kind})`,
    topic: id,
    title,
    kind,
    format: "text",
    minutes: 0,
    worked: false,
    ...pen.block(text),
  };
}

export function viewAsked(
  { question, exercise, index, sources }: PlacedQuestion,
  pen: Pen,
): Omit<QuestionView, "hints" | "triesLeft"> {
  const parts = exercise?.questions.length ?? 1;
  const title = question.title || exercise?.title || "";
  const { credit } = exercise ?? question;
  return {
    id: question.id,
    topic: question.topic,
    title,
    titleHtml: pen.inline(title).html,
    ...pen.block(question.text),
    ...control(question.key, question, pen),
    context: exercise?.text ? pen.block(exercise.text) : undefined,
    part: parts > 1 ? { number: index + 1, of: parts } : undefined,
    sources: viewSources(sources, pen),
    credit: credit === undefined ? undefined : pen.inline(credit),
  };
}

/** A task's own words, without its questions. */
export function viewProse({ id, title, text, credit }: Task, pen: Pen): SourceView {
  return {
    id,
    title,
    titleHtml: pen.inline(title).html,
    ...pen.block(text),
    credit: credit === undefined ? undefined : pen.inline(credit),
  };
}

export const viewSources = (sources: Task[], pen: Pen): SourceView[] | undefined =>
  sources.length > 0 ? sources.map((source) => viewProse(source, pen)) : undefined;

const NAMES_A_POSITION = /\b(of )?the above\b|^\(?[A-H]\)?$/i;

/** Each learner gets the options in an order of their own, which stays put between tries. */
export function control(key: Key, question: Question, pen: Pen): Control {
  if (key.type === "open") return { input: "open", maxLength: MAX_OPEN_LENGTH };
  if (key.type !== "choice") return { input: inputOf(key) };
  const byPosition = key.shuffle === false || key.options.some(({ text }) => NAMES_A_POSITION.test(text));
  const options = byPosition ? key.options : shuffled(key.options, seededRandom(`${pen.learner} ${question.id}`));
  return { input: key.select, options: options.map(({ id, text }) => ({ id, ...pen.inline(text) })) };
}

export function feedbackOn(key: Key, answer: Answer, options: GradeOptions): string[] {
  if (key.type === "open") return [];
  if (key.type === "typed") {
    const matched = key.wrong && grade(key, answer, options).matched;
    return matched ? [matched.feedback] : [];
  }
  const chosen = [answer].flat();
  return key.options.flatMap(({ id, feedback }) => (feedback && chosen.includes(id) ? [feedback] : []));
}
