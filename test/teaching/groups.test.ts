import { expect, it } from "vitest";
import type { TeachingSettings } from "../../src/course/course.ts";
import { createTutor } from "../../src/index.ts";
import { runClass } from "../../src/lab/run-class.ts";
import { mean } from "../../src/lab/statistics.ts";
import type { World } from "../../src/lab/world.ts";
import { draftCourse, TYPED } from "../../src/lab/worlds/draft-course.ts";
import { createPupil } from "../../src/lab/worlds/pupil.ts";
import { byTaste, CLUSTERS, paperTopics, type Tastes, trueNeeds } from "../../src/lab/worlds/rlates.ts";
import { apply } from "../../src/teaching/apply.ts";
import { createClassroom } from "../../src/teaching/classroom.ts";
import type { LessonEvent } from "../../src/teaching/events.ts";
import { createLearner } from "../../src/teaching/learner.ts";
import { describeGroups } from "../../src/teaching/mastery/q-learning/describe.ts";
import { editRow, type QTables, rowOf } from "../../src/teaching/mastery/q-learning/tables.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { compileSyllabus } from "../../src/teaching/syllabus.ts";
import { checks, courseOf, pages } from "../support/courses.ts";

const viewer = CLUSTERS[2];
const reader = { ...viewer, image: 0, text: 1 };
const intake = [
  { id: "likes", ask: "What do you like?", choices: ["pictures", "words"] },
  { id: "month", ask: "When were you born?", choices: ["spring", "summer", "autumn"] },
];

/** `tastes` are those of learners who say pictures, and of those who say words. */
function teach(tastes: Tastes[], teaching: TeachingSettings, { seed = "1", tells = true } = {}) {
  const course = draftCourse(paperTopics("declared", seededRandom(seed)), TYPED, tells ? intake : []);
  const enrol: World["enrol"] = (own) => {
    const kind = Math.floor(2 * own());
    const answers = { likes: intake[0].choices[kind], month: intake[1].choices[Math.floor(3 * own())] };
    const traits = { needs: trueNeeds, guess: () => 0, slip: () => 0, recall: 0, intake: answers };
    return createPupil({ ...traits, teaches: (task) => byTaste(tastes[kind], task) }, own);
  };
  const open = () =>
    createClassroom(compileSyllabus(course, "1"), { seed, teaching: { policy: "q-learning", ...teaching } });
  const room = open();
  const log: LessonEvent[] = [];
  const outcomes = runClass(
    room,
    { course, atOnce: 1, mostMinutes: 10_000, enrol },
    { learners: 120, seed, onStep: (_seat, events) => log.push(...events) },
  );
  return { room, open, log, late: mean(outcomes.slice(-40).map(({ tasks }) => tasks)) };
}

it("with two kinds of learner, groups save a third of the tasks or more, whether named or learned", () => {
  const together = teach([viewer, reader], {}).late;
  expect(teach([viewer, reader], { groups: ["likes"] }).late).toBeLessThan((2 / 3) * together);
  expect(teach([viewer, reader], { groups: "learned" }).late).toBeLessThan((2 / 3) * together);
});

it("the tree asks the question that matters, and reads as sentences", () => {
  const { room } = teach([viewer, reader], { groups: "learned" });
  expect(describeGroups(room)).toEqual([
    expect.stringMatching(/^The whole class\. On the records of 120/),
    expect.stringMatching(
      /^Learners who (answered "pictures" to "What do you like\?"|.* an image)\..* exercise \(image\)/,
    ),
    expect.stringMatching(/^Learners who (answered "words" to "What do you like\?"|.* a text)\..* exercise \(text\)/),
  ]);
});

it("with no intake, the tree goes by what first taught a learner", () => {
  expect(teach([viewer, reader], { groups: "learned" }, { tells: false }).room.model.groups.tree).toEqual({
    attribute: "first/format",
    branches: [{ value: "image" }, { value: "text" }],
  });
});

it.each(["1", "2", "3"])("the tree does not split learners who are alike, or merely slower (seed %s)", (seed) => {
  const slower = { ...CLUSTERS[3], image: 0.75 / 2, text: 0.25 / 2 };
  expect(teach([CLUSTERS[3], CLUSTERS[3]], { groups: "learned" }, { seed }).room.model.groups.tree).toBeUndefined();
  expect(teach([CLUSTERS[3], slower], { groups: "learned" }, { seed }).room.model.groups.tree).toBeUndefined();
});

it("a new group starts from the wider one's values, and then goes its own way", () => {
  const tables: QTables = new Map();
  editRow(tables, ["all"], "a").set("one", 0.5).set("two", 0.2);
  editRow(tables, ["few", "all"], "a").set("two", 0.7);
  expect(Object.fromEntries(rowOf(tables, ["few", "all"], "a"))).toEqual({ one: 0.5, two: 0.7 });
  expect(Object.fromEntries(rowOf(tables, ["others", "all"], "a"))).toEqual({ one: 0.5, two: 0.2 });
});

it("a replay gives the same tree, tables and phases", () => {
  const { room, open, log } = teach([viewer, reader], { groups: "learned" });
  const again = open();
  let learner = createLearner("");
  for (const event of log) {
    if (event.learner !== learner.id) {
      learner = createLearner(event.learner);
      apply(again, learner, { ...log.find(({ type }) => type === "issued"), move: { type: "intake" } });
    }
    apply(again, learner, event);
  }
  expect(again.model.groups.tree).toBeDefined();
  expect([again.model.groups, again.model.qTables]).toEqual([room.model.groups, room.model.qTables]);
});

it("training gives way to use on convergence, which explores less and goes on learning", () => {
  const exploring = { exploration: "e-greedy", greed: 0.5 } as const;
  const { room, log, late } = teach([viewer, viewer], exploring);
  const offers = log.flatMap((event) => (event.move?.type === "offer" ? [event.move.options] : []));
  const exploits = (options) => options.some(({ probability }) => probability === 0);
  expect(offers.slice(0, 200).some(exploits)).toBe(false);
  expect(offers.slice(-100).filter(exploits).length).toBeGreaterThan(80);
  expect(describeGroups(room)[0]).toMatch(/Their table has converged\.$/);
  expect(late).toBeLessThan(teach([viewer, viewer], { ...exploring, phase: "training" }).late);
  expect(teach([viewer, viewer], { phase: "use" }).room.model.qTables.size).toBe(1);
});

it("groups must name intake questions", () => {
  const topics = { a: pages(1) + checks(3) };
  const yaml = (groups) =>
    `title: T\nintake:\n  - id: likes\n    ask: Likes?\n    choices: [a, b]\nteaching:\n  groups: ${groups}`;
  expect(courseOf(topics, yaml("likes")).topics[0].teaching.groups).toEqual(["likes"]);
  expect(courseOf(topics, yaml("learned")).topics[0].teaching.groups).toBe("learned");
  expect(() => courseOf(topics, yaml("[age]"))).toThrow(/"line":7.*intake questions \(likes\)/);
  expect(() => createTutor(courseOf(topics), { groups: ["age"] })).toThrow(/this course has none/);
});
