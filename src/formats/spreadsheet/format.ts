import { quote } from "../../course/problems.ts";
import { TutorError } from "../../error.ts";
import { readCsv } from "../../files/csv.ts";
import type { Row } from "../../files/row.ts";
import { readSheets } from "../../files/xlsx.ts";
import type { Bank, BankFile, Entry, Format } from "../bank.ts";
import { exerciseOrSkip } from "../plain-question.ts";
import { type Columns, findHeader } from "./columns.ts";
import { type Given, keyOf, namingOf } from "./key.ts";

const UNSUPPORTED = /essay|open|upload|poll|draw/i;

const isWorkbook = ({ head }: BankFile): boolean => head.startsWith("PK\x03\x04") && head.includes("xl/");

const sheetsIn = (file: BankFile): { name: string; rows: Row[] }[] => [...readSheets(file.bytes(), { asShown: true })];

export const spreadsheet: Format = {
  name: "Spreadsheet",
  claims(file) {
    if (isWorkbook(file)) return sheetsIn(file).some(({ rows }) => findHeader(rows));
    // The head may end inside a quoted cell, and only headings matter here.
    const top = file.head.slice(0, 8000).replaceAll('"', "");
    return !/^\s*[<{[]/.test(top) && findHeader(readCsv(top)) !== undefined;
  },
  read(files) {
    const sheets = files.flatMap(readFile);
    return { entries: sheets.flatMap(({ entries }) => entries), notes: sheets.flatMap(({ notes }) => notes) };
  },
};

function readFile(file: BankFile): Bank[] {
  const sheets = isWorkbook(file) ? sheetsIn(file) : [{ name: "", rows: readCsv(file.text()) }];
  const found = sheets.map(({ rows }) => findHeader(rows));
  const count = found.filter(Boolean).length;
  if (count === 0)
    throw new TutorError("invalid", `${file.path} has no row of headings, such as "Question" and "Answer".`);
  return sheets.map(({ name }, at) =>
    found[at]
      ? readSheet(file, found[at], count > 1 ? [name] : [])
      : { entries: [], notes: [`${file.path}: the sheet ${quote(name)} has no row of headings, and was left out.`] },
  );
}

/** `outer` is the category that holds the whole sheet. */
function readSheet(file: BankFile, found: NonNullable<ReturnType<typeof findHeader>>, outer: string[]): Bank {
  const { columns, header, body } = found;
  const rows = body.filter(({ cells }) => String(cells) !== String(header.cells));
  const naming = namingOf(rows.map((row) => givenIn(row, columns)));
  let category: string[] = [];
  const entries = rows.map((row): Entry => {
    const filled = (role: keyof Columns): string[] => cellsIn(row, columns[role]).filter(Boolean);
    // A merged cell has its text only in its first row.
    const levels = cellsIn(row, columns.category);
    const first = levels.findIndex(Boolean);
    if (first >= 0) category = [...category.slice(0, first), ...levels.slice(first)];
    const text = filled("question").at(-1) ?? "";
    const path = category.flatMap((level) => level.split(/ [/>] |::/));
    const origin = { name: filled("name")[0] ?? "", category: [...outer, ...path], file: file.path, line: row.line };
    const type = filled("type")[0] ?? "";
    const entry: Entry = UNSUPPORTED.test(type)
      ? { ...origin, type: "skip", reason: `Questions of the type ${quote(type)} are not imported.`, unsupported: true }
      : exerciseOrSkip(origin, (markdown) => {
          if (!text) throw new TutorError("invalid", "This row has no question.");
          if (row.cells.slice(header.cells.length).some(Boolean))
            throw new TutorError(
              "invalid",
              "This row has more cells than there are headings. Put text with commas in quotes.",
            );
          return {
            text: markdown(text),
            key: keyOf(givenIn(row, columns), naming, markdown),
            hints: filled("hint").map((hint) => ({ text: markdown(hint) })),
            solution: markdown(filled("solution").join("\n\n")),
          };
        });
    return entry.type === "skip" ? { ...entry, name: origin.name || text } : entry;
  });
  const known = Object.values(columns).flat();
  const unused = header.cells.filter((heading, at) => heading && !known.includes(at));
  const notes = unused.length > 0 ? [`${file.path}: these columns are not read: ${unused.map(quote).join(", ")}.`] : [];
  return { entries, notes };
}

const cellsIn = ({ cells }: Row, columns: number[]): string[] => columns.map((at) => cells[at] ?? "");

function givenIn(row: Row, columns: Columns): Given {
  const listed = cellsIn(row, columns.list).flatMap((cell) =>
    cell.split(["\n", "|", ";"].find((mark) => cell.includes(mark)) ?? ","),
  );
  return {
    options: [...cellsIn(row, columns.option), ...listed.map((option) => option.trim())],
    answers: cellsIn(row, columns.answer).filter(Boolean),
    wrong: cellsIn(row, columns.wrong).filter(Boolean),
  };
}
