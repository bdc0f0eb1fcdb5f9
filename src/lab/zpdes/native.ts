import type { Random } from "../../teaching/random.ts";
import type { World } from "../world.ts";
import { chooseActivity, createActivities, isActive, recordAnswer, type ZpdesSettings } from "./bandit.ts";

/**
 * Kidlearn's own protocol, outside the product's loop: one exercise after another until the time is up, with no
 * mastery rule. Returns the skills that one learner then knows.
 */
export function teachNatively(world: World, tutor: ZpdesSettings | "random", random: Random): number {
  const { topics } = world.course;
  const child = world.enrol(random);
  const activities = createActivities(topics.length);
  const practise = (skill: number): boolean => {
    const exercise = topics[skill]!.tasks[0]!;
    return child.answer(exercise.questions[0]!, exercise) === true;
  };
  for (let step = 0; step < world.mostMinutes; step++) {
    if (tutor === "random") {
      practise(Math.floor(random() * topics.length));
    } else {
      const active = activities.filter(isActive);
      const activity = active[chooseActivity(active, random)]!;
      recordAnswer(activities, activity, practise(activities.indexOf(activity)), tutor);
    }
  }
  return topics.filter(({ id }) => child.knows(id)).length;
}
