import { EMPTY, plainCharacters, visible } from "./characters.ts";
import { type Accepted, right, unreadable, wrong } from "./question.ts";

function comparing(text: string, markdown: string, normalise: (text: string) => string): Accepted {
  const wanted = normalise(text);
  return {
    input: "text",
    markdown,
    grade(typed) {
      const given = normalise(typed);
      if (!given) return unreadable(EMPTY);
      return given === wanted ? right() : wrong();
    },
  };
}

/** A space counts only between two words or two numbers: "45km/h" is "45 km / h", but "a part" is not "apart". */
const IDLE_SPACE = /(?<![\p{L}\p{M}\p{N}]) | (?![\p{L}\p{N}])|(?<=\p{N}) (?=\p{L})/gu;

const loosely = (text: string): string =>
  plainCharacters(text)
    .toLowerCase()
    .replace(IDLE_SPACE, "")
    .replace(/(?<=[\p{L}\p{M}\p{N}])\.$/u, "");

/** Case, spacing, a final full stop and the style of quotes are ignored. Accents are not. */
export const acceptText = (text: string): Accepted => comparing(text, text.replace(/[\\`*_[\]<$&~]/g, "\\$&"), loosely);

export const acceptExactText = (text: string, markdown: string): Accepted => comparing(text, markdown, visible);
