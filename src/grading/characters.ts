import { fillTip } from "./tip-codes.ts";
export const MAX_LENGTH = 1000;
export const TOO_LONG = fillTip("too-long", MAX_LENGTH);

/** Drops what nobody can see: outer spaces and invisible characters. */
export const visible = (text: string): string =>
  text
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .normalize("NFC")
    .trim();

/** Undoes what keyboards and word processors substitute. NFKC on the whole would turn 10² into 102. */
export function plainCharacters(text: string): string {
  return visible(text)
    .replace(/[\uff01-\uffee\u{1d400}-\u{1d7ff}]+/gu, (wide) => wide.normalize("NFKC"))
    .replace(/[\u2010-\u2015\u2212\ufe63]/g, "-")
    .replace(/[‘’ʼ´′]/g, "'")
    .replace(/[“”„]/g, '"')
    .replace(/\s+/g, " ");
}
