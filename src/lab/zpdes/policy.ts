import type { Situation } from "../../teaching/classroom.ts";
import { type Learner, recordOf } from "../../teaching/learner.ts";
import type { MasteryPolicy } from "../../teaching/mastery/policy.ts";
import type { Plan } from "../../teaching/syllabus.ts";
import {
  type Activity,
  chooseActivity,
  createActivities,
  isActive,
  recordAnswer,
  type ZpdesSettings,
} from "./bandit.ts";

/**
 * ZPDES in the product's loop, with an activity for each topic. It never stops by itself, so the loop's mastery rule
 * ends its topics, as it does for every policy. It has no view on a topic's tasks, which `advise` chooses among.
 */
export function zpdes(settings: ZpdesSettings, advise: MasteryPolicy["advise"]): MasteryPolicy {
  const zones = new WeakMap<Learner, Activity[]>();
  const activitiesOf = ({ room, learner }: Situation): Activity[] => {
    if (!zones.has(learner)) zones.set(learner, createActivities(room.syllabus.plans.length));
    return zones.get(learner)!;
  };
  return {
    advise,
    chooseTopic(situation, open, random) {
      const activities = activitiesOf(situation);
      // As under `mastery`, a topic that was set aside waits its turn. Else a wrong order would trap a learner for good.
      const restsOf = ({ id }: Plan): number => recordOf(situation.learner, id).rests;
      const fewest = Math.min(...open.map(restsOf));
      const inOrder = open.filter((plan) => restsOf(plan) === fewest).sort((a, b) => a.position - b.position);
      const active = inOrder.filter(({ position }) => isActive(activities[position]!));
      // The loop may have closed every active topic. Choosing the next one alone makes it active.
      const candidates = active.length > 0 ? active : inOrder.slice(0, 1);
      const place = chooseActivity(
        candidates.map(({ position }) => activities[position]!),
        random,
      );
      return candidates[place]!;
    },
    observe(situation, event) {
      const activities = activitiesOf(situation);
      const activityOf = (topic: string): Activity => activities[situation.room.syllabus.topics.get(topic)!.position]!;
      const { move } = situation.learner.step!;
      if (event.type === "completed") activityOf(event.topic).weight = 0;
      if (event.type === "responded" && move.type === "question" && move.misses + move.hints === 0) {
        recordAnswer(activities, activityOf(move.topic), event.verdict === "right", settings);
      }
    },
  };
}
