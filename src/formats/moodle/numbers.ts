import { decimal } from "../answer-lines.ts";
import { type MoodleAnswer, Refusal } from "./model.ts";

/** Moodle takes a decimal comma too. */
export function numberIn(text: string): number {
  const plain = text.trim().replace(",", ".").replace("−", "-");
  if (!/^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain) || !Number.isFinite(Number(plain)))
    throw new Refusal(`“${text.trim().slice(0, 60)}” is not a number.`);
  return Number(plain);
}

/** Reads `3.14:0.01` and `1..5`, as GIFT and Cloze write numbers. */
export function withTolerance(answer: MoodleAnswer): MoodleAnswer {
  const [low, high] = answer.text.split("..");
  if (high === undefined) {
    const [text, tolerance] = answer.text.split(":");
    return { ...answer, text: text!.trim() || "*", tolerance };
  }
  const [from, to] = [numberIn(low!), numberIn(high)];
  // Subtraction leaves noise in digits that neither end has.
  const half = (Math.abs(to - from) / 2).toPrecision(10);
  return { ...answer, text: decimal((from + to) / 2), tolerance: half };
}
