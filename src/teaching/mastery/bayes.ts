import type { Task } from "../../course/course.ts";
import { maxBy } from "../collections.ts";
import type { OfferOption, Reason } from "../events.ts";
import { knownOf } from "../model/knowledge.ts";
import { COMMON_WEIGHTS, effectOffset, effectWeights } from "../model/page-effects.ts";
import { readiness } from "../model/readiness.ts";
import { chanceOf } from "../model/weights.ts";
import type { Plan } from "../syllabus.ts";
import type { MasteryPolicy, Situation } from "./policy.ts";

/** Another topic must look this much readier before the learner is moved to it. */
const STAY = 1.5;
/** What each place further down the author's order costs a topic, as a factor, and a task, in logits. */
const TOPIC_ORDER = 0.95;
const TASK_ORDER = 0.1;
/** Below 1, Thompson sampling explores less than its doubt would have it: a class is too small to repay more. */
const SPREAD = 0.5;
const CHECK_MINUTES = 1;

/** The default: the topic that the learner is likeliest to be ready for, and Thompson sampling on gain per minute. */
export const bayes: MasteryPolicy = {
  chooseTopic({ room, learner }: Situation, open: Plan[]): Plan {
    const first = open[0]!;
    if (first.id === learner.topic && readiness(room, learner, first) * STAY >= 1) return first;
    return maxBy(open, (plan) => {
      const preference = plan.id === learner.topic ? STAY : TOPIC_ORDER ** open.indexOf(plan);
      return preference * readiness(room, learner, plan);
    })!;
  },

  advise(situation: Situation, _plan: Plan, tasks: Task[]): OfferOption[] {
    const prospects = tasks.map((task, place) => prospectOf(situation, task, place));
    const leader = maxBy(prospects, ({ gain }) => gain)!;
    // Each task's odds of beating the leader, with the normal curve taken as a logistic of scale 1/1.7.
    const odds = prospects.map(({ gain, variance }) =>
      Math.exp((1.7 * (gain - leader.gain)) / (SPREAD * Math.sqrt(variance + leader.variance))),
    );
    const total = odds.reduce((sum, value) => sum + value);
    return prospects.map((prospect, index) => ({
      task: prospect.task.id,
      probability: odds[index]! / total,
      reason: reasonFor(prospect, prospect === leader),
    }));
  },

  pretests({ room, learner }: Situation, plan: Plan): boolean {
    const known = knownOf(room, learner, plan);
    const shortest = Math.min(...plan.tasks.map(({ minutes }) => minutes));
    return known * shortest > (1 - known) * CHECK_MINUTES * 1.3;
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

function prospectOf({ room, learner }: Situation, task: Task, place: number): Prospect {
  const again = learner.shown.has(task.id);
  const weights = effectWeights(room, learner, task, again);
  const { p, slope } = chanceOf(weights, effectOffset(task, again) - TASK_ORDER * place);
  let doubt = 0;
  for (let index = COMMON_WEIGHTS; index < COMMON_WEIGHTS + 4; index++) doubt += weights[index]!.variance;
  const gain = Math.log(p / (task.minutes + CHECK_MINUTES));
  return { task, again, gain, variance: doubt * (slope / p) ** 2, tried: weights[COMMON_WEIGHTS + 3]!.variance < 0.4 };
}

function reasonFor({ task, again, tried }: Prospect, leads: boolean): Reason {
  if (again) return "seen-before";
  if (leads) return tried ? "best-so-far" : "next-in-order";
  if (task.questions.length > 0) return "practice";
  return tried ? "another-way" : "worth-trying";
}
