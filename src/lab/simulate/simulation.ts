import type { Course } from "../../course/course.ts";
import { createClassroom } from "../../teaching/classroom.ts";
import { recordOf } from "../../teaching/learner.ts";
import { seededRandom } from "../../teaching/random.ts";
import { compileSyllabus } from "../../teaching/syllabus.ts";
import type { Experiment } from "../experiment.ts";
import { runClass, type Seat } from "../run-class.ts";
import { courseWorld } from "../worlds/own-course.ts";
import { type ClassResult, type Job, simulationSections } from "./sections.ts";

export interface SimulationOptions {
  course: Course;
  learners: number;
  seed: string;
}

/** Each class draws afresh which pages teach, so that no one draw decides what is reported. */
const CLASSES = 10;
const POLICIES = ["bayes", "q-learning", "mastery", "fixed", "random"];

/** The course as it is written comes first, and then each policy that would differ from that. */
function jobs({ course, learners, seed }: SimulationOptions): Job[] {
  const own = [...new Set(course.topics.map(({ teaching }) => teaching.policy ?? "bayes"))].join(" and ");
  const arms = [
    { label: `${own} (this course)`, teaching: {} },
    ...POLICIES.filter((policy) => policy !== own).map((policy) => ({ label: policy, teaching: { policy } })),
  ];
  return arms.flatMap((arm) =>
    Array.from({ length: CLASSES }, (_, run) => ({ ...arm, course, learners, seed: `simulate ${seed} ${run} ` })),
  );
}

function run({ course, teaching, learners, seed }: Job): ClassResult {
  const room = createClassroom(compileSyllabus(course, "1"), { seed, teaching });
  const topics = course.topics.map(() => ({ minutes: 0, stuck: 0, known: 0 }));
  const inHand = new Map<Seat, string | undefined>();
  const stuck = new Set<string>();
  const outcomes = runClass(room, courseWorld(course, seededRandom(seed)), {
    learners,
    seed,
    onStep(seat, _events, minutes) {
      // By now the next step has been issued, which may be in another topic.
      const plan = room.syllabus.topics.get(inHand.get(seat) ?? seat.learner.topic ?? "");
      inHand.set(seat, seat.learner.topic);
      if (!plan) return;
      topics[plan.position]!.minutes += minutes / learners;
      const key = `${seat.learner.id} ${plan.id}`;
      if (recordOf(seat.learner, plan.id).rests === 0 || stuck.has(key)) return;
      stuck.add(key);
      topics[plan.position]!.stuck += 1 / learners;
    },
  });
  for (const { simulated } of inHand.keys()) {
    for (const { id, position } of room.syllabus.plans)
      topics[position]!.known += Number(simulated.knows(id)) / learners;
  }
  return { outcomes, topics };
}

export const simulation: Experiment<Job, ClassResult, SimulationOptions> = {
  name: "simulate",
  title: "This course with simulated learners",
  jobs,
  run,
  report: simulationSections,
};
