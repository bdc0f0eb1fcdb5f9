import { expect, test } from "vitest";
import type { LearnerResponse, Step } from "../../src/server/api.ts";
import type { Outcome } from "../../src/server/marks-api.ts";
import { responseTo, SUMS } from "./course.ts";
import { Marker } from "./marker.ts";
import { Site } from "./site.ts";

const CONFIG = { "course.yaml": "title: Sums\nlanguage: en\n" };
const EXAM = { ...CONFIG, "01-t.md": "## Exam {#a}\nDouble 2.\n\nAnswer: 4\n\n## Exam {#b}\nDouble 3.\n\nAnswer: 6\n" };

test("the timeline shows every answer once across its pages, with offers, readings and credit", async () => {
  const site = await Site.open();
  const marker = await Marker.at(site);
  const pupil = await site.join();
  let answers = 0;
  for (let step = await pupil.step(), count = 0; count < 70; count++) {
    if (step.type === "question") answers++;
    const response =
      step.type === "done" && step.reason === "complete" ? { topic: "apples" } : responseTo(step, count > 5);
    step = (await pupil.respond(step, response)).next;
  }
  const entries = await marker.timeline((await marker.ids())[0]!);
  expect(entries.filter(({ type }) => type === "answer")).toHaveLength(answers);
  expect(entries.findLast(({ type }) => type === "answer")).toMatchObject({
    given: ["7"],
    readAs: "7",
    verdict: "wrong",
  });
  expect(entries.filter(({ type }) => type === "credit")).toHaveLength(2);
  const options = entries.flatMap((entry) => (entry.type === "shown" && entry.options ? [entry.options] : []))[0]!;
  expect(options.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1);
  expect(options.filter(({ taken, suggested }) => taken && suggested).length).toBeLessThanOrEqual(1);
});

test("an exam's mark is overridden with its reason, outranks a regrade, and a reset gives a fresh sitting", async () => {
  const site = await Site.open(EXAM);
  const marker = await Marker.at(site);
  const pupil = await site.join();
  const sit = async (answer: string): Promise<void> => {
    const { next } = await pupil.respond(await pupil.reach("question"), { answer });
    await pupil.respond(next, { answer });
  };
  const grade = async (): Promise<number> => (await pupil.me()).progress.grade;
  await sit("4");
  const [id] = await marker.ids();
  const { event } = (await marker.timeline(id!)).find(({ type }) => type === "answer")!;
  const override = { event, question: "t/b", verdict: "right", reason: "Explained it aloud" };
  const path = `/learners/${id}/overrides`;
  expect((await marker.post<Outcome>(path, override)).learners).toMatchObject([{ exams: [{ before: 0.5, after: 1 }] }]);
  expect(await marker.timeline(id!)).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ type: "override", by: "Teacher One", reason: override.reason }),
      expect.objectContaining({ type: "answer", verdict: "right", firstVerdict: "wrong" }),
    ]),
  );
  for (const [change, status] of [
    [{}, 400],
    [{ reason: " " }, 400],
    [{ event: 1 }, 404],
    [{ question: "t/c" }, 404],
  ] as const) {
    expect((await marker.attempt(path, { ...override, ...change })).statusCode).toBe(status);
  }
  expect((await marker.regrade("t/b", true)).learners).toEqual([]);
  expect(await grade()).toBe(1);

  await marker.post(`/learners/${id}/resets`, { topic: "t", reason: "Sat by a friend" });
  expect([await grade(), await pupil.step()]).toMatchObject([
    0,
    { examStart: { sitting: 1 }, progress: { course: 0 } },
  ]);
  await sit("6");
  expect(await grade()).toBe(0.5);
  await marker.expectRestartsAlike();
});

test("a topic that is reset is taught again", async () => {
  const site = await Site.open();
  const marker = await Marker.at(site);
  const pupil = await site.join();
  await pupil.reach("done");
  await marker.post(`/learners/${(await marker.ids())[0]}/resets`, { topic: "apples", reason: "Asked to" });
  expect([(await pupil.me()).progress.grade, await pupil.step()]).toMatchObject([0.5, { topic: { id: "apples" } }]);
  expect((await pupil.reach("done")).reason).toBe("complete");
  await marker.expectRestartsAlike();
});

test.each(["bayes", "q-learning", "fixed"])(
  "under %s, nothing asks a paused question, and the course still ends",
  async (policy) => {
    const drill = "## Exercise {#only required}\nDouble 2.\n\nAnswer: 4\n";
    const site = await Site.open({
      ...SUMS,
      "course.yaml": `title: Sums\nteaching: { policy: ${policy} }\n`,
      "03-drill.md": drill,
    });
    const marker = await Marker.at(site);
    const pupil = await site.join();
    const open = await pupil.reach("question");
    const paused = new Set([
      open.question.id,
      "drill/only",
      ...[0, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((check) => `pears/check-${check}`),
    ]);
    for (const question of paused) await marker.post("/question/pause", { question, paused: true });
    expect((await pupil.send(open.id, responseTo(open))).statusCode).toBe(409);
    const choose = (step: Step): LearnerResponse => {
      if (step.type === "question") expect(paused).not.toContain(step.question.id);
      return "can" in step && step.can.includes("placement") ? { placement: true } : responseTo(step);
    };
    for (const one of [pupil, await site.join()]) expect((await one.reach("done", choose)).reason).toBe("complete");
    await marker.expectRestartsAlike();
  },
);

test("an exam goes on without a paused question, but keeps its last one", async () => {
  const site = await Site.open(EXAM);
  const marker = await Marker.at(site);
  const pupil = await site.join();
  await pupil.reach("question");
  await marker.post("/question/pause", { question: "t/a", paused: true });
  expect((await marker.attempt("/question/pause", { question: "t/b", paused: true })).body).toContain(
    "no question left",
  );
  for (const one of [pupil, await site.join()]) {
    const step = await one.reach("question");
    expect(step.question.id).toBe("t/b");
    await one.respond(step, { answer: "6" });
    expect((await one.me()).progress.grade).toBe(1);
  }
  await marker.expectRestartsAlike();
});

test("a report needs one's own question, is limited, and can be dismissed", async () => {
  const site = await Site.open();
  const marker = await Marker.at(site);
  const [pupil, other] = [await site.join(), await site.join()];
  const { id, question } = await pupil.reach("question");
  const report = async (note: string, { headers } = pupil): Promise<number> =>
    (await site.post(`${pupil.base}/reports`, { step: id, note }, headers)).statusCode;
  expect([await report("Mine?", other), await report("x".repeat(501), other)]).toEqual([404, 400]);
  for (let count = 1; count <= 11; count++) expect(await report(`Note ${count}`)).toBe(count > 10 ? 429 : 204);
  expect(await marker.reports()).toMatchObject([{ id: question.id, reports: [{ note: "Note 10" }] }]);
  await marker.post("/question/dismiss", { question: question.id });
  expect(await marker.reports()).toEqual([]);
});

test("a regrade changes partial credit, though the answer stays wrong", async () => {
  const exam = (second: string) => ({
    ...CONFIG,
    "01-t.md": `## Exam {#a}\n[[1]] [[2]] [[3]]\n\nAnswer 1: a\nAnswer 2: ${second} {weight=2}\nAnswer 3: c\n`,
  });
  const site = await Site.open(exam("typo"));
  const marker = await Marker.at(site);
  const pupil = await site.join();
  await pupil.respond(await pupil.reach("question"), { answer: ["a", "b", "x"] });
  await site.publish(exam("b"));
  await site.restart();
  expect((await marker.regrade("t/a")).learners).toMatchObject([{ exams: [{ before: 0.25, after: 0.75 }] }]);
  expect((await marker.regrade("t/a")).learners).toEqual([]);
  expect(await marker.timeline((await marker.ids())[0]!)).toContainEqual(
    expect.objectContaining({ verdict: "wrong", credit: 0.75, given: ["1: a", "2: b", "3: x"] }),
  );
  await marker.expectRestartsAlike();
});
