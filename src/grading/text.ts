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

/** Case, spacing and the style of quotes are ignored. Accents are not. */
export const acceptText = (text: string): Accepted =>
  comparing(text, text.replace(/[\\`*_[\]<$&~]/g, "\\$&"), (each) => plainCharacters(each).toLowerCase());

export const acceptExactText = (text: string, markdown: string): Accepted => comparing(text, markdown, visible);
