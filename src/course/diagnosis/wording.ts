/** How an English word can start. It tells `ECGReport` from `LVHreport`, and `HYPOVOLEMIA` from `LVFAILURE`. */
const ONSET = /^(?:[aeiou]|(?:[bcdfgp][lr]|[cpstw]h|s[cklmnptw]r?|tr|[a-z])[aeiouy])/i;
const SHORT_WORD = /^(?:TRUE|FALSE|YES|NO|LOW|HIGH|ZERO|NONE|MILD)$/;

/** Anything else may be an abbreviation, and keeps its capitals. */
const isWord = (text: string): boolean =>
  /^\p{Lu}[\p{Ll}.]+$/u.test(text) || SHORT_WORD.test(text) || (/^[A-Z]{6,}$/.test(text) && ONSET.test(text));

/** `BirthAsphyxia` gives `Birth asphyxia`, `LVHreport` gives `LVH report`, and `0-3_days` gives `0-3 days`. */
export function inWords(name: string): string {
  return name
    .split(/\s+|(?<!\d)_+|_+(?!\d)/)
    .map(splitAtCapitals)
    .join(" ")
    .trim();
}

/** The first capital stays, as it may be a name's: `Fallot`. Later ones only mark where words start. */
function splitAtCapitals(part: string): string {
  return part
    .replace(/(?<=\p{Ll}|\p{L}\d)(?=\p{Lu})/gu, " ")
    .replace(/\b([A-Z]+)([A-Z])([a-z]{3,})/g, (_, capitals: string, last: string, rest: string) =>
      ONSET.test(last + rest) ? `${capitals} ${last}${rest}` : `${capitals}${last} ${rest}`,
    )
    .split(" ")
    .map((word, at) => (isWord(word) ? word.replace(at === 0 ? /(?<=.).+/u : /.+/, (end) => end.toLowerCase()) : word))
    .join(" ");
}
