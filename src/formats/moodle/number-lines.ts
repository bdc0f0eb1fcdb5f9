import type { TypedKey } from "../../grading/key.ts";
import { decimal } from "../answer-lines.ts";
import type { MoodleAnswer, Units } from "./model.ts";
import { numberIn } from "./numbers.ts";
import type { Prose } from "./prose.ts";

/** A numerical or calculated answer, as the text after `Answer:`. */
export function numberLine(answer: MoodleAnswer, units: Units | undefined, { wildcards, note }: Prose): string {
  const { text, tolerance, toleranceType = "relative" } = answer;
  const margin = Math.abs(numberIn(tolerance || "0"));
  const value = wildcards ? `{{${wildcards.formula(text)}}}` : decimal(numberIn(text));
  const isRelative = wildcards && !/^(2|nominal)$/i.test(toleranceType);
  if (isRelative && margin && /^(3|geometric)$/i.test(toleranceType))
    note("Its geometric tolerance is now a relative one, which reaches slightly lower.");
  const range = margin ? ` ± ${isRelative ? `${decimal(margin * 100)}%` : decimal(margin)}` : "";
  return `${value}${range}${units ? ` ${units.list[0]!.name}` : ""}`;
}

export function unitRules({ list, required }: Units): Pick<TypedKey, "units" | "unit"> {
  const amounts = list.map(({ name, multiplier }) => `${decimal(multiplier)} ${name}`);
  return { units: list.length > 1 ? amounts.join(" = ") : list[0]!.name, ...(!required && { unit: "optional" }) };
}
