import type { Learner } from "../../teaching/learner.ts";
import { statusOf } from "../../teaching/progress.ts";
import type { Plan } from "../../teaching/syllabus.ts";
import { type Evidence, shared, trailOf } from "../evidence.ts";
import type { Attempt } from "../ledger.ts";
import { easeOf, talliesOf } from "../questions/tally.ts";
import { wrongKeysOf } from "../questions/wrong-key.ts";

// It rests on answers, so it holds under any policy and any `patience`.

export interface Trouble {
  /** The topics that the learner is stuck on, the worst first. */
  plans: Plan[];
  reason: string;
  misses: number;
}

const RECENT = 8;
const MISSES_IN_TOPIC = 6;
/** Across topics, these many answers are looked at. */
const [LEAST_RUN, MOST_RUN] = [8, 30];
const FAILING = 0.45;
/** Standard errors below the class, on the same questions. */
const FAR_BELOW = 2;
const STOPPED = "The lesson has stopped until they get help.";

const missesIn = (attempts: Attempt[]): number => attempts.reduce((count, { right }) => count + Number(!right), 0);

/** By enrolment id. */
export const troublesOf = shared((evidence): Map<string, Trouble> => {
  const troubles = new Map<string, Trouble>();
  const wrongKeys = wrongKeysOf(evidence);
  for (const [id, { learner }] of evidence.members) {
    const { attempts: all, resets } = trailOf(evidence, id);
    // A wrong key holds up most of a class, and would bury the few who need help.
    const excused = new Set<string>();
    const attempts = all.filter(({ topic, event, question }) => {
      if (wrongKeys.has(question)) excused.add(topic);
      return !wrongKeys.has(question) && event > (resets.get(topic) ?? 0);
    });
    const trouble = inTopics(evidence, learner, attempts, excused) ?? acrossTopics(evidence, attempts);
    if (trouble) troubles.set(id, trouble);
  }
  return troubles;
});

function inTopics(
  { room }: Evidence,
  learner: Learner,
  attempts: Attempt[],
  excused: Set<string>,
): Trouble | undefined {
  const unfinished = new Map<string, Attempt[]>();
  for (const [id, { completed, skipped }] of learner.topics) if (!completed && !skipped) unfinished.set(id, []);
  if (unfinished.size > 0) for (const attempt of attempts) unfinished.get(attempt.topic)?.push(attempt);
  const needsHelp = learner.step?.move.type === "done" && learner.step.move.reason === "needs-help";
  const stuck = [...unfinished].flatMap(([id, own]) => {
    const plan = room.syllabus.topics.get(id);
    if (!plan) return [];
    const misses = missesIn(own);
    const isOwnDoing = !excused.has(id) || (misses >= MISSES_IN_TOPIC && misses > own.length / 2);
    const isStuck =
      (statusOf(learner, plan) === "stuck" && isOwnDoing) || missesIn(own.slice(-RECENT)) >= MISSES_IN_TOPIC;
    return isStuck ? { plan, misses, of: own.length } : [];
  });
  const [worst] = stuck.sort((a, b) => b.misses - a.misses);
  if (!worst) return needsHelp && excused.size === 0 ? { plans: [], reason: STOPPED, misses: 0 } : undefined;
  const others = stuck.length > 1 ? `, and is stuck on ${stuck.length - 1} more` : "";
  const reason = `Missed ${worst.misses} of ${worst.of} questions on "${worst.plan.title}"${others}.`;
  return {
    plans: stuck.map(({ plan }) => plan),
    reason: needsHelp ? `${reason} ${STOPPED}` : reason,
    misses: stuck.reduce((sum, { misses }) => sum + misses, 0),
  };
}

/** Finds one whom a policy moves on from topic to topic, or who gets through by guessing. */
function acrossTopics(evidence: Evidence, attempts: Attempt[]): Trouble | undefined {
  const run = attempts.slice(-MOST_RUN);
  const misses = missesIn(run);
  const hasRecovered = missesIn(run.slice(-RECENT)) <= RECENT / 4;
  if (run.length < LEAST_RUN || run.length - misses > FAILING * run.length || hasRecovered) return undefined;
  let [shortfall, variance] = [0, 0];
  for (const { question, right } of run) {
    const tally = talliesOf(evidence).questions.get(question);
    if (!tally) continue;
    shortfall += easeOf(tally) - Number(right);
    variance += easeOf(tally) * (1 - easeOf(tally));
  }
  if (shortfall <= FAR_BELOW * Math.sqrt(variance)) return undefined;
  return {
    plans: [],
    reason: `Missed ${misses} of the last ${run.length} questions, far more than the class.`,
    misses,
  };
}
