import { plainCharacters, visible } from "./characters.ts";
import { type Accepted, type Question, right, unreadable, wrong } from "./question.ts";
import { TIPS } from "./tip-codes.ts";

function comparing(
  kind: string,
  text: string,
  markdown: string,
  normalise: (text: string, question: Question) => string,
): Accepted {
  return {
    input: "text",
    markdown,
    describe: () => `${kind} "${text}"`,
    statements: [],
    grade(typed, question) {
      if (!visible(typed)) return unreadable(TIPS.empty);
      return normalise(typed, question) === normalise(text, question) ? right() : wrong();
    },
  };
}

/** A space counts only between two words or two numbers: "45km/h" is "45 km / h", but "a part" is not "apart". */
const IDLE_SPACE = /(?<![\p{L}\p{M}\p{N}]) | (?![\p{L}\p{N}])|(?<=\p{N}) (?=\p{L})/gu;
const BETWEEN_ITEMS = /[,;]? (?:and|und|et|y|&) |[,;]/i;

const folded = (text: string, question: Question): string =>
  question.case === "exact" ? plainCharacters(text) : plainCharacters(text).toLowerCase();

function loosely(text: string, question: Question): string {
  const plain = folded(text, question);
  return (question.order === "any" ? plain.split(BETWEEN_ITEMS) : [plain])
    .map((item) => item.replace(IDLE_SPACE, "").replace(/(?<=[\p{L}\p{M}\p{N}])\.$/u, ""))
    .sort()
    .join();
}

/** Spacing, a final full stop, the style of quotes and, by default, case are ignored. Accents are not. */
export const acceptText = (text: string): Accepted =>
  comparing("the text", text, text.replace(/[\\`*_[\]<$&~]/g, "\\$&"), loosely);

/** In a key, it stands for any text, or none. */
export const ANY_TEXT = "{*}";

/** The earliest place for each piece leaves the most room for the rest, so nothing is tried twice. */
function fits(text: string, [first = "", ...pieces]: string[]): boolean {
  const last = pieces.pop()!;
  let from = first.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, from);
    if (at < 0) return false;
    from = at + piece.length;
  }
  return text.startsWith(first) && text.slice(from).endsWith(last);
}

export const acceptPattern = (pattern: string): Accepted => ({
  ...acceptText(pattern.replaceAll(ANY_TEXT, "…")),
  describe: () => `any text that fits "${pattern}"`,
  grade(typed, question) {
    if (!visible(typed)) return unreadable(TIPS.empty);
    const [text, pieces] = [folded(typed, question), folded(pattern, question).split(ANY_TEXT)];
    return fits(text, pieces) || fits(text.replace(/\.$/, ""), pieces) ? right() : wrong();
  },
});

export const acceptExactText = (text: string, markdown: string): Accepted =>
  comparing("exactly the text", text, markdown, visible);
