import { type Evidence, evidenceOf } from "../../insights/evidence.ts";
import { createLedger } from "../../insights/ledger.ts";
import { foldEvent } from "../../insights/ledger-fold.ts";
import { closesQuestion } from "../../teaching/attempts.ts";
import { type Classroom, createClassroom } from "../../teaching/classroom.ts";
import type { LessonEvent } from "../../teaching/events.ts";
import { judge } from "../../teaching/judge.ts";
import { createLearner, isPassed, type Learner } from "../../teaching/learner.ts";
import { advance, resume } from "../../teaching/loop.ts";
import { type Random, seededRandom, shuffled } from "../../teaching/random.ts";
import type { LearnerResponse } from "../../teaching/response.ts";
import { compileSyllabus } from "../../teaching/syllabus.ts";
import { range } from "../best-first/law.ts";
import type { SimulatedLearner } from "../world.ts";
import type { Shape } from "./shapes.ts";
import type { PlantedWorld } from "./world.ts";

interface Seat {
  learner: Learner;
  pupil: SimulatedLearner;
  random: Random;
  roams: boolean;
  /** How many completions they had when they last thought of picking a topic. */
  pickedAt: number;
}

const AT_ONCE = 30;
const STEP_MS = 45_000;
const MOST_STEPS_PER_TOPIC = 60;
/** A learner who roams picks a topic of their own this often. */
const ROAMS = 0.5;

/** Takes a class through the product's own loop. Learners leave once it is done, or they are told to ask for help. */
export function sitTerm(
  shape: Shape,
  world: PlantedWorld,
  learners: number,
  seed: string,
): { evidence: Evidence; stuck: string[] } {
  const room = createClassroom(compileSyllabus(world.course, "lab"), { seed, teaching: { policy: shape.policy } });
  const ledger = createLedger();
  const fold = (events: LessonEvent[]): void => {
    for (const event of events) foldEvent(ledger, event);
  };
  const everyone = range(learners).map((index) => createLearner(`learner-${index + 1}`));
  const stuck = shuffled(everyone, seededRandom(`${seed} stuck`)).slice(0, world.stuck);
  const waiting = everyone.toReversed();
  let seats: Seat[] = [];
  let now = 0;
  while (waiting.length + seats.length > 0) {
    const learner = seats.length < AT_ONCE ? waiting.pop() : undefined;
    if (learner) {
      const random = seededRandom(`${seed} ${learner.id}`);
      const pupil = world.enrol(random, stuck.includes(learner));
      seats.push({ learner, pupil, random, roams: random() < shape.roaming, pickedAt: -1 });
      fold(resume(room, learner, now));
    }
    now += STEP_MS;
    for (const seat of seats) fold(takeStep(room, world, seat, now));
    seats = seats.filter(
      ({ learner }) => learner.step!.move.type !== "done" && learner.steps < MOST_STEPS_PER_TOPIC * shape.topics,
    );
  }
  return { evidence: evidenceOf(room, everyone, ledger, now), stuck: stuck.map(({ id }) => id) };
}

function takeStep(room: Classroom, world: PlantedWorld, seat: Seat, at: number): LessonEvent[] {
  const { syllabus } = room;
  const { learner, pupil } = seat;
  const { move } = learner.step!;
  const responded = judge(syllabus, learner.step!, responseOf(room, world, seat), { locale: "en", at });
  if (move.type === "page") pupil.study(syllabus.tasks.get(move.task)!);
  if (move.type === "question") {
    const { question, exercise } = syllabus.questions.get(move.question)!;
    if (exercise && closesQuestion(move, question, responded)) pupil.study(exercise);
  }
  return advance(room, learner, responded);
}

function responseOf({ syllabus }: Classroom, world: PlantedWorld, seat: Seat): LearnerResponse {
  const { learner, pupil, random } = seat;
  const { move } = learner.step!;
  if (move.type === "intake") return { answers: pupil.intake };
  if (move.type === "offer") {
    const picks = seat.roams && seat.pickedAt < learner.completions && random() < ROAMS;
    seat.pickedAt = learner.completions;
    const topic = picks && shuffled(syllabus.plans, random).find(({ id }) => !isPassed(learner, id));
    return topic ? { topic: topic.id } : { task: move.suggested };
  }
  if (move.type !== "question") return {};
  const { question, exercise } = syllabus.questions.get(move.question)!;
  return { answer: world.enter(question, pupil.answer(question, exercise)!, random) };
}
