/** How numbers are written in one locale. */
export interface Notation {
  decimal: string;
  group: string;
  /** Matches one number, from its `lastIndex`. */
  number: RegExp;
  /** The locale's own digits and separators, with their ASCII equivalents. */
  native: Map<string, string>;
}

/** Locales come from requests, so the cache must not grow without end. */
const MAX_CACHED = 500;
const cache = new Map<string, Notation>();

export function notationOf(locale = "en"): Notation {
  let notation = cache.get(locale);
  if (!notation) {
    if (cache.size >= MAX_CACHED) cache.clear();
    notation = lookUp(supported(locale));
    cache.set(locale, notation);
  }
  return notation;
}

/** Intl would fall back on the machine's locale, and a verdict must not depend on that. */
function supported(locale: string): string {
  try {
    return Intl.NumberFormat.supportedLocalesOf(locale.replaceAll("_", "-"))[0] ?? "en";
  } catch {
    return "en";
  }
}

function lookUp(locale: string): Notation {
  const sample = 1234567890.5;
  const latin = new Intl.NumberFormat(locale, { numberingSystem: "latn" }).formatToParts(sample);
  const part = (type: string): string => latin.find((each) => each.type === type)?.value ?? "";
  const decimal = part("decimal");
  const group = part("group").replace(/\s/, " ").replace("’", "'");

  const ascii = [...latin.map((each) => each.value).join("")];
  const own = [...new Intl.NumberFormat(locale).format(sample)];
  const pairs = own.map((character, index): [string, string] => [character, ascii[index] ?? character]);

  const inLakhs = latin.filter((each) => each.type === "integer")[1]?.value.length === 2;
  const grouped = `[1-9]\\d{0,2}${inLakhs ? `(?:[${group}]\\d\\d)*` : ""}(?:[${group}]\\d{3})+(?!\\d)`;
  // A point is understood wherever it cannot be taken for grouping.
  const point = `[${decimal}${group === "." ? "" : "."}]`;
  return {
    decimal,
    group,
    number: new RegExp(`(?:(?:${grouped}|\\d+)(?:${point}\\d*)?|${point}\\d+)(?:[eE][-+]?\\d+)?`, "y"),
    native: new Map(pairs.filter(([character, plain]) => character !== plain && character > "\x7f")),
  };
}
