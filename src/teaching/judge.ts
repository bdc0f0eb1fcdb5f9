import type { Question } from "../course/course.ts";
import { TutorError } from "../error.ts";
import { grade } from "../grading/grade.ts";
import type { Grade } from "../grading/key.ts";
import type { Issued, Move, QuestionMove, Responded } from "./events.ts";
import type { LearnerResponse } from "./response.ts";
import type { Syllabus } from "./syllabus.ts";

export type Request = "hint" | "example" | "test";

/** Checks that a response suits its step, and grades it against the course version that the step showed. */
export function judge(
  shown: Syllabus,
  step: Issued,
  response: LearnerResponse,
  { locale, at }: { locale: string; at: number },
): Responded {
  const { move } = step;
  checkSuits(shown, move, response);
  const event: Responded = { type: "responded", learner: step.learner, at, step: step.step, response, locale };
  const verdict = response.skip ? "skipped" : gradeResponse(shown, move, response, locale)?.verdict;
  if (verdict) event.verdict = verdict;
  return event;
}

export const leavesStepOpen = ({ verdict }: Responded): boolean => verdict === "unreadable" || verdict === "wrong-form";

export function gradeResponse(
  shown: Syllabus,
  move: Move,
  response: LearnerResponse,
  locale: string,
): Grade | undefined {
  if (move.type !== "question") return undefined;
  const { question, prompt } = shown.questions.get(move.question)!;
  if (response.answer !== undefined) return grade(question.key, response.answer, { locale, prompt });
  if (response.hintAnswer === undefined) return undefined;
  const hint = question.hints[move.hints - 1]!;
  return grade(hint.key!, response.hintAnswer, { locale, prompt: `${prompt}\n\n${hint.text}` });
}

/** A check gets one try. An exercise gets more, but never so many that only one option is left. */
export function triesAllowed({ purpose }: QuestionMove, { key }: Question): number {
  if (purpose !== "exercise") return 1;
  return key.type === "choice" && key.select === "one" ? Math.max(1, Math.min(2, key.options.length - 1)) : 3;
}

export function closesQuestion(move: QuestionMove, question: Question, { response, verdict }: Responded): boolean {
  if (response.skip) return true;
  if (response.answer === undefined) return false;
  return verdict === "right" || (verdict === "wrong" && move.misses + 1 >= triesAllowed(move, question));
}

export function requestsAt(syllabus: Syllabus, move: Move): Request[] {
  if (move.type === "intake" || move.type === "done") return [];
  const plan = syllabus.topics.get(move.topic)!;
  const requests: Request[] = [];
  const asked = move.type === "question" ? syllabus.questions.get(move.question)! : undefined;
  const inView = move.type === "page" ? move.task : asked?.exercise?.id;
  if (move.type === "question" && move.hints < asked!.question.hints.length) requests.push("hint");
  if (plan.tasks.some((task) => task.id !== inView)) requests.push("example");
  if (!asked && plan.questions.length > 0) requests.push("test");
  return requests;
}

const USUAL_FIELDS: Record<Move["type"], (keyof LearnerResponse | "{}")[]> = {
  intake: ["answers"],
  offer: ["task", "topic"],
  page: ["{}", "topic"],
  question: ["answer", "skip", "topic"],
  done: ["{}", "topic"],
};

function checkSuits(shown: Syllabus, move: Move, response: LearnerResponse): void {
  const fields = Object.keys(response) as (keyof LearnerResponse)[];
  if (fields.length > 1) throw new TutorError("invalid", `Send one thing at a time, not ${fields.join(" and ")}.`);
  const field = fields[0] ?? "{}";
  if (!USUAL_FIELDS[move.type].includes(field)) {
    const others = [...requestsAt(shown, move), ...(hasOpenSubQuestion(shown, move) ? ["hintAnswer"] : [])];
    const allowed = [...USUAL_FIELDS[move.type], ...others];
    if (!allowed.includes(field)) {
      throw new TutorError(
        "invalid",
        `This ${move.type} step does not take ${field}. It takes: ${allowed.join(", ")}.`,
      );
    }
  }
  if (move.type === "offer" && field === "task" && !move.options.some(({ task }) => task === response.task)) {
    throw new TutorError("invalid", `"${response.task}" is not among this step's options.`);
  }
  if (move.type === "done" && move.reason === "complete" && field === "{}") {
    throw new TutorError("invalid", "The course is complete. To practise, send a topic.");
  }
  for (const [id, choice] of Object.entries(response.answers ?? {})) {
    const asked = shown.course.intake.find((question) => question.id === id);
    if (!asked) throw new TutorError("invalid", `The intake has no question "${id}".`);
    if (!asked.choices.includes(choice)) {
      throw new TutorError("invalid", `"${choice}" is not a choice for "${id}". Choose: ${asked.choices.join(", ")}.`);
    }
  }
}

function hasOpenSubQuestion(shown: Syllabus, move: Move): boolean {
  if (move.type !== "question" || move.hintSolved) return false;
  return shown.questions.get(move.question)!.question.hints[move.hints - 1]?.key !== undefined;
}
