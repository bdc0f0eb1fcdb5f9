import type { Fault } from "../../server/api.ts";

// What the language files share: the rules, so that those files hold only words.

export interface Link {
  hypothesis: { label: string };
  finding: { label: string };
  fault: Fault;
  domain: number;
}

interface Formats {
  number: (n: number) => string;
  /** Picks a word's form by the language's own rule: in French, 0 takes the singular. */
  plural: (n: number, one: string, other: string) => string;
  count: (n: number, one: string, other: string) => string;
  list: (items: string[]) => string;
  /** A probability that never reads as certain, given the words for "under" and "over". */
  chance: (under: string, over: string) => (p: number) => string;
  /** With the zone's name, as the reader may be elsewhere, and the clocks may show a time twice. */
  time: (at: number, timeZone: string) => string;
  figures: Record<"percent" | "score" | "strength", (share: number) => string> & {
    outOf: (done: number, total: number) => string;
  };
}

const DATE_AND_TIME: Intl.DateTimeFormatOptions = {
  weekday: "short",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
  timeZoneName: "short",
};

export function formatsFor(language: string): Formats {
  const number = new Intl.NumberFormat(language).format;
  const percent = new Intl.NumberFormat(language, { style: "percent" }).format;
  const rules = new Intl.PluralRules(language);
  const lists = new Intl.ListFormat(language);
  const plural: Formats["plural"] = (n, one, other) => (rules.select(n) === "one" ? one : other);
  return {
    number,
    plural,
    count: (n, one, other) => `${number(n)} ${plural(n, one, other)}`,
    list: (items) => lists.format(items),
    chance: (under, over) => (p) =>
      p < 0.01 ? `${under} ${percent(0.01)}` : p > 0.99 ? `${over} ${percent(0.99)}` : percent(p),
    time: (at, timeZone) => new Date(at).toLocaleString(language, { ...DATE_AND_TIME, timeZone }),
    figures: {
      // Rounded down, so that 100% means finished.
      percent: (share) => percent(Math.floor(share * 100 + 1e-9) / 100),
      score: new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 }).format,
      strength: (weight) => String(Math.round(weight * 100)).replace("-", "−"),
      outOf: (done, total) => `${number(done)} / ${number(total)}`,
    },
  };
}

/** A label that starts a line. One such as "pH" is left alone. */
export const capital = (text: string): string => text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());

export const clock = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** How much a finding speaks for or against a hypothesis. */
export const force =
  (strongly: string, slightly: string) =>
  (logOdds: number): string =>
    logOdds >= 1.5 ? strongly : logOdds < 0.5 ? slightly : "";

/** Says a superscript, given the words for "to the power". Degrees and primes are not powers. */
export const power =
  (raisedTo: string) =>
  (base: string, exponent: string): string =>
    /^[∘′]+$/.test(exponent) ? base + exponent.replace("∘", "°") : `${base} ${raisedTo} ${exponent}`;

/** Looks up a name that came from the server or the author, and so may have no entry. */
export const entry = <Value>(table: Record<string, Value>, name: string): Value | undefined =>
  Object.hasOwn(table, name) ? table[name] : undefined;

interface Tip {
  tip?: string;
  tipCode?: string;
  tipValues?: Record<string, string>;
}

export const translateTip = (tips: Record<string, string>, { tip, tipCode = "", tipValues }: Tip): string | undefined =>
  entry(tips, tipCode)?.replace(/\{(\w+)\}/g, (gap, name: string) => tipValues?.[name] ?? gap) ?? tip;
