import { TutorError } from "../error.ts";
import { grade } from "../grading/grade.ts";
import type { Grade } from "../grading/key.ts";
import { isCommon } from "./comparison/common.ts";
import { isDetour, isDetourQuestion } from "./detours/detour.ts";
import { judgeRanking } from "./diagnosis/cases.ts";
import type { ExamQuestionMove, Issued, Move, Responded } from "./events.ts";
import { goalOf } from "./goals.ts";
import type { LearnerResponse } from "./response.ts";
import type { Syllabus } from "./syllabus.ts";
import { shownIn } from "./variants.ts";
import type { Request } from "./views.ts";

/** Checks that a response suits its step, and grades it against the course version that the step showed. */
export function judge(
  shown: Syllabus,
  step: Issued,
  response: LearnerResponse,
  { locale, at }: { locale: string; at: number },
): Responded {
  const { move } = step;
  checkSuits(shown, step, response);
  const event: Responded = { type: "responded", learner: step.learner, at, step: step.step, response, locale };
  const { verdict, credit } = verdictOn(shown, move, response, locale) ?? {};
  if (credit) event.credit = credit;
  // "The right value, but in the wrong form" would give an exam's answer away.
  if (verdict) event.verdict = verdict === "wrong-form" && move.type === "exam-question" ? "wrong" : verdict;
  return event;
}

function verdictOn(
  shown: Syllabus,
  move: Move,
  response: LearnerResponse,
  locale: string,
): Pick<Responded, "verdict" | "credit"> | undefined {
  if (response.skip) return { verdict: "skipped" };
  if (move.type !== "case" || !response.ranking) return gradeResponse(shown, move, response, locale);
  return { verdict: judgeRanking(shown.topics.get(move.topic)!.diagnosis!, move.findings, response.ranking) };
}

export const leavesStepOpen = ({ verdict }: Responded): boolean => verdict === "unreadable" || verdict === "wrong-form";

export function gradeResponse(
  shown: Syllabus,
  move: Move,
  response: LearnerResponse,
  locale: string,
): Grade | undefined {
  if (!("question" in move)) return undefined;
  const { question, prompt } = shownIn(shown, move, move.question);
  if (response.answer !== undefined)
    return grade(question.key, response.answer, { locale, prompt, final: move.type === "exam-question" });
  if (response.hintAnswer === undefined || move.type !== "question") return undefined;
  const hint = question.hints[move.hints - 1]!;
  return grade(hint.key!, response.hintAnswer, { locale, prompt: `${prompt}\n\n${hint.text}` });
}

export function requestsAt(syllabus: Syllabus, { move, invitations, withheld = [] }: Issued): Request[] {
  if (isDetour(move)) return isDetourQuestion(move) && !isCommon(move) ? ["stop"] : [];
  const own = "topic" in move ? goalOf(syllabus.topics.get(move.topic)!).requests(syllabus, move) : [];
  const allowed = own.filter((request) => !withheld.some((other) => other === request));
  return [...allowed, ...(["placement", "review"] as const).filter((name) => invitations?.[name])];
}

const USUAL_FIELDS: Record<Move["type"], (keyof LearnerResponse | "{}")[]> = {
  intake: ["answers"],
  offer: ["task", "topic"],
  page: ["{}", "topic"],
  question: ["answer", "skip", "topic"],
  "exam-start": ["{}", "topic"],
  "exam-question": ["answer", "skip", "goto"],
  "exam-result": ["{}", "topic"],
  case: ["ranking", "skip", "topic"],
  "diagnosis-result": ["{}", "topic"],
  "placement-result": ["{}", "topic"],
  "review-result": ["{}", "topic"],
  done: ["{}", "topic"],
};

function checkSuits(shown: Syllabus, step: Issued, response: LearnerResponse): void {
  const { move } = step;
  const fields = Object.keys(response) as (keyof LearnerResponse)[];
  if (move.type === "exam-question") checkExamResponse(move, response);
  else if (fields.length > 1) throw new TutorError("invalid", `Send one thing at a time, not ${fields.join(" and ")}.`);
  const field = fields[0] ?? "{}";
  if (!USUAL_FIELDS[move.type].includes(field)) {
    const others = [...requestsAt(shown, step), ...(hasOpenSubQuestion(shown, move) ? ["hintAnswer"] : [])];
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
    throw new TutorError("invalid", "The course is complete. To practise, send a topic or ask for a review.");
  }
  for (const [id, choice] of Object.entries(response.answers ?? {})) {
    const asked = shown.course.intake.find((question) => question.id === id);
    if (!asked) throw new TutorError("invalid", `The intake has no question "${id}".`);
    if (!asked.choices.includes(choice)) {
      throw new TutorError("invalid", `"${choice}" is not a choice for "${id}". Choose: ${asked.choices.join(", ")}.`);
    }
  }
}

/** An answer or a skip may come with where to go next. */
function checkExamResponse(
  { paper }: ExamQuestionMove,
  { answer, skip, goto, handIn, ...others }: LearnerResponse,
): void {
  const [other] = Object.keys(others);
  if (other) throw new TutorError("invalid", `There is no ${other} during an exam. Answer, skip, or hand it in.`);
  if ((answer !== undefined && skip) || (goto && handIn)) {
    throw new TutorError("invalid", "Send at most one of answer and skip, with at most one of goto and handIn.");
  }
  if (goto && goto > paper.length)
    throw new TutorError("invalid", `This exam's last question is number ${paper.length}.`);
}

function hasOpenSubQuestion(shown: Syllabus, move: Move): boolean {
  if (move.type !== "question" || move.hintSolved) return false;
  return shown.questions.get(move.question)!.question.hints[move.hints - 1]?.key !== undefined;
}
