import { francAll } from "franc-min";
import { wordsOf } from "./names.ts";

/** A few short questions tell too little. */
const FEWEST_LETTERS = 200;
/** Technical English often scores just under a Romance language. */
const NEARLY_BEST = 0.97;
const ROMANCE = ["fra", "spa", "por", "ita", "ron"];

/** The stated language if it is a tag, else a guess from the texts' letter triples, else English. */
export function languageOf(stated: string | undefined, texts: string[]): string {
  const tag = /^[a-z]{2,3}(-[a-z]{2})?$/i.exec(stated?.replace("_", "-") ?? "")?.[0];
  if (tag) return tag;
  // The guesser reads 2,048 characters, so they are drawn from all over the bank.
  const stride = Math.ceil(texts.length / 25);
  const spread = texts
    .filter((_, at) => at % stride === 0)
    .map((text) => wordsOf(text.replace(/\$[^$]*\$/g, "")).slice(0, 200));
  const sample =
    spread
      .join(" ")
      .match(/[\p{L}\p{M}]{2,}/gu)
      ?.join(" ") ?? "";
  if (Buffer.byteLength(sample) < FEWEST_LETTERS) return "en";
  // Many questions share their wording, which would drown the rest.
  const scores = francAll([...new Set(sample.split(" "))].join(" "));
  const [best] = scores[0]!;
  const isNearlyEnglish = scores.some(([code, score]) => code === "eng" && score > NEARLY_BEST);
  if (best === "und" || (isNearlyEnglish && ROMANCE.includes(best))) return "en";
  return new Intl.Locale(best).language;
}
