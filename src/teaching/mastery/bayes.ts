import type { Task } from "../../course/course.ts";
import type { Situation } from "../classroom.ts";
import { maxBy } from "../collections.ts";
import type { OfferOption, Reason } from "../events.ts";
import { recordOf } from "../learner.ts";
import { knownOf } from "../model/knowledge.ts";
import { COMMON_TERMS, firstEffect, keptAgain, paceVariance } from "../model/page-effects.ts";
import { leftAfter, priorReadiness, readinessAfter } from "../model/readiness.ts";
import { weightOf } from "../model/weights.ts";
import type { Plan } from "../syllabus.ts";
import { TRIAL_SHARE, taskOnTrial } from "./fair-trial.ts";
import type { MasteryPolicy } from "./policy.ts";

/** Another topic must look this much readier before the learner is moved to it. */
const STAY = 1.6;
/** What each place further down the author's order costs a topic, as a factor, and a task, in logits. */
const TOPIC_ORDER = 0.95;
const TASK_ORDER = 0.05;
/** Below 1, Thompson sampling explores less than its doubt would have it: a class is too small to repay more. */
const SPREAD = 0.3;
/** What each time that it has been set aside costs a topic. */
const RESTING = 0.75;
const MOST_OPTIONS = 4;
const CHECK_MINUTES = 1;
/** A miss on what was never taught discourages, so asking first must be clearly the quicker way. */
const PRETEST_MARGIN = 1.3;

/** The default: the topic that the learner is likeliest to be ready for, and Thompson sampling on gain per minute. */
export const bayes: MasteryPolicy = {
  chooseTopic(situation: Situation, open: Plan[]): Plan {
    const { learner } = situation;
    const promise = (plan: Plan): number => {
      const { rests, streak } = recordOf(learner, plan.id);
      const preference = plan.id === learner.topic ? STAY : TOPIC_ORDER ** open.indexOf(plan);
      if (streak > 0 && plan.id === learner.topic) return preference;
      const prior = priorReadiness(situation, plan);
      const spent = learner.beliefs.get(plan.id)?.spent ?? 0;
      const ready = readinessAfter(prior, spent) * leftAfter(prior, spent) ** paceVariance(situation).p;
      const unknown = learner.beliefs.get(plan.id)?.unknown ?? 1;
      return preference * RESTING ** rests * (1 - unknown * (1 - ready));
    };
    return open.length === 1 || promise(open[0]!) >= 1 ? open[0]! : maxBy(open, promise)!;
  },

  advise(situation: Situation, plan: Plan, tasks: Task[]): OfferOption[] {
    const prospects = tasks.map((task, place) => prospectOf(situation, task, place));
    const leader = maxBy(prospects, ({ gain }) => gain)!;
    // Each task's odds of beating the leader, with the normal curve taken as a logistic of scale 1/1.7.
    const odds = prospects.map(({ gain, variance }) =>
      Math.exp((1.7 * (gain - leader.gain)) / (SPREAD * Math.sqrt(variance + leader.variance))),
    );
    const ranked = prospects
      .map((prospect, index) => ({ prospect, odds: odds[index]! }))
      .sort((a, b) => b.odds - a.odds);
    // A learner who would rather practise than read always can.
    const practice = ranked.find(({ prospect }) => prospect.task.questions.length > 0);
    const onTrial = taskOnTrial(situation, plan, tasks);
    const sure = ranked.filter((one) => one === practice || one.prospect.task === onTrial);
    const others = ranked.filter((one) => !sure.includes(one)).slice(0, MOST_OPTIONS - sure.length);
    const offered = ranked.filter((one) => sure.includes(one) || others.includes(one));
    const reserved = onTrial ? TRIAL_SHARE : 0;
    const total = offered.reduce((sum, { odds }) => sum + odds, 0);
    return offered.map(({ prospect, odds }) => ({
      task: prospect.task.id,
      probability: (1 - reserved) * (odds / total) + (prospect.task === onTrial ? reserved : 0),
      reason: reasonFor(prospect, prospect === leader),
    }));
  },

  pretests(situation: Situation, plan: Plan): boolean {
    const known = knownOf(situation, plan);
    const shortest = Math.min(...plan.tasks.map(({ minutes }) => minutes));
    return known * shortest > (1 - known) * CHECK_MINUTES * PRETEST_MARGIN;
  },
};

interface Prospect {
  task: Task;
  again: boolean;
  /** ln(chance of teaching per minute), and the doubt in it that the other tasks do not share. */
  gain: number;
  variance: number;
  /** The class has tried it enough for us to speak of its record. */
  tried: boolean;
}

function prospectOf(situation: Situation, task: Task, place: number): Prospect {
  const { terms, p, slope } = firstEffect(situation, task, -TASK_ORDER * place);
  let doubt = 0;
  for (const term of terms.slice(COMMON_TERMS)) if (!term.own) doubt += (weightOf(situation, term) ?? term).variance;
  const again = situation.learner.shown.has(task.id);
  const own = terms[COMMON_TERMS]!;
  return {
    task,
    again,
    gain: Math.log((again ? p * keptAgain(situation).p : p) / (task.minutes + CHECK_MINUTES)),
    variance: doubt * (slope / p) ** 2,
    tried: (weightOf(situation, own) ?? own).variance < 0.7 * own.variance,
  };
}

function reasonFor({ task, again, tried }: Prospect, leads: boolean): Reason {
  if (again) return "seen-before";
  if (leads) return tried ? "best-so-far" : "next-in-order";
  if (task.questions.length > 0) return "practice";
  return tried ? "another-way" : "worth-trying";
}
