/** Capitals that can be said as a word: long, and without a run of consonants that English never starts with. */
const SHOUTED_WORD =
  /^(?:[AEIOU]|(?:[BCDFGP][LR]|[CPSTW]H|S[CKLMNPTW]R?|TR|[A-Z])[AEIOUY])[A-Z]{4,}$|^(?:TRUE|FALSE|YES|NO|LOW|HIGH|ZERO|NONE|MILD)$/;

/** `BirthAsphyxia` gives `birth asphyxia`, `LVHreport` gives `LVH report`, and `0-3_days` gives `0-3 days`. */
export function inWords(name: string): string {
  return name
    .replace(
      /(?<=\p{Ll}|\p{L}\d)(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})(?<!\p{Lu}{2})|(?<=\p{Lu}{3})(?=\p{Ll}{2})/gu,
      " ",
    )
    .split(/[_\s]+/)
    .map((word) => (/^\p{Lu}[\p{Ll}.]+$/u.test(word) || SHOUTED_WORD.test(word) ? word.toLowerCase() : word))
    .join(" ")
    .trim();
}
