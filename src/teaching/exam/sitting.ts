import type { Question } from "../../course/course.ts";
import type { Situation } from "../classroom.ts";
import { getOrCreate } from "../collections.ts";
import type { ExamQuestionMove, HandedIn, Mark, PaperItem } from "../events.ts";
import { afresh } from "../learner.ts";
import { type Random, seededRandom, shuffled } from "../random.ts";
import type { Plan } from "../syllabus.ts";
import { seedFrom } from "../variants.ts";
import { examOf, type OpenSitting } from "./record.ts";

export const paperSize = ({ examRules, pool }: Plan): number => examRules!.questions ?? pool.length;

export const isLate = (deadline: number | undefined, at: number): boolean => deadline !== undefined && at > deadline;

export const inPool = ({ pool }: Plan, question: string): boolean => pool.some(({ id }) => id === question);

export const shareOf = ({ right, credit = 0 }: Pick<Mark, "right" | "credit">): number => (right ? 1 : credit);

export function tally(marks: Mark[]): { points: number; outOf: number; score: number } {
  const outOf = marks.reduce((total, { points }) => total + points, 0);
  const points = marks.reduce((total, mark) => total + mark.points * shareOf(mark), 0);
  return { points, outOf, score: points / outOf };
}

/** Draws the paper, and starts the clock. */
export function firstQuestion({ room, learner }: Situation, plan: Plan, at: number): ExamQuestionMove {
  const { results } = examOf(learner, plan.id);
  const met = new Set(results.flatMap(({ marks }) => marks.map(({ question }) => question)));
  const name = `${room.seed} ${learner.id} ${plan.id} ${results.length}${afresh(learner, plan.id)}`;
  const paper = drawPaper(plan, met, seededRandom(name)).map(({ id, points = 1, variables }) => ({
    question: id,
    points,
    answered: false,
    ...(variables && { seed: seedFrom(`${name} ${id}`) }),
  }));
  const { minutes } = plan.examRules!;
  const limit = minutes !== undefined && { deadline: at + Math.round(minutes * 60_000) };
  return { type: "exam-question", topic: plan.id, question: paper[0]!.question, paper, ...limit };
}

/** One from each topic in turn, and within a topic those not met before. The paper keeps the author's order. */
function drawPaper(plan: Plan, met: Set<string>, random: Random): Question[] {
  const byTopic = new Map<string, Question[]>();
  const mixed = shuffled(plan.pool, random).sort((a, b) => Number(met.has(a.id)) - Number(met.has(b.id)));
  for (const question of mixed) getOrCreate(byTopic, question.topic, () => []).push(question);
  const dealt = shuffled([...byTopic.values()], random)
    .flatMap((questions) => questions.map((question, round) => ({ question, round })))
    .sort((a, b) => a.round - b.round);
  const drawn = new Set(dealt.slice(0, paperSize(plan)).map(({ question }) => question));
  return plan.pool.filter((question) => drawn.has(question));
}

/** The wanted question or, if an edit has removed it, the nearest that is left. */
export function questionAt(plan: Plan, sitting: OpenSitting, wanted: string): ExamQuestionMove | undefined {
  const { paper, answers, deadline } = sitting;
  const exists = ({ question }: PaperItem): boolean => inPool(plan, question);
  const from = paper.findIndex(({ question }) => question === wanted);
  const item = paper.slice(from).find(exists) ?? paper.findLast(exists);
  if (!item) return undefined;
  const given = answers.get(item.question)?.given;
  return {
    type: "exam-question",
    topic: plan.id,
    question: item.question,
    paper: paper.filter(exists).map((other) => ({ ...other, answered: answers.has(other.question) })),
    ...(given !== undefined && { given }),
    ...(deadline !== undefined && { deadline }),
  };
}

/** A question that an edit has removed counts only if it was answered rightly. */
export function handIn({ learner }: Situation, plan: Plan, at: number): HandedIn | undefined {
  const { sitting } = examOf(learner, plan.id);
  if (!sitting) return undefined;
  const timedOut = isLate(sitting.deadline, at);
  if (!sitting.finished && !timedOut && questionAt(plan, sitting, sitting.inView)) return undefined;
  const marks = sitting.paper
    .map((item): Mark => ({ ...item, right: false, ...sitting.answers.get(item.question) }))
    .filter(({ question, right }) => right || inPool(plan, question));
  if (marks.length === 0) return undefined;
  return { type: "handed-in", learner: learner.id, at, topic: plan.id, marks, score: tally(marks).score, timedOut };
}
