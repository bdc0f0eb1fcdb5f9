import type { TypedKey } from "../../../grading/key.ts";
import { answersContaining, decimal, textAnswer } from "../../answer-lines.ts";
import { paragraphs } from "../../feedback.ts";
import { refuse } from "../item.ts";
import { rangeAnswer, typedKey } from "../keys.ts";
import type { Node } from "../node.ts";
import { inBase } from "./body.ts";
import type { Reader } from "./choices.ts";
import { numberIn, rounded, type Single, toleratedRange } from "./expression.ts";
import { comparisons, responseOf } from "./marking.ts";

interface Candidate {
  value: Single;
  operator?: Node;
}

const MODES = ["decimalPlaces", "significantFigures"];

/** A text entry or a slider. Each value that the item mentions is tried, and kept with the marks that it earns. */
export function typed(interaction: Node, reader: Reader): TypedKey {
  const { marking } = reader;
  const { session } = marking;
  const id = responseOf(interaction);
  const { baseType = "", cardinality } = session.declarations.get(id)?.attributes ?? {};
  if (session.rules.some(({ name }) => name === "patternMatch")) refuse("Its key is a regular expression.");
  if (cardinality === "record" && marking.keys.get(id)!.length > 0) return roundedAsAsked(id, reader);
  const numeric = /integer|float/.test(baseType);
  const stated = marking.keys.get(id)!;
  const compared = comparisons(session, id).flatMap(({ operator, value }) =>
    typeof value === "object" ? [] : [{ operator, value }],
  );
  const mapped = session.isMapped(id) ? session.mapping(id) : [];
  const plain = [...stated, ...mapped.map(({ key }) => key)].filter(
    (value) => !compared.some((other) => other.value === value),
  );
  const candidates: Candidate[] = [...compared, ...[...new Set(plain)].map((value) => ({ value }))];
  if (candidates.length > 200) refuse("It has more than 200 answers.");

  const miss = marking.attempt(id, [numeric ? -987654321.5 : "\u2205"]);
  const attempts = candidates.map((candidate) =>
    marking.attempt(id, [numeric ? nearEdge(candidate, reader) : candidate.value]),
  );
  const best = Math.max(...attempts.map(({ score }) => score));
  const firstStated = candidates.findIndex(({ value }) => stated.includes(value));
  const answers = candidates.flatMap((candidate, at) => {
    const { score, feedback } = attempts[at]!;
    const share = best > miss.score ? (score - miss.score) / (best - miss.score) : Number(at === firstStated);
    const own =
      share < 1
        ? feedback.filter((node) => !miss.feedback.includes(node) && !attempts[firstStated]?.feedback.includes(node))
        : [];
    if (share <= 0 && own.length === 0) return [];
    for (const node of own) reader.placed.add(node);
    const lines =
      candidate.operator?.name === "substring"
        ? answersContaining(String(candidate.value)).slice(share < 1 ? 1 : 0)
        : [answerLine(candidate, interaction, numeric, labelled(reader, `${id} ${at}`))];
    return lines.map((text) => ({ text, share, feedback: paragraphs(own.map(reader.rich)) }));
  });
  const word = String(candidates[attempts.findIndex(({ score }) => score === best)]?.value);
  const otherCase = word === word.toUpperCase() ? word.toLowerCase() : word.toUpperCase();
  return typedKey(answers, !numeric && otherCase !== word && marking.attempt(id, [otherCase]).score < best);
}

const labelled = (reader: Reader, label: string): Reader => ({
  ...reader,
  print: (name, value) => reader.print(`${name} ${label}`, value),
});

/** Just inside the tolerance, where a narrower rule before it no longer applies. */
function nearEdge({ value, operator }: Candidate, { marking }: Reader): number {
  const centre = Number(value);
  return operator?.name === "equal"
    ? centre + 0.98 * (toleratedRange(operator, centre, marking.session.start)[1] - centre)
    : centre;
}

function answerLine({ value, operator }: Candidate, interaction: Node, numeric: boolean, reader: Reader): string {
  const { start } = reader.marking.session;
  const print = (text: string): string => reader.print("answer", text);
  const { base = "10" } = interaction.attributes;
  if (!numeric) return print(textAnswer(String(value)));
  const centre = Number(value);
  if (!Number.isFinite(centre)) refuse("Its key is not a number.");
  if (base !== "10") return print(inBase(centre, base));
  const { roundingMode, figures, toleranceMode, tolerance = "" } = operator?.attributes ?? {};
  if (operator?.name === "equalRounded") {
    const digits = numberIn(figures, start);
    const near = Number(rounded(centre, roundingMode, digits));
    const place = roundingMode === "decimalPlaces" ? -digits : Math.floor(Math.log10(Math.abs(near) || 1)) + 1 - digits;
    const margin = decimal(10 ** place / 2);
    return `${print(decimal(near))} ± ${roundingMode === "decimalPlaces" ? margin : reader.print("margin", margin)}`;
  }
  if (operator?.name !== "equal") return print(decimal(centre));
  const { includeLowerBound, includeUpperBound } = operator.attributes;
  if ([includeLowerBound, includeUpperBound].includes("false"))
    reader.note("The ends of its range now count as right.");
  const [below, above = below] = tolerance
    .trim()
    .split(/\s+/)
    .map((text) => numberIn(text, start));
  if (toleranceMode === "relative" && below === above) return `${print(decimal(centre))} ± ${below}%`;
  const [middle = "", margin] = rangeAnswer(...toleratedRange(operator, centre, start)).split(" ± ");
  return margin ? `${print(middle)} ± ${margin}` : print(middle);
}

/** An item that counts the digits typed: the key is the rounding that earns the most. */
function roundedAsAsked(id: string, { marking, note, print }: Reader): TypedKey {
  const exact = Number(marking.keys.get(id)![0]);
  const roundings = MODES.flatMap((mode) => [1, 2, 3, 4, 5, 6].map((digits) => rounded(exact, mode, digits)));
  const scores = roundings.map((text) => marking.attempt(id, [text]).score);
  if (new Set(scores).size === 1) refuse("Its rules do not say how the answer is to be rounded.");
  const best = roundings[scores.indexOf(Math.max(...scores))]!;
  marking.improve(id, [best]);
  note("Only the number rounded as asked is right. Part marks for other roundings were left out.");
  return typedKey([{ text: print(`answer ${id}`, decimal(Number(best))), share: 1 }]);
}
