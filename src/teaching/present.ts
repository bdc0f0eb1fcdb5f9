import type { Hint, Question, Task } from "../course/course.ts";
import type { Renderer } from "../course/render.ts";
import { answerText, inputOf } from "../grading/grade.ts";
import type { Answer, Key } from "../grading/key.ts";
import type { Issued, QuestionMove, Responded } from "./events.ts";
import { closesQuestion, gradeResponse, leavesStepOpen, requestsAt, triesAllowed } from "./judge.ts";
import { seededRandom, shuffled } from "./random.ts";
import type { Syllabus } from "./syllabus.ts";
import type { Content, Control, HintView, QuestionView, Reply, Step, TaskSummary, WorkedPart } from "./views.ts";

// Views are made from logged facts alone, so the same request gets the same reply for ever.

/** Turns one topic's Markdown into what one learner is sent. */
interface Pen {
  block(text: string): Content;
  inline(text: string): Content;
  learner: string;
}

function penFor(renderer: Renderer | undefined, topic: string, learner: string): Pen {
  return {
    block: (text) => (renderer ? { text, html: renderer.block(text, topic) } : { text }),
    inline: (text) => (renderer ? { text, html: renderer.inline(text, topic) } : { text }),
    learner,
  };
}

export function viewStep(shown: Syllabus, issued: Issued, renderer?: Renderer): Step {
  const { step: id, move, progress } = issued;
  if (move.type === "intake") return { type: "intake", id, progress, questions: shown.course.intake };
  if (move.type === "done") return { type: "done", id, progress, reason: move.reason };

  const pen = penFor(renderer, move.topic, issued.learner);
  const topic = { id: move.topic, title: shown.topics.get(move.topic)!.title };
  const can = requestsAt(shown, move);
  if (move.type === "offer") {
    const options = move.options.map((option) => ({ ...option, ...summarise(shown.tasks.get(option.task)!, pen) }));
    return { type: "offer", id, progress, topic, can, options, suggested: move.suggested };
  }
  if (move.type === "question") {
    return {
      type: "question",
      id,
      progress,
      topic,
      can,
      purpose: move.purpose,
      question: viewQuestion(shown, move, pen),
    };
  }
  const task = shown.tasks.get(move.task)!;
  const body = pen.block(task.text);
  const parts = move.worked ? task.questions.map((question) => workedPart(question, pen)) : undefined;
  const credit = task.credit === undefined ? undefined : pen.inline(task.credit);
  const page = { id: task.id, ...summarise(task, pen), ...body, worked: move.worked ?? false, parts, credit };
  return { type: "page", id, progress, topic, can, task: page };
}

export function viewReply(
  shown: Syllabus,
  answered: Issued,
  responded: Responded,
  next: Step,
  renderer?: Renderer,
): Reply {
  const { move } = answered;
  const { response, verdict, locale } = responded;
  if (move.type !== "question" || !verdict) return { next };
  if (leavesStepOpen(responded)) return { verdict, tip: gradeResponse(shown, move, response, locale)?.tip, next };

  const pen = penFor(renderer, move.topic, answered.learner);
  const { question } = shown.questions.get(move.question)!;
  const key = response.hintAnswer === undefined ? question.key : question.hints[move.hints - 1]!.key!;
  const reply: Reply = { verdict, next };
  const notes = feedbackOn(key, response.answer ?? response.hintAnswer ?? []);
  if (notes.length > 0) reply.feedback = notes.map(pen.block);
  if (closesQuestion(move, question, responded)) {
    reply.review = {
      answer: pen.block(answerText(question.key)),
      solution: question.solution === undefined ? undefined : pen.block(question.solution),
      hints: question.hints.map((hint) => closedHint(hint, pen)),
    };
  }
  return reply;
}

function summarise({ title, topic, kind, format, minutes }: Task, pen: Pen): TaskSummary {
  return { title, titleHtml: pen.inline(title).html, topic, kind, format, minutes };
}

function viewQuestion(shown: Syllabus, move: QuestionMove, pen: Pen): QuestionView {
  const { question, exercise, index } = shown.questions.get(move.question)!;
  const hints = question.hints.slice(0, move.hints).map((hint, at) => {
    const open = hint.key && at === move.hints - 1 && !move.hintSolved;
    return open ? { ...pen.block(hint.text), ask: control(hint.key!, question, pen) } : closedHint(hint, pen);
  });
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
    hints,
    triesLeft: Math.max(1, triesAllowed(move, question) - move.misses),
    credit: credit === undefined ? undefined : pen.inline(credit),
  };
}

const NAMES_A_POSITION = /\b(of )?the above\b|^\(?[A-H]\)?$/i;

/** Each learner gets the options in an order of their own, which stays put between tries. */
function control(key: Key, question: Question, pen: Pen): Control {
  if (key.type !== "choice") return { input: inputOf(key) };
  const byPosition = key.options.some(({ text }) => NAMES_A_POSITION.test(text));
  const options = byPosition ? key.options : shuffled(key.options, seededRandom(`${pen.learner} ${question.id}`));
  return { input: key.select, options: options.map(({ id, text }) => ({ id, ...pen.inline(text) })) };
}

function closedHint({ text, key }: Hint, pen: Pen): HintView {
  return { ...pen.block(text), answer: key && pen.block(answerText(key)) };
}

function feedbackOn(key: Key, answer: Answer): string[] {
  if (key.type !== "choice") return [];
  const chosen = [answer].flat();
  return key.options.flatMap(({ id, feedback }) => (feedback && chosen.includes(id) ? [feedback] : []));
}

function workedPart({ text, key, hints, solution }: Question, pen: Pen): WorkedPart {
  return {
    ...pen.block(text),
    options: key.type === "choice" ? key.options.map((option) => pen.inline(option.text)) : undefined,
    hints: solution === undefined ? hints.map((hint) => closedHint(hint, pen)) : [],
    solution: solution === undefined ? undefined : pen.block(solution),
    answer: pen.block(answerText(key)),
  };
}
