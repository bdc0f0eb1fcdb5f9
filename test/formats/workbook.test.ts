import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { openBytes } from "../../src/formats/source.ts";
import { imported } from "./qti/imported.ts";

const STYLE = { plain: 0, date: 1, percent: 2 };
type Cell = string | boolean | [value: number, style: keyof typeof STYLE];

function cellOf(cell: Cell): string {
  if (typeof cell === "string") return `<c t="inlineStr"><is><t>${cell}</t></is></c>`;
  return typeof cell === "boolean"
    ? `<c t="b"><v>${Number(cell)}</v></c>`
    : `<c s="${STYLE[cell[1]]}"><v>${cell[0]}</v></c>`;
}

function workbook(sheets: Record<string, Cell[][]>): Uint8Array {
  const each = (write: (name: string) => string): string => Object.keys(sheets).map(write).join("");
  const parts: Record<string, string> = {
    "xl/workbook.xml": `<workbook><sheets>${each((name) => `<sheet name="${name}" r:id="${name}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((name) => `<Relationship Id="${name}" Target="${name}.xml"/>`)}</Relationships>`,
    "xl/styles.xml":
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="dd/mm/yyyy"/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="9"/></cellXfs></styleSheet>',
  };
  for (const [name, rows] of Object.entries(sheets))
    parts[`xl/${name}.xml`] =
      `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cellOf).join("")}</row>`).join("")}</sheetData></worksheet>`;
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

test("each sheet of a workbook is a topic, with dates and percentages as they are shown", async () => {
  const bytes = workbook({
    About: [["Fill in the other sheets."]],
    History: [
      ["Question", "A", "B", "Answer"],
      ["Moon landing?", [25404, "date"], [25569, "date"], "A"],
    ],
    Sums: [
      ["Question", "Answer"],
      ["A quarter?", [0.25, "percent"]],
      ["A half?", [0.5, "plain"]],
      ["1 + 1 = 2", true],
    ],
  });
  const { course, questions, notes } = imported(await openBytes("bank.xlsx", bytes));
  expect(course.topics.map(({ title }) => title)).toEqual(["History", "Sums"]);
  expect(questions.map(({ key }) => key)).toMatchObject([
    {
      options: [
        { text: "1969-07-20", right: true },
        { text: "1970-01-01", right: false },
      ],
    },
    { accepted: ["25%"] },
    { accepted: ["0.5"] },
    { options: [{ text: "True", right: true }, { right: false }] },
  ]);
  expect(notes).toEqual([expect.stringContaining('"About"')]);
});
