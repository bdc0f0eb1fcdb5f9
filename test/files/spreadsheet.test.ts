import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { readSpreadsheet } from "../../src/files/spreadsheet.ts";

const read = (content: string | Uint8Array, megabytes?: number) => readSpreadsheet(Buffer.from(content), megabytes);

const workbook = (rows: string): Uint8Array =>
  zipSync({
    "xl/workbook.xml": strToU8(
      '<workbook><sheets><sheet state="hidden" r:id="a"/><sheet r:id="b"/></sheets></workbook>',
    ),
    "xl/_rels/workbook.xml.rels": strToU8(
      '<Relationships><Relationship Id="a" Target="a.xml"/><Relationship Id="b" Target="/xl/b.xml"/></Relationships>',
    ),
    "xl/sharedStrings.xml": strToU8("<sst><si><r><t>flat </t></r><r><t>battery</t></r><rPh><t>x</t></rPh></si></sst>"),
    "xl/a.xml": strToU8("<worksheet><sheetData><row><c><v>1</v></c></row></sheetData></worksheet>"),
    "xl/b.xml": strToU8(`<worksheet><sheetData>${rows}</sheetData></worksheet>`),
  });

test("rows keep their lines past titles, gaps and cells of several lines", () => {
  const text = '\ufeffFaults, 2024\r\n\r\nfinding;a;b\r\n;;\r\n"two\r\nlines"; 0,9 ;0,1\r\nlast;0,5;\r\n';
  const rows = [
    { line: 1, cells: ["Faults, 2024"] },
    { line: 3, cells: ["finding", "a", "b"] },
    { line: 5, cells: ["two\nlines", "0,9", "0,1"] },
    { line: 7, cells: ["last", "0,5", ""] },
  ];
  for (const bytes of [text, gzipSync(text), Buffer.from(text, "utf16le")]) expect(read(bytes)).toEqual(rows);
  expect(read("sep=;\na,b;c")).toEqual([{ line: 2, cells: ["a,b", "c"] }]);
});

test("whatever is written under a header reads back", () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab1é,;"\n'), maxLength: 4 }).map((text) => `x${text}x`);
  const property = fc.property(
    fc.array(fc.tuple(cell, cell, cell)),
    fc.constantFrom(",", ";", "\t"),
    (body, delimiter) => {
      const rows = [["one", "two", "three"], ...body];
      expect(read(Papa.unparse(rows, { delimiter })).map(({ cells }) => cells)).toEqual(rows);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a workbook gives its first visible sheet", () => {
  const cells =
    '<c r="B3" t="s"><v>0</v></c><c r="D3"><v>0.30000000000000004</v></c><c t="inlineStr"><is><t>007</t></is></c><c><f>1/2</f></c>';
  expect(read(workbook(`<row r="2"/><row r="3">${cells}</row>`))).toEqual([
    { line: 3, cells: ["", "flat battery", "", "0.3", "007", "=1/2"] },
  ]);
});

test.each([
  ["an open quote", 'a,b\n1,2\n"3,4\n', 3, /does not end/],
  ["another encoding", Buffer.from("a,b\né,2", "latin1"), 2, /UTF-8/],
  ["a gzip bomb", gzipSync(Buffer.alloc(2e6)), 1, /limit of 1 MB/],
  ["a zip bomb", workbook(" ".repeat(2e6)), 1, /limit of 1 MB/],
  ["half a gzip", gzipSync("a,b\n1,2").subarray(0, 14), 1, /damaged/],
  ["half a workbook", workbook("").subarray(0, 99), 1, /damaged/],
  ["another zip", zipSync({ a: strToU8("") }), 1, /not an xlsx/],
])("%s is refused", (_, content, line, message) => {
  expect(() => read(content, 1)).toThrow(expect.objectContaining({ line, message: expect.stringMatching(message) }));
});
