import { plainCharacters } from "../characters.ts";
import type { Notation } from "./notation.ts";

const COMMANDS = new Map(
  Object.entries({
    times: "*",
    cdot: "*",
    div: "/",
    dfrac: "\\frac",
    tfrac: "\\frac",
    lt: "<",
    gt: ">",
    le: "≤",
    leq: "≤",
    ge: "≥",
    geq: "≥",
    ne: "≠",
    neq: "≠",
    pm: "±",
    lvert: "|",
    rvert: "|",
    left: "",
    right: "",
    displaystyle: "",
    quad: " ",
  }),
);

const REWRITES: [RegExp, (match: string, first: string, second: string) => string][] = [
  [/^\\[([](.*)\\[)\]]$/, (_, inner) => inner],
  [/\\([a-zA-Z]+)/g, (command, name) => COMMANDS.get(name) ?? command],
  [/\\frac ?(\d) ?(\d)/g, (_, top, bottom) => `\\frac{${top}}{${bottom}}`],
  [/\\?\p{Sc}|\\[,;:! ]/gu, () => " "],
  [/\\(%)|\{(,)\}/g, (_, percent, comma) => percent ?? comma],
  [/[⁰¹²³⁴-⁹⁺⁻ⁿˣ]+/g, (raised) => `^{${plainCharacters(raised.normalize("NFKC"))}}`],
  [/[₀-₉]+/g, (lowered) => `_{${lowered.normalize("NFKC")}}`],
  [/[¼-¾⅐-⅞]/g, (fraction) => `\\frac{${fraction.normalize("NFKC").replace("⁄", "}{")}}`],
  [/\*\*/g, () => "^"],
  [/[×·⋅∙∗]/g, () => "*"],
  [/[÷⁄∕]/g, () => "/"],
  [/<=|⩽/g, () => "≤"],
  [/>=|⩾/g, () => "≥"],
  [/!=|<>/g, () => "≠"],
  [/√/g, () => "\\sqrt "],
  [/∛/g, () => "\\sqrt[3]"],
];

/** Brings the many ways to type each symbol down to one. Currency signs and `$` delimiters are dropped. */
export function respell(typed: string, { native }: Notation): string {
  if (/^[\w.+=()/^-]*$/.test(typed)) return typed;
  let text = plainCharacters(native.size ? [...typed].map((each) => native.get(each) ?? each).join("") : typed);
  for (const [pattern, rewrite] of REWRITES) text = text.replace(pattern, rewrite);
  return text.trim();
}
