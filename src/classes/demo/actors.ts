import type { Domain } from "../../inference/domain.ts";
import { KINDS } from "../../lab/diagnosis/kinds.ts";
import { simulateLearner } from "../../lab/diagnosis/learners.ts";
import { respondTo } from "../../lab/run-class.ts";
import type { SimulatedLearner, World } from "../../lab/world.ts";
import type { Classroom } from "../../teaching/classroom.ts";
import { getOrCreate } from "../../teaching/collections.ts";
import type { Move } from "../../teaching/events.ts";
import { type Random, seededRandom, shuffled } from "../../teaching/random.ts";
import type { LearnerResponse } from "../../teaching/response.ts";
import { shownIn } from "../../teaching/variants.ts";
import { plausibleMistake } from "./mistakes.ts";
import type { Scenario } from "./scenarios.ts";

/** One of the lab's simulated learners, who can take every kind of step. */
export interface Actor {
  pupil: SimulatedLearner;
  respond(room: Classroom, move: Move): LearnerResponse;
}

/** The chance that a learner has each of the misconceptions that go round the class. */
const SHARES_A_MISCONCEPTION = 0.5;
/** The lab's pages teach so seldom that a third of a class gets stuck, so here each is read this many times. */
const READINGS = 2;
const STUCK_LUCK = 0.05;

/** One who is `lost` learns nothing after the first topic. */
export function createActor(world: World, scenario: Scenario, lost: boolean, random: Random): Actor {
  const { weakPage, hiddenNeed, missingAnswer } = scenario;
  const plain = world.enrol(random);
  const isBeyond = (topic: string): boolean => lost && topic !== world.course.topics[0]!.id;
  const pupil: SimulatedLearner = {
    ...plain,
    study(task) {
      const isUnready = task.topic === hiddenNeed?.topic && !plain.knows(hiddenNeed.needs);
      if (task.id === weakPage || isUnready) return;
      for (let reading = 0; reading < READINGS; reading++) plain.study(task);
    },
    answer: (question, exercise) =>
      isBeyond(question.topic) ? random() < STUCK_LUCK : plain.answer(question, exercise),
  };
  const reasoners = new Map<Domain, ReturnType<typeof simulateLearner>>();
  let hasSeenKey = false;

  function respond(room: Classroom, move: Move): LearnerResponse {
    if (move.type === "case") {
      const domain = room.syllabus.topics.get(move.topic)!.diagnosis!;
      return { ranking: getOrCreate(reasoners, domain, () => reasonerOn(domain, random)).answer(move.findings) };
    }
    if (!("question" in move)) return respondTo(room, move, pupil);
    const { question, exercise } = room.syllabus.questions.get(move.question)!;
    const { id, key } = question;
    if (key.type === "open") return { answer: writtenAnswer(key.model, random) };
    const right = pupil.answer(question, exercise);
    if (right && id === missingAnswer?.question && !hasSeenKey) {
      hasSeenKey = true;
      return { answer: missingAnswer.answer };
    }
    if (right !== false) return respondTo(room, move, { ...pupil, answer: () => right });
    const mistake = plausibleMistake(shownIn(room.syllabus, move, id).question, random);
    return mistake === undefined ? { skip: true } : { answer: mistake };
  }
  return { pupil, respond };
}

function reasonerOn(domain: Domain, random: Random): ReturnType<typeof simulateLearner> {
  const common = [0, 1, 2].flatMap((number) => KINDS.lacking.errors(domain, seededRandom(`misconception ${number}`)));
  const errors = () => common.filter(() => random() < SHARES_A_MISCONCEPTION);
  return simulateLearner(domain, { ...KINDS.learning, errors }, random);
}

/** A simulated learner cannot write, so it gives a sentence of the model answer. */
function writtenAnswer(model: string, random: Random): string {
  const sentences = model.replace(/[*`]/g, "").split(/(?<=\.)\s+/);
  return `(Simulated) ${shuffled(sentences, random)[0]!.replace(/\s+/g, " ")}`;
}
