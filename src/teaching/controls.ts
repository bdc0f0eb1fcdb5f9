import type { Question } from "../course/course.ts";
import { gapSlot, replaceGapMarks } from "../grading/gap-marks.ts";
import { inputOf } from "../grading/grade.ts";
import type { ChoiceKey, Key } from "../grading/key.ts";
import { MAX_OPEN_LENGTH } from "../grading/open.ts";
import { rightSides } from "../grading/types/matching.ts";
import type { Pen } from "./pen.ts";
import { seededRandom, shuffled } from "./random.ts";
import type { Control } from "./views.ts";

interface Asking {
  question: Question;
  pen: Pen;
  /** Tells apart the gaps of one question. */
  gap?: number;
}

type Options = NonNullable<Control["options"]>;

const NAMES_A_POSITION = /\b(of )?the above\b|^\(?[A-H]\)?$/i;

/**
 * Each learner gets the options in an order of their own, which stays put between tries. They must come sorted: the
 * seed is no secret, so a shuffle of the author's order could be undone.
 */
const mixed = <Item>(items: Item[], { question, pen, gap }: Asking): Item[] =>
  shuffled(items, seededRandom(`${pen.learner} ${question.id}${gap === undefined ? "" : ` ${gap}`}`));

function choices({ options, shuffle }: ChoiceKey, asking: Asking): Options {
  const byPosition = shuffle === false || options.some(({ text }) => NAMES_A_POSITION.test(text));
  const sorted = options.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  return (byPosition ? options : mixed(sorted, asking)).map(({ id, text }) => ({ id, ...asking.pen.inline(text) }));
}

const picks = (sorted: string[], asking: Asking): Options =>
  mixed(sorted, asking).map((text) => ({ id: text, ...asking.pen.inline(text) }));

const DETAILS: { [Own in Key as Own["type"]]: (key: Own, asking: Asking) => Omit<Control, "input"> } = {
  typed: () => ({}),
  open: () => ({ maxLength: MAX_OPEN_LENGTH }),
  choice: (key, asking) => ({ options: choices(key, asking) }),
  ordering: ({ items }, asking) => ({ options: picks(items.toSorted(), asking) }),
  matching: (key, asking) => ({
    rows: key.pairs.map(({ left }) => asking.pen.inline(left)),
    options: picks(rightSides(key), asking),
  }),
  gaps: ({ gaps }, asking) => ({
    gapsHtml: asking.pen.block(replaceGapMarks(asking.question.text, gapSlot)).html,
    gaps: gaps.map(({ key }, gap) => ({
      slot: gapSlot(gap + 1),
      options: key.type === "choice" ? choices(key, { ...asking, gap }) : undefined,
    })),
  }),
};

export const control = (key: Key, question: Question, pen: Pen): Control => ({
  input: inputOf(key),
  ...DETAILS[key.type](key as never, { question, pen }),
});
