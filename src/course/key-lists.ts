import { MAX_LENGTH } from "../grading/characters.ts";
import { MAX_PARTS } from "../grading/gap-marks.ts";
import type { MatchingKey, OrderingKey } from "../grading/key.ts";
import { type Block, reportStrayText } from "./blocks.ts";
import { isBlank, type Line } from "./lines.ts";
import { quote } from "./problems.ts";
import { readProse, type Source } from "./prose.ts";

// Under a bare "Answer:", a numbered list is an order to restore, and a list with bullets holds pairs to match.

const NUMBERED = /^\s*\d+[.)]\s+/;
const BULLETED = /^\s*[-*+]\s+/;
const ARROW = /(?<=^|\s)(?:->|→)(?=\s|$)/g;

export function readListKey({ type, text, line, rest }: Block, source: Source): MatchingKey | OrderingKey | undefined {
  const lines = rest.filter((other) => !isBlank(other));
  const bullet = [NUMBERED, BULLETED].find((start) => start.test(lines[0]?.text ?? ""));
  if (type !== "answer" || text || !bullet) return undefined;
  reportStrayText(
    lines.filter((other) => !bullet.test(other.text)),
    source,
  );
  const items = lines
    .filter((other) => bullet.test(other.text))
    .map((item) => ({ ...item, text: item.text.replace(bullet, "").trim() }));
  if (items.length < 2 || items.length > MAX_PARTS || items.some((item) => item.text.length > MAX_LENGTH))
    source.report.error(
      line.number,
      `A list to match or to order has 2 to ${MAX_PARTS} items, of at most ${MAX_LENGTH} characters each.`,
    );
  return (bullet === NUMBERED ? readOrdering : readMatching)(items, source);
}

function once(item: Line, seen: string[], source: Source): string {
  const text = readProse([item], source);
  if (seen.includes(text))
    source.report.error(
      item.number,
      `${quote(text)} is given twice, and learners cannot tell the two apart. Change or remove one.`,
    );
  return text;
}

function readOrdering(lines: Line[], source: Source): OrderingKey {
  const items: string[] = [];
  for (const line of lines) items.push(once(line, items, source));
  return { type: "ordering", items };
}

function readMatching(lines: Line[], source: Source): MatchingKey {
  const pairs: MatchingKey["pairs"] = [];
  const extra: string[] = [];
  for (const line of lines) {
    const sides = line.text
      .split(ARROW)
      .map((side) => ({ ...line, text: side.trim().replace(/-\\>|\\→/g, (arrow) => arrow.replace("\\", "")) }));
    const [left, right] = sides;
    if (sides.length !== 2 || !right!.text)
      source.report.error(
        line.number,
        'Write a pair as "- left -> right", and a spare option as "- -> right". Write any other arrow as "-\\>" or "\\→". For an order, number the list.',
      );
    else if (!left!.text) extra.push(readProse([right!], source));
    else
      pairs.push({
        left: once(
          left!,
          pairs.map((pair) => pair.left),
          source,
        ),
        right: readProse([right!], source),
      });
  }
  if (extra.length === lines.length)
    source.report.error(lines[0]!.number, 'There is nothing to match. Add a pair, as "- left -> right".');
  return { type: "matching", pairs, ...(extra.length > 0 && { extra }) };
}

const oneLine = (text: string): string => text.replace(/\s*\n\s*/g, " ").replace(/^(?=\[\s*x?\s*\](?!\())/i, "\\");
const side = (text: string): string => oneLine(text).replace(ARROW, (arrow) => arrow.replace(/[>→]/, "\\$&"));

export const writeOrdering = ({ items }: OrderingKey): string =>
  ["Answer:", ...items.map((item, at) => `${at + 1}. ${oneLine(item)}`)].join("\n");

export const writeMatching = ({ pairs, extra = [] }: MatchingKey): string =>
  [
    "Answer:",
    ...pairs.map(({ left, right }) => `- ${side(left)} -> ${side(right)}`),
    ...extra.map((right) => `- -> ${side(right)}`),
  ].join("\n");
