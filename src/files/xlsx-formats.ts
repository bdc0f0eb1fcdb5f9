import { DAY_MS } from "../time.ts";
import { select, type XmlElement } from "./xml.ts";

/** Writes a cell's number as its style shows it. */
export type Show = (value: number, style: string | undefined) => string | undefined;

const FIRST_DAY = { 1900: Date.UTC(1899, 11, 30), 1904: Date.UTC(1904, 0, 1) };
const BUILT_IN: [ids: number[], code: string][] = [
  [[9, 10], "%"],
  [[14, 15, 16, 17], "d"],
  [[18, 19, 20, 21, 45], "h"],
  [[22], "d h"],
];

/** Spreadsheets store 17 digits, and show 15. */
export const shownDigits = (value: number): string => String(Number(value.toPrecision(15)));

/** Percentages, and dates and times in ISO's form. Other styles leave a number as it is. */
export function createShow(styles: XmlElement[], system: keyof typeof FIRST_DAY): Show {
  const codes = new Map(BUILT_IN.flatMap(([ids, code]) => ids.map((id) => [String(id), code])));
  for (const { attributes } of styles.flatMap((part) => select(part, "numfmts", "numfmt")))
    codes.set(
      attributes.numFmtId!,
      (attributes.formatCode ?? "").slice(0, 255).replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, ""),
    );
  const cellStyles = styles.flatMap((part) => select(part, "cellxfs", "xf"));
  return (value, style) => {
    const code = codes.get(cellStyles[Number(style)]?.attributes.numFmtId ?? "") ?? "";
    if (code.includes("%")) return `${shownDigits(value * 100)}%`;
    const moment = new Date(FIRST_DAY[system] + Math.round((value * DAY_MS) / 1000) * 1000).toJSON() ?? "";
    const parts = [
      /[dy]/i.test(code) && moment.slice(0, 10),
      /[hs]/i.test(code) && moment.slice(11, 19).replace(/:00$/, ""),
    ];
    return parts.filter(Boolean).join(" ") || undefined;
  };
}
