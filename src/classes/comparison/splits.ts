import { TutorError } from "../../error.ts";
import type { Db } from "../../store/tables.ts";
import { allot } from "../../teaching/comparison/allot.ts";
import { drawCommon, ITEMS_PER_COMMON } from "../../teaching/comparison/common.ts";
import type { Half, SplitStarted, SplitTerms } from "../../teaching/comparison/facts.ts";
import { isSplit } from "../../teaching/comparison/split.ts";
import type { ClassState } from "../class-state.ts";

/** Splits the class in two at random. `warm` is for a class whose Q-tables are empty, if a half is to use them. */
export async function startSplit(
  state: ClassState,
  trx: Db,
  { policies, days, warm }: SplitTerms & Pick<SplitStarted, "warm">,
  at: number,
): Promise<void> {
  const { room, members } = state;
  if (isSplit(room)) throw new TutorError("conflict", "This class is split already. End that comparison first.");
  const common = drawCommon(room);
  if (common.length === 0 && !room.syllabus.plans.some(({ goal }) => goal === "exam")) {
    throw new TutorError(
      "invalid",
      `This course has nothing to compare the halves on. Add an exam, or give a topic ${ITEMS_PER_COMMON} questions.`,
    );
  }
  const learners = [...members].flatMap(([id, { mergedInto }]) => (mergedInto === undefined ? id : []));
  await state.append(trx, [
    { type: "split-started", policies, days, common, ...(warm && { warm }), at },
    ...allot(room, learners, [], at),
  ]);
}

export async function endSplit(state: ClassState, trx: Db, kept: Half, at: number): Promise<void> {
  if (!isSplit(state.room)) throw new TutorError("conflict", "This class is not split.");
  await state.append(trx, [{ type: "split-ended", kept, at }]);
}
