import { isDeepStrictEqual } from "node:util";
import type { Question } from "../course/course.ts";
import { TutorError } from "../error.ts";
import type { Answer } from "../grading/key.ts";
import { type ClassEvent, findExchange, readLearnerEvents } from "../store/log.ts";
import type { Db } from "../store/tables.ts";
import type { HandedIn, Issued } from "../teaching/events.ts";
import { findClass, learnerNames } from "./classes.ts";
import { viewKeyed } from "./editing/cards.ts";
import type { Attempt, Attempts } from "./editing/views.ts";
import type { School } from "./school.ts";
import { authenticateTeacher } from "./teachers.ts";

const PAGE_SIZE = 50;

/** An answer, with the step that showed its question. */
interface Answered extends Pick<Attempt, "at" | "purpose" | "verdict"> {
  issued: Issued;
  question: string;
  answer?: Answer;
}

interface Whose {
  code: string;
  learner: string;
  before?: number;
}

/** Each question is shown as it was in the version that was answered. An exam's appear once it is handed in. */
export async function listAttempts(school: School, token: string, { code, learner, before }: Whose): Promise<Attempts> {
  const { db } = school.store;
  await authenticateTeacher(db, token);
  const { id, course } = await findClass(db, code);
  const name = (await learnerNames(db, id)).get(learner);
  if (name === undefined) throw new TutorError("not-found", "This class has no such learner.");
  const attempts: Attempt[] = [];
  for (let next = before; ; ) {
    const types: ClassEvent["type"][] = ["responded", "handed-in"];
    const entries = await readLearnerEvents(db, id, learner, { types, before: next, limit: PAGE_SIZE });
    for (const { number, event } of entries) {
      if (attempts.length >= PAGE_SIZE) return { name, attempts, before: next };
      const answers =
        event.type === "handed-in" ? await examAnswers(db, id, number, event) : await answerIn(db, id, event);
      for (const answered of answers) attempts.push(await viewAttempt(school, answered, course.version));
      next = number;
    }
    if (entries.length < PAGE_SIZE) return { name, attempts };
  }
}

async function answerIn(db: Db, classId: string, event: ClassEvent): Promise<Answered[]> {
  if (event.type !== "responded" || !event.verdict || event.response.hintAnswer !== undefined) return [];
  const issued = (await findExchange(db, classId, event.learner, event.step)).issued!;
  if (issued.move.type !== "question") return [];
  const { question, purpose } = issued.move;
  return [{ issued, question, purpose, at: event.at, verdict: event.verdict, answer: event.response.answer }];
}

/** A question may change during a sitting, so each mark goes with the last step that answered it, or else listed it. */
async function examAnswers(
  db: Db,
  classId: string,
  number: number,
  { learner, marks, at }: HandedIn,
): Promise<Answered[]> {
  const limit = 20 * marks.length + PAGE_SIZE;
  const entries = await readLearnerEvents(db, classId, learner, {
    types: ["issued", "responded"],
    before: number,
    limit,
  });
  const events = entries.map(({ event }) => event);
  const answered = new Set(
    events.flatMap((event) => (event.type === "responded" && event.response.answer !== undefined ? event.step : [])),
  );
  const steps = events.flatMap((event) =>
    event.type === "issued" && event.move.type === "exam-question" ? { ...event, move: event.move } : [],
  );
  return marks.toReversed().flatMap(({ question, given, right }) => {
    const issued =
      steps.find(({ step, move }) => given !== undefined && move.question === question && answered.has(step)) ??
      steps.find(({ move }) => move.paper.some((item) => item.question === question));
    const verdict = given === undefined ? "skipped" : right ? "right" : "wrong";
    return issued ? { issued, question, purpose: "exam", at, verdict, answer: given } : [];
  });
}

async function viewAttempt(school: School, answered: Answered, latest: string): Promise<Attempt> {
  const { db } = school.store;
  const { issued, question: id, answer, ...rest } = answered;
  const { syllabus, renderer } = await school.versions.get(db, issued.version);
  const { question, exercise } = syllabus.questions.get(id)!;
  const now = (await school.versions.get(db, latest)).syllabus.questions.get(id);
  const { number } = await db
    .selectFrom("course_versions")
    .select("number")
    .where("id", "=", issued.version)
    .executeTakeFirstOrThrow();
  return {
    ...rest,
    step: issued.step,
    version: number,
    outdated: !isDeepStrictEqual([question, exercise?.text], [now?.question, now?.exercise?.text]),
    topic: { id: question.topic, title: syllabus.topics.get(question.topic)!.title },
    title: question.title || exercise?.title || "",
    contextHtml: exercise?.text ? renderer.block(exercise.text, question.topic) : undefined,
    question: viewKeyed(question, renderer),
    given: [answer ?? []].flat().map((part) => optionText(question, part)),
  };
}

const optionText = ({ key }: Question, given: string): string =>
  (key.type === "choice" && key.options.find(({ id }) => id === given)?.text) || given;
