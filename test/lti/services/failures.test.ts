import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { LmsRunner } from "../../../src/classes/lti/services/runner.ts";
import { testGrades, testRoster } from "../../../src/classes/lti/services/self-test.ts";
import type { ClassDetail } from "../../../src/server/api.ts";
import { type Fault, gradeOf, ROLES, SCOPES } from "../platform/index.ts";
import { DRILLS, finish, Linked } from "./linked.ts";

test("a token is kept until it is refused or old", async () => {
  const it = await Linked.open(DRILLS);
  const ada = await it.learner();
  await it.run();
  const tokensFor = async (topics: number, seconds?: number): Promise<number> => {
    const before = it.count(/token/);
    await finish(ada.pupil, topics);
    await it.run(seconds);
    expect(gradeOf(it.column, ada)).toBe(2.5 * topics);
    return it.count(/token/) - before;
  };
  expect([await tokensFor(1), await tokensFor(2), await tokensFor(3, 3570)]).toEqual([1, 0, 1]);
  expect(it.lms.refusals).toEqual([]);
  it.lms.tokens.clear();
  expect(await tokensFor(4)).toBe(1);
});

test.each(["120", "Mon, 01 Mar 2027 23:52:00 GMT"])(
  "Retry-After: %s holds all grades, across a restart",
  async (after) => {
    const it = await Linked.open(DRILLS);
    await it.learner(1);
    it.lms.faults = [{ on: /scores/, status: 429, headers: { "retry-after": after }, times: 1 }];
    await it.run(0);
    await it.learner(1);
    await it.site.restart();
    await it.run(119);
    expect(it.count(/scores/)).toBe(1);
    await it.run(1);
    expect(it.column.scores).toHaveLength(2);
  },
);

test("a refused learner holds up nobody, is explained to the teacher, and can be resent", async () => {
  const it = await Linked.open(DRILLS);
  await it.learner();
  await it.run();
  const [odd, ada] = [await it.learner(1), await it.learner(2)];
  odd.roles = [];
  await it.run();
  await it.run(60);
  expect([gradeOf(it.column, ada), it.count(/scores/)]).toEqual([5, 2]);
  expect((await it.view()).columns[0]!.grades).toMatchObject([
    { status: "failed", error: expect.stringMatching(/would not take this grade.*422: The user is no learner/) },
    { status: "sent", sentShare: 0.5 },
  ]);
  expect((await it.marker.get<ClassDetail>("")).lms).toEqual({ name: "Test LMS", failures: 1 });
  odd.roles = ROLES.learner;
  await it.marker.post("/lms/resend", { onlyFailed: true });
  await it.run();
  expect([gradeOf(it.column, odd), it.count(/scores/)]).toEqual([2.5, 3]);
  await it.marker.post("/lms/resend", { subject: ada.id });
  await it.run();
  expect(it.column.scores.map(({ userId }) => userId)).toEqual([ada.id, odd.id, ada.id]);
  expect((await it.marker.get<ClassDetail>("")).lms!.failures).toBe(0);
});

test("a platform that hangs holds up no other, and stopping leaves its grade to the next server", async () => {
  const slow = await Linked.open(DRILLS);
  const quick = await slow.another();
  slow.lms.faults = [{ on: /scores/, delayMs: 60_000, down: true }];
  for (const one of [slow, quick]) await one.learner(1);
  const runner = new LmsRunner(slow.site.school, expect.unreachable);
  void runner.runOnce();
  await vi.waitFor(() => expect([slow.count(/scores/), quick.column.scores.length]).toEqual([1, 1]), 20_000);
  await runner.stop();
  slow.lms.faults = [];
  await slow.run(0);
  expect(slow.column.scores).toHaveLength(1);
});

test("a grade that changes while it is being sent ends with its final value", async () => {
  const it = await Linked.open(DRILLS);
  const ada = await it.learner();
  await it.run();
  const keys = it.lms.toolKeys;
  it.lms.toolKeys = async () => {
    await finish(ada.pupil, 3);
    // This server queues the change, and may not send it yet.
    await it.run();
    expect(it.count(/scores/)).toBe(0);
    return keys();
  };
  await finish(ada.pupil, 1);
  await it.run();
  expect(it.column.scores.map(({ scoreGiven }) => scoreGiven)).toEqual([25, 75]);
});

test("a score that the LMS finds out of date is dated again", async () => {
  const it = await Linked.open(DRILLS);
  const ada = await it.learner(1);
  const progress = { activityProgress: "Started", gradingProgress: "Pending" } as const;
  it.column.scores.push({ userId: ada.id, timestamp: "2027-03-01T23:55:00.000Z", ...progress });
  await it.run(600);
  expect(it.column.scores.at(-1)).toMatchObject({
    scoreGiven: 25,
    submission: { submittedAt: "2027-03-01T23:50:00.000Z" },
  });
});

test("a link with no column gets one, once, and a deleted column is made again on request", async () => {
  const it = await Linked.open(DRILLS);
  it.course.columns.length = 0;
  const ada = it.course.enrol("learner");
  await finish(await it.launch(ada, it.link, [SCOPES.score]), 1);
  await it.run();
  expect((await it.view()).columns).toMatchObject([
    { status: "failed", error: expect.stringMatching(/does not let tutorloop make one/) },
  ]);
  await it.launch(ada);
  for (const seconds of [3600, 2]) await Promise.all([it.run(seconds), it.run(0)]);
  expect(it.course.columns).toMatchObject([{ label: "Sums", scores: [{ scoreGiven: 25 }] }]);
  it.course.columns.length = 0;
  for (let round = 0; round < 2; round++) {
    await it.marker.post("/lms/resend", {});
    await it.run();
  }
  await it.run();
  expect(it.course.columns).toMatchObject([{ scores: [{ scoreGiven: 25 }] }]);
  const { id } = (await it.view()).columns[0]!;
  await it.marker.editor.ask("DELETE", `/api/teacher/classes/${it.site.code}/lms/columns/${id}`);
  expect((await it.view()).columns).toEqual([]);
});

test("the administrator's tests say what works, and change nothing", async () => {
  const it = await Linked.open(DRILLS);
  const both = () => Promise.all([testRoster, testGrades].map((run) => run(it.site.school, it.platform.id)));
  expect(await both()).toMatchObject([{ outcome: "untested" }, { outcome: "untested" }]);
  await it.learner(1);
  it.course.enrol("learner");
  const before = await it.site.dump();
  expect(await both()).toMatchObject([
    { outcome: "passed", message: expect.stringMatching(/Learners: 2/) },
    { outcome: "passed" },
  ]);
  expect([await it.site.dump(), it.column.scores]).toEqual([before, []]);
  it.lms.tool!.scopes = [SCOPES.roster];
  expect((await both())[1]).toMatchObject({
    outcome: "failed",
    message: expect.stringMatching(/check that the service is on/),
  });
});

test("whatever fails on the way, the LMS ends with the gradebook's value", async () => {
  const it = await Linked.open(DRILLS);
  const fault = fc.constantFrom<Fault[]>([], [{ down: true }], [{ status: 500 }], [{ status: 401 }], [{ status: 422 }]);
  const turn = fc.record({ faults: fault, resets: fc.boolean(), seconds: fc.constantFrom(0, 1, 700) });
  const property = fc.asyncProperty(fc.array(turn, { minLength: 2, maxLength: 4 }), async (turns) => {
    const ada = await it.learner(1);
    for (const [index, { faults, resets, seconds }] of turns.entries()) {
      it.lms.faults = faults;
      if (resets) await it.marker.post(`/learners/${await it.idOf(ada)}/resets`, { topic: "a", reason: "Again" });
      else await finish(ada.pupil, index + 1);
      await it.run(seconds);
    }
    it.lms.faults = [];
    await it.run(7200);
    expect(gradeOf(it.column, ada) ?? 0).toBe(10 * (await ada.pupil.me()).progress.grade);
  });
  await fc.assert(property, { seed: 11, numRuns: 10, endOnFailure: true });
});
