import type { TypedKey } from "../grading/key.ts";
import { asQuantity, type UnitRules } from "../grading/units/quantity.ts";
import { readOwnUnits } from "../grading/units/unit.ts";
import type { Block } from "./blocks.ts";
import type { Line } from "./lines.ts";
import { quote } from "./problems.ts";
import type { Source } from "./prose.ts";
import { PLACEHOLDER } from "./variants/fill.ts";

const UNITS_LINE = /^\s*(?:units?|einheit(?:en)?|unités?|unidad(?:es)?)\s*:\s*(.*?)\s*(\(?optional\)?)?\s*$/i;

export const isUnitsLine = ({ text, code }: Line): boolean => !code && UNITS_LINE.test(text);

/** The `Units:` line that stands under a key. */
export function readUnitRules(answers: Block[], { report }: Source): UnitRules {
  const [line, second] = answers.flatMap(({ rest }) => rest.filter(isUnitsLine));
  if (!line) return {};
  if (second) report.error(second.number, 'A key has one "Units:" line. Join the two with "=".');
  const [, units, optional] = UNITS_LINE.exec(line.text)!;
  const rules: UnitRules = { ...(units && { units }), ...(optional && { unit: "optional" }) };
  if (units && !readOwnUnits(units))
    report.error(line.number, 'These units cannot be read. Write equal amounts, as in "1 dozen = 12 eggs".');
  else if (!answers.some(({ text }) => asQuantity(text.replace(PLACEHOLDER, "1"), rules)))
    report.error(line.number, `The key ${quote(answers[0]!.text)} needs a number, a space and one of these units.`);
  return rules;
}

export function writeUnitRules({ units, unit }: TypedKey): string[] {
  return units || unit ? [["Units:", units, unit && "(optional)"].filter(Boolean).join(" ")] : [];
}
