import { expect, test, vi } from "vitest";
import type { Draft, ImportState, Preview } from "../../src/server/editing-api.ts";
import { MOODLE_BANK, WESTERN_BANK } from "./banks.ts";
import { Editor, zipOf } from "./editor.ts";
import { colleague, staffedClass } from "./staff.ts";

const NEW = "/api/teacher/imports";
const ADD = "/draft/imports";

const settled = (teacher: Editor, at: string): Promise<ImportState> =>
  vi.waitUntil(
    async () => {
      const state = await teacher.ask<ImportState>("GET", at);
      return (state.review || state.failure) && state;
    },
    { timeout: 60_000 },
  ) as Promise<ImportState>;

async function upload(teacher: Editor, to: string, file: string | Buffer): Promise<ImportState & { at: string }> {
  const { id } = await teacher.ask<ImportState>("POST", `${to}?name=bank.txt`, Buffer.from(file));
  return { ...(await settled(teacher, `${NEW}/${id}`)), at: `${NEW}/${id}` };
}

test("a bank is reviewed without storing anything, and only what is kept becomes a course", async () => {
  const { site, teacher } = await staffedClass();
  const before = await site.dump();
  const { at, review, progress } = await upload(teacher, NEW, MOODLE_BANK);
  expect(review).toMatchObject({ found: 3, imported: 2, skipped: [{ name: "Your city", line: 6 }] });
  expect(progress).toEqual({ done: 3, found: 3 });
  const { cards } = await teacher.ask<Preview>("GET", `${at}/preview?path=${review!.topics[1]!.file}`);
  const figure = await teacher.send("GET", /src="([^"]+)"/.exec(cards[0]!.card!.questions[0]!.html)![1]!);
  expect(figure.body).toContain("<circle");
  expect(figure.headers["content-security-policy"]).toContain("sandbox");
  for (const choices of [{ leaveOut: ["capitals", "shapes"] }, { leaveOut: ["other"] }, { language: "no such" }])
    expect((await teacher.send("POST", `${at}/confirm`, choices)).statusCode).toBe(400);
  expect(await site.dump()).toEqual(before);

  const choices = { title: "Sums", language: "fr", leaveOut: ["shapes"], rename: [{ id: "capitals", title: "A: b" }] };
  const { course, files } = await teacher.ask<Draft>("POST", `${at}/confirm`, choices);
  expect([course, ...files.map(({ path }) => path)]).toEqual(["sums-2", "01-capitals.md", "course.yaml"]);
  const editor = new Editor(site, teacher.headers, course);
  expect((await editor.read("course.yaml")).text).toBe("title: Sums\nlanguage: fr\n");
  expect((await editor.changes()).changes).toMatchObject([{ what: "topic", title: "A: b" }]);
  await editor.publish();
  expect((await teacher.send("POST", `${at}/confirm`, choices)).statusCode).toBe(404);
});

test("a bank is added to a draft by its editors only, and not over a change made since", async () => {
  const { site, teacher } = await staffedClass();
  const rival = await colleague(site, "Rival", "teacher");
  expect((await rival.send("POST", `${ADD}?name=a`, Buffer.from(MOODLE_BANK))).statusCode).toBe(403);
  const { at } = await upload(teacher, ADD, MOODLE_BANK);
  expect((await rival.send("GET", at)).statusCode).toBe(404);
  expect((await rival.send("POST", `${at}/confirm`, {})).statusCode).toBe(404);

  await teacher.edit("course.yaml", (text) => `${text}\n# Ours\n`);
  const { files: old } = await teacher.draft();
  expect((await teacher.send("POST", `${at}/confirm`, {})).statusCode).toBe(409);
  await teacher.ask("PUT", at, {});
  await settled(teacher, at);
  const { files } = await teacher.ask<Draft>("POST", `${at}/confirm`, {});
  expect(files).toEqual(expect.arrayContaining(old));
  expect(files).toHaveLength(old.length + 3);
  await teacher.publish();
  expect((await upload(teacher, ADD, MOODLE_BANK)).review).toMatchObject({ imported: 0, topics: [] });
});

test("a bad file is explained and leaves nothing behind, and an encoding can be named", async () => {
  const { site, teacher } = await staffedClass();
  const before = await site.dump();
  const first = await upload(teacher, NEW, "Dear colleague");
  expect(first.failure).toContain("No questions");
  expect((await teacher.send("POST", `${first.at}/confirm`, {})).statusCode).toBe(400);
  expect((await upload(teacher, NEW, zipOf({ "../a.xml": MOODLE_BANK }))).failure).toContain("outside its folder");

  const { at, failure } = await upload(teacher, NEW, WESTERN_BANK);
  expect(failure).toMatch(/not UTF-8 text.* name its encoding\.$/);
  await teacher.ask("PUT", at, { encoding: "windows-1252" });
  const { review } = await settled(teacher, at);
  expect((await teacher.send("GET", `${at}/preview?path=${review!.topics[0]!.file}`)).body).toContain("Où est le café");
  await teacher.ask("DELETE", at);
  // The first gave way to the teacher's two later uploads.
  for (const gone of [at, first.at]) expect((await teacher.send("GET", gone)).statusCode).toBe(404);
  expect(await site.dump()).toEqual(before);
});

test("the review shows the wrong options that a gap offers", async () => {
  const { teacher } = await staffedClass();
  const { at, review } = await upload(teacher, NEW, "Cats {=purr ~bark ~moo} and dogs {=bark}.");
  const { cards } = await teacher.ask<Preview>("GET", `${at}/preview?path=${review!.topics[0]!.file}`);
  expect(cards[0]!.card!.questions[0]!.decoysHtml).toBe("<ul>\n<li>(1) bark · moo</li>\n</ul>\n");
});
