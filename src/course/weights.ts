import type { ChoiceKey, Option } from "../grading/key.ts";
import { isWeighted, weightOf } from "../grading/types/choice.ts";
import type { Block } from "./blocks.ts";
import type { Source } from "./prose.ts";

const WEIGHT = /\s\{\s*([-+]?\d+(?:[.,]\d+)?)\s*%\s*\}$/;

/** Takes a closing `{50%}` off a choice or an answer. A partly right answer is then read like a wrong one. */
export function takeWeight(block: Block, { report }: Source): Block {
  const found = WEIGHT.exec(block.text);
  if (!found || (block.type !== "option" && block.type !== "answer")) return block;
  const [text, weight] = [block.text.slice(0, found.index).trim(), Number(found[1]!.replace(",", "."))];
  const least = block.type === "option" ? -100 : 0;
  if (weight < least || weight > 100)
    report.error(block.line.number, `The weight ${weight}% is out of range. Use one from ${least}% to 100%.`);
  if (block.type === "option") return { ...block, text, weight };
  return weight === 100 ? { ...block, text } : { ...block, type: "wrong", text, weight };
}

/** The weight goes on the first line. Text that only looks like one is escaped. */
export const withWeight = (text: string, weight?: number): string =>
  text.replace(/.*/, (line) =>
    weight === undefined ? line.replace(WEIGHT, (like) => like.replace("{", "\\{")) : `${line} {${weight}%}`,
  );

/** Several `[x]` are to be ticked together, unless each earns full marks alone. */
export function usualSelect(options: Pick<Option, "right" | "weight">[]): ChoiceKey["select"] {
  const rights = options.filter(({ right }) => right);
  return rights.length > 1 && rights.some(({ weight }) => weight !== 100) ? "many" : "one";
}

export function checkWeights(key: ChoiceKey, line: number, { report }: Source): void {
  if (!isWeighted(key)) return;
  const rights = key.options.filter(({ right }) => right);
  if (key.select === "one") {
    if (key.options.some(({ right, weight }) => weight !== undefined && right !== (weight === 100)))
      report.warning(
        line,
        'The choice marked [x] earns 100%, and no other is right. Put weights below 100% on the "- [ ]" choices.',
      );
    return;
  }
  const sum = rights.reduce((total, option) => total + weightOf(key, option), 0);
  if (rights.length > 0 && Math.abs(sum - 100) > 1)
    report.warning(line, `The right choices' weights add up to ${Math.round(sum)}%. Make them add up to 100%.`);
  if (key.options.some((option) => option.right !== weightOf(key, option) > 0))
    report.warning(line, "A weight disagrees with its box. Mark with [x] just the choices that earn more than 0%.");
}
