import { effortOf } from "../../lab/run-class.ts";
import { courseWorld } from "../../lab/worlds/own-course.ts";
import type { Db } from "../../store/tables.ts";
import { maxBy } from "../../teaching/collections.ts";
import type { Move } from "../../teaching/events.ts";
import { judge, leavesStepOpen } from "../../teaching/judge.ts";
import { advance, resume } from "../../teaching/loop.ts";
import { between, type Random, seededRandom } from "../../teaching/random.ts";
import { DAY_MS, MINUTE_MS } from "../../time.ts";
import type { ClassState } from "../class-state.ts";
import { type Actor, createActor } from "./actors.ts";
import type { Scenario } from "./scenarios.ts";

/** Of each so many learners, one is lost, and one stops coming. */
const LOST_EVERY = 24;
const LEAVES_EVERY = 17;
/** A try that leaves its question open takes this long. */
const TRY_MINUTES = 0.4;
/** The share of questions that learners complain of, and the chance that a miss on one is reported. */
const IRKSOME = 0.12;
const REPORTED = 0.08;
const NOTES = ["I think my answer is right too.", "The wording is unclear.", "The page did not cover this."];

interface Seat {
  id: string;
  actor: Actor;
  random: Random;
  /** When they next do something. */
  at: number;
  /** Absent between sittings. */
  sitsUntil?: number;
  leavesAt: number;
  /** What is left to do of the step in view. */
  finish?: () => Promise<void>;
}

/** Takes the class's members through the product's own loop, a sitting every few days, in the order of the clock. */
export async function playTerm(
  state: ClassState,
  trx: Db,
  scenario: Scenario,
  from: number,
  to: number,
): Promise<void> {
  const world = courseWorld(state.room.syllabus.course, seededRandom("demo"));
  const seats = [...state.members.keys()].map((id, index): Seat => {
    const random = seededRandom(`demo learner ${index}`);
    const actor = createActor(world, scenario, index % LOST_EVERY === 6, random);
    const leavesAt = index % LEAVES_EVERY === 3 ? from + between(random, 2, 12) * DAY_MS : to;
    return { id, actor, random, leavesAt, at: Math.round(from + scenario.arrivalDays * random() ** 2 * DAY_MS) };
  });
  for (;;) {
    const present = seats.filter(({ at, leavesAt }) => at < leavesAt);
    const seat = maxBy(present, ({ at }) => -at);
    if (!seat) return;
    await (seat.finish?.() ?? state.record(trx, resume(state.room, state.learner(seat.id), seat.at)));
    const hasJustCome = seat.sitsUntil === undefined;
    seat.sitsUntil ??= seat.at + scenario.sittingMinutes * between(seat.random, 0.5, 1.5) * MINUTE_MS;
    const { move } = state.learner(seat.id).step!;
    const triesAgain = move.type === "done" && move.reason === "needs-help" && hasJustCome;
    if (move.type === "done" ? !triesAgain : seat.at > seat.sitsUntil && isBreak(move)) goHome(seat, move);
    else begin(state, trx, seat);
  }
}

const isBreak = ({ type }: Move): boolean => type === "offer" || type === "exam-start";

function goHome(seat: Seat, move: Move): void {
  if (move.type === "done" && move.reason === "complete") seat.leavesAt = seat.at;
  seat.at += Math.round(between(seat.random, 1, 5) * DAY_MS);
  seat.sitsUntil = undefined;
  seat.finish = undefined;
}

/** The response is settled now, and reaches the tutor once its time has passed. */
function begin(state: ClassState, trx: Db, seat: Seat): void {
  const { room } = state;
  const { id, actor, random } = seat;
  const learner = state.learner(id);
  const step = learner.step!;
  const { move } = step;
  const given = { locale: "en", at: seat.at };
  const judged = judge(room.syllabus, step, actor.respond(room, move), given);
  const responded = leavesStepOpen(judged) ? judge(room.syllabus, step, { skip: true }, given) : judged;
  const { minutes, studied } = effortOf(room, move, responded);
  const usual = minutes || (move.type === "offer" ? 0.1 : TRY_MINUTES);
  const at = Math.round(seat.at + usual * between(random, 0.6, 1.4) * MINUTE_MS);
  seat.at = at;
  seat.finish = async () => {
    if (studied) actor.pupil.study(studied);
    await state.record(trx, advance(room, learner, { ...responded, at }));
    if (!("question" in move) || responded.verdict !== "wrong") return;
    if (seededRandom(`report ${move.question}`)() > IRKSOME || random() > REPORTED) return;
    const note = `(Simulated) ${NOTES[Math.floor(random() * NOTES.length)]}`;
    await state.append(trx, [{ type: "reported", learner: id, question: move.question, note, at }]);
  };
}
