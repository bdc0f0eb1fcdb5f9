import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readRosterFile } from "../../src/classes/people/roster-file.ts";
import { planRoster } from "../../src/classes/people/roster-plan.ts";
import type { Place, RosterPlan } from "../../src/server/people-api.ts";

const read = (text: string) => readRosterFile(Buffer.from(text));
const placesIn = (text: string): Place[] =>
  read(text).entries.map((entry) => ({ ...entry, id: `at-${entry.line}`, awaited: true }));
const plan = (text: string, places: Place[] = []): RosterPlan => planRoster(read(text), places);

test("Canvas's gradebook is read without its rows that are nobody", () => {
  const { entries, problems } = read(
    "Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)\n,,,,,Manual Posting\n    Points Possible,,,,,10.00\n" +
      '"Last, First",71,00123,flast,Lab A,9\n"Elder, Jr., Young",72,,,Lab B,\n"Student, Test",99,,a1b2,Lab A,\n',
  );
  expect(problems).toEqual([]);
  expect(entries).toEqual([
    { line: 4, name: "First Last", lmsId: "71", studentId: "00123", login: "flast", section: "Lab A", email: null },
    expect.objectContaining({ name: "Young Elder, Jr.", studentId: null }),
  ]);
});

test.each([
  '\uFEFF"First name","Last name","ID number",Institution,"Email address",Groups\r\nZoë,Last,007,,z@example.org,A\r\n',
  'Student\nTerm 1;;\n\nVorname;Name;Matrikelnummer;E-Mail;Gruppe\nZoë;Last;="007";z@example.org;A\n;;;;\n',
  "SECTION\tFull Name\tStudent ID\te-mail\nA\tLast,  Zoe\u0308\t'007\tZoë <z@example.org>",
])("reads %j", (text) => {
  expect(read(text).entries).toMatchObject([
    { name: "Zoë Last", studentId: "007", email: "z@example.org", section: "A" },
  ]);
});

test("a workbook's numeric ids are read whole", () => {
  const text = (value: string): string => `<c t="inlineStr"><is><t>${value}</t></is></c>`;
  const rows = [text("Term 1"), text("Name") + text("Student ID"), `${text("Last, First")}<c><v>202600012345</v></c>`];
  const workbook = zipSync({
    "xl/workbook.xml": strToU8('<workbook><sheets><sheet r:id="a"/></sheets></workbook>'),
    "xl/_rels/workbook.xml.rels": strToU8('<Relationships><Relationship Id="a" Target="a.xml"/></Relationships>'),
    "xl/a.xml": strToU8(`<worksheet><sheetData><row>${rows.join("</row><row>")}</row></sheetData></worksheet>`),
  });
  expect(readRosterFile(workbook).entries).toMatchObject([{ name: "First Last", studentId: "202600012345" }]);
});

test("what cannot be read is named, with its line", () => {
  expect(() => read("One,one@example.org\n")).toThrow("No column of names");
  expect(() => read('Name\nOne\n"Two\n')).toThrow("Line 3:");
  expect(() => read(`Name\n${"One\n".repeat(5001)}`)).toThrow("5000 rows");
  const { rows, problems } = plan(
    "Name,Email,ID\n,a@example.org,\nTwo,two,\nThree,,1.23E+11\nFour,f@example.org,\nFive,F@example.org,\n",
  );
  expect(rows.map(({ name }) => name)).toEqual(["Four"]);
  expect(problems.map(({ line, message }) => `${line} ${message}`)).toEqual(
    [/^2 Enter a name/, /^3 .*not an email/, /^4 .*rounded/, /^6 .*line 5/].map((pattern) =>
      expect.stringMatching(pattern),
    ),
  );
});

test("rows match by id, then by name; namesakes stay apart, and the absent stay", () => {
  const places = placesIn("Name,ID\nOld,007\nJoined,\nSame,1\nTwin,\nTwin,\nGone,9\n");
  const { rows, problems, absent } = plan("Name,ID\nNew,7\njoined,2\nSame,3\nTwin,4\n", places);
  expect(rows.map(({ action, learner }) => [action, learner])).toEqual([
    ["update", "at-2"],
    ["update", "at-3"],
    ["add", undefined],
  ]);
  expect(rows[0]!.changes).toEqual([{ field: "name", from: "Old", to: "New" }]);
  expect(problems).toEqual([{ line: 5, message: expect.stringContaining("fits 2 learners") }]);
  expect(absent.map(({ name }) => name)).toEqual(["Same", "Gone"]);
});

test("importing any file a second time adds nobody", () => {
  const row = fc.tuple(
    fc.constantFrom("A", "B", "C"),
    fc.constantFrom("", "a@x", "b@x", "c@x"),
    fc.constantFrom("", "1", "2", "3"),
  );
  fc.assert(
    fc.property(fc.array(row, { maxLength: 6 }), (rows) => {
      const text = ["Name,Email,ID", ...rows].join("\n");
      const places = plan(text).rows.map((entry) => ({ ...entry, id: `at-${entry.line}`, awaited: true }));
      expect(plan(text, places).rows.filter(({ action }) => action !== "keep")).toEqual([]);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
