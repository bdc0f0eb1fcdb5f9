import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import type { Step } from "../../src/server/api.ts";
import { responseTo, topicFile } from "./course.ts";
import type { Pupil } from "./site.ts";
import { openTerm } from "./term.ts";

/** The topics met on the way to an ending, in order. */
async function workOn(pupil: Pupil): Promise<string[]> {
  const met = new Set<string>();
  await pupil.reach("done", (step) => {
    if ("topic" in step) met.add(step.topic.id);
    return responseTo(step);
  });
  return [...met];
}

it("teaches what is due soonest, stops at what is not open, and goes on when it opens", async () => {
  const { site, assign, setClock } = await openTerm();
  const pupil = await site.join();
  await assign({ title: "Later", topics: ["apples"], due: "2027-03-26T23:59" });
  const sooner = await assign({ title: "Sooner", topics: ["limes"], due: "2027-03-22T23:59" });
  await assign({ title: "April", topics: ["pears"], opens: "2027-04-01T08:00" });
  expect(sooner.prerequisites).toEqual(["lemons"]);
  const refusal = await pupil.send((await pupil.step()).id, { topic: "pears" });
  expect(refusal.json().message).toBe('"Pears" is not open yet.');

  const late = await site.join("Second");
  expect(await workOn(late)).toEqual(["lemons", "limes", "apples"]);
  const end = await late.step();
  expect(end).toMatchObject({ reason: "caught-up", opensAt: Date.parse("2027-04-01T06:00Z") });
  expect((await late.me()).progress.grading).toEqual({ earned: 2, assigned: 3, share: 2 / 3 });
  setClock("2027-04-01T05:59:59Z");
  expect(await late.step()).toEqual(end);
  setClock("2027-04-01T06:00Z");
  expect(await workOn(late)).toEqual(["pears"]);
  expect(await late.step()).toMatchObject({ reason: "complete" });
});

it("moves a learner off a topic that the first assignment closes", async () => {
  const { site, assign } = await openTerm();
  const pupil = await site.join();
  expect(await pupil.step()).toMatchObject({ topic: { id: "apples" } });
  await assign({ title: "Grove", folders: ["grove"] });
  expect(await workOn(pupil)).toEqual(["lemons", "limes"]);
  expect(await pupil.step()).not.toHaveProperty("opensAt");
});

it("judges lateness by the clock on the wall, for extensions across a change of clocks", async () => {
  const { site, assign, ok, grades, place, setClock } = await openTerm();
  const terms = { title: "Apples", topics: ["apples"], due: "2027-03-27T23:59", lateCounts: false };
  const { id, due } = await assign(terms);
  expect(due!.at).toBe(Date.parse("2027-03-27T22:59Z"));
  const [a, b, c] = [await site.join("A"), await site.join("B"), await site.join("C")];
  const extend = (whom: object) => ok("PUT", `/assignments/${id}/extension`, { due: "2027-03-28T23:59", ...whom });
  const marks = async () =>
    (await grades()).learners.map(({ grading, standings }) => [grading.share, standings[0]!.late]);
  const learner = (await grades()).learners[0]!.id;
  await place("B", { section: "Evening" });
  await extend({ learner });
  await extend({ section: "Evening" });

  // That day has 23 hours.
  setClock("2027-03-28T21:59:59Z");
  await workOn(a);
  await workOn(c);
  setClock("2027-03-28T22:00Z");
  await workOn(b);
  expect(await marks()).toEqual([
    [1, 0],
    [0, 1],
    [0, 1],
  ]);
  await place("C", { section: "Evening" });
  await site.restart();
  expect(await marks()).toEqual([
    [1, 0],
    [0, 1],
    [1, 0],
  ]);
  expect((await c.me()).progress.assignments[0]).toMatchObject((await grades()).learners[2]!.standings[0]!);
  await extend({ learner, due: null });
  await ok("PUT", `/assignments/${id}`, { ...terms, lateCounts: true });
  expect(await marks()).toEqual([
    [1, 1],
    [1, 1],
    [1, 0],
  ]);
});

it("counts an exam's best score on time, and lets no late retake lower it", async () => {
  const exam = [1, 2].map((number) => `## Exam\nDouble ${number}\n\nAnswer: ${2 * number}\n`).join("\n");
  const files = { "course.yaml": "title: Test\n", "final.md": `---\nexam: { retakes: 1 }\n---\nRead this.\n\n${exam}` };
  const { site, assign, ok, setClock } = await openTerm(files);
  const terms = { title: "Final", topics: ["final"], due: "2027-03-21T12:00", lateCounts: false };
  const { id } = await assign(terms);
  const pupil = await site.join();
  async function sit(isRight: (step: Step) => boolean): Promise<Step> {
    let step = await pupil.step();
    while (!("examResult" in step)) step = (await pupil.respond(step, responseTo(step, isRight(step)))).next;
    return step;
  }
  const result = await sit((step) => step.type === "question" && step.question.text.includes("1"));
  setClock("2027-03-22T12:00Z");
  await pupil.respond(result, { retake: true });
  await sit(() => true);
  expect((await pupil.me()).progress).toMatchObject({ grade: 0.5, assignments: [{ late: 1 }], topics: [{ score: 1 }] });
  await ok("PUT", `/assignments/${id}`, { ...terms, lateCounts: true });
  expect((await pupil.me()).progress.grade).toBe(1);
});

it("keeps the extension of a learner who joined twice", async () => {
  const { site, assign, ok, grades } = await openTerm();
  const { id } = await assign({ title: "Apples", topics: ["apples"], due: "2027-03-27T23:59" });
  const [first] = [await site.join("A"), await site.join("B")];
  const [learner, duplicate] = (await grades()).learners.map((row) => row.id) as [string, string];
  await ok("PUT", `/assignments/${id}/extension`, { learner: duplicate, due: "2027-04-02T12:00" });
  await site.school.withClass(site.classId, (state, trx) =>
    state.append(trx, [{ type: "merged", learner, duplicate, at: 0 }]),
  );
  expect((await first.me()).progress.assignments[0]!.due!.local).toBe("2027-04-02T12:00");
});

it("keeps assignments and grades sound through edits of the course", async () => {
  const { site, assign, ok } = await openTerm();
  const { id } = await assign({ title: "Orchard", folders: ["orchard"] });
  const [pupil, idle] = [await site.join(), await site.join("Idle")];
  await workOn(pupil);
  await site.publish({ "1-orchard/3-plums.md": "---\ntitle: Plums\n---\nPlums have stones." });
  expect((await pupil.me()).progress.grading).toMatchObject({ earned: 2, assigned: 3 });
  rmSync(join(site.course, "1-orchard/1-apples.md"));
  rmSync(join(site.course, "1-orchard/2-pears.md"));
  await site.publish({ "2-grove/3-pears.md": topicFile("Pears") });
  const edited = await ok("PUT", `/assignments/${id}`, { title: "Renamed", topics: ["pears", "plums"] });
  expect(edited).toMatchObject({ topics: ["pears", "plums"], removed: 1 });
  expect((await pupil.me()).progress.grading).toMatchObject({ earned: 2, assigned: 3 });
  expect((await idle.me()).progress.grading).toMatchObject({ earned: 0, assigned: 2 });
});

it("names what is wrong with an assignment, an extension or a time zone", async () => {
  const { assign, send } = await openTerm();
  const { id } = await assign({ title: "One", topics: ["apples"], due: "2027-03-27T12:00" });
  const refused: [object, RegExp][] = [
    [{ title: "One" }, /already an assignment/],
    [{ topics: ["apples"] }, /"Apples" is already in "One"/],
    [{ topics: [] }, /at least one topic/],
    [{ topics: ["figs"] }, /no topic "figs"/],
    [{ folders: ["attic"] }, /no folder "attic"/],
    [{ due: "2027-02-30T12:00" }, /date and time/],
    [{ due: "2027-03-01T12:00Z" }, /no zone/],
    [{ opens: "2027-03-02T12:00", due: "2027-03-01T12:00" }, /after the opening/],
  ];
  for (const [terms, message] of refused) {
    const reply = await send("POST", "/assignments", { title: "Two", topics: ["pears"], ...terms });
    expect([reply.statusCode, reply.json().message]).toEqual([400, expect.stringMatching(message)]);
  }
  const put = async (path: string, body: object) => (await send("PUT", path, body)).json().message;
  const due = "2027-04-01T12:00";
  expect(await put(`/assignments/${id}/extension`, { due })).toMatch(/either a learner or a section/);
  expect(await put(`/assignments/${id}/extension`, { due, section: "B" })).toMatch(/no section "B"/);
  expect(await put(`/assignments/${id}/extension`, { due, learner: "x" })).toMatch(/no such learner/);
  expect(await put("/time-zone", { timeZone: "Mars/Olympus" })).toMatch(/not a time zone/);
  expect((await send("DELETE", `/assignments/${id}`)).statusCode).toBe(204);
  expect((await send("DELETE", `/assignments/${id}`)).statusCode).toBe(404);
});

it("leaves out a learner whom Moodle could not match, unless that is everyone or they have a grade", async () => {
  const { site, send, place } = await openTerm();
  const unnamed = await site.join("By code");
  await site.join("Listed");
  const rows = async () => (await send("GET", "/grades.csv?format=moodle")).body.trim().split("\r\n").slice(1);
  expect(await rows()).toEqual(["By code,,,,0", "Listed,,,,0"]);
  await place("Listed", { email: "listed@example.org" });
  expect(await rows()).toEqual(["Listed,,listed@example.org,,0"]);
  await workOn(unnamed);
  expect(await rows()).toEqual(["Listed,,listed@example.org,,0", "By code,,,,100"]);
});

it("exports grades for Moodle and Canvas, with names as text", async () => {
  const { site, assign, send, place } = await openTerm();
  await assign({ title: "Orchard", folders: ["orchard"] });
  await assign({ title: "Grove, later", folders: ["grove"], opens: "2027-05-01T08:00" });
  await workOn(await site.join("=1+1"));
  await place("=1+1", { email: "one@example.org", student_id: "007", lms_id: "12", login: "one", section: "A" });
  const lines = async (format: string) => (await send("GET", `/grades.csv?format=${format}`)).body.trim().split("\r\n");
  expect(await lines("moodle")).toEqual([
    'Full name,ID number,Email address,Username,Orchard,"Grove, later"',
    `"'=1+1",007,one@example.org,one,100,0`,
  ]);
  expect(await lines("canvas")).toEqual([
    'Student,ID,SIS User ID,SIS Login ID,Section,Orchard,"Grove, later"',
    "Points Possible,,,,,2,2",
    `"'=1+1",12,007,one,A,2,0`,
  ]);
  expect((await lines("plain"))[1]).toMatch(/,"'=1\+1",0.5,2,4,.*,A,1,0,0,0$/);
});
