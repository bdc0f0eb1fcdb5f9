import fc from "fast-check";
import { expect, it } from "vitest";
import { range } from "../../src/lab/best-first/law.ts";
import { draftCourse, type TopicDraft, TYPED } from "../../src/lab/worlds/draft-course.ts";
import { createClassroom, type Situation } from "../../src/teaching/classroom.ts";
import { createLearner } from "../../src/teaching/learner.ts";
import { learnPlacement, nextProbe, type PlacementAnswer, placedTopics } from "../../src/teaching/placement/infer.ts";
import { layoutOf } from "../../src/teaching/placement/infer-layout.ts";
import { posteriorOf, treeOf } from "../../src/teaching/placement/infer-posterior.ts";
import { compileSyllabus } from "../../src/teaching/syllabus.ts";
import { checks, courseOf, pages } from "../support/courses.ts";

const situationIn = (course: Parameters<typeof compileSyllabus>[0]): Situation => ({
  room: createClassroom(compileSyllabus(course, "1"), { seed: "1" }),
  learner: createLearner("learner"),
});

/** Topic n is named `n`, and requires those listed for it. */
const situationOf = (requires: number[][], more: (n: number) => Partial<TopicDraft> = () => ({})): Situation =>
  situationIn(
    draftCourse(
      requires.map((needs, n) => ({ id: `${n}`, requires: needs.map(String), tasks: [], checks: 3, ...more(n) })),
      TYPED,
    ),
  );

const chain = (length: number): number[][] => range(length).map((n) => (n > 0 ? [n - 1] : []));
const unrelated = (length: number): number[][] => range(length).map(() => []);
const skipped = (situation: Situation, answers: PlacementAnswer[]): number[] =>
  placedTopics(situation, answers)
    .map(({ topic }) => Number(topic))
    .sort((a, b) => a - b);
const answersOn = (topic: number, right: boolean): PlacementAnswer[] =>
  [1, 2, 3].map((n) => ({ question: `${topic}/check-${n}`, right }));

function sit(situation: Situation, knows: (topic: number) => boolean): PlacementAnswer[] {
  const answers: PlacementAnswer[] = [];
  while (answers.length < 25) {
    const question = nextProbe(situation, answers);
    if (!question) break;
    answers.push({ question: question.id, right: knows(Number(question.topic)) });
  }
  return answers;
}

const graphs = (mostNeeds: number): fc.Arbitrary<number[][]> =>
  fc
    .array(fc.array(fc.nat(), { maxLength: mostNeeds }), { minLength: 1, maxLength: 8 })
    .map((picks) => picks.map((own, n) => (n > 0 ? [...new Set(own.map((pick) => pick % n))] : [])));

it("gives the posterior that enumerating every state gives, on any forest", () => {
  const factors = fc.array(fc.double({ min: 0.05, max: 20, noNaN: true }), { minLength: 8, maxLength: 8 });
  const property = fc.property(graphs(1), factors, factors, factors, (requires, first, second, ratios) => {
    const layout = layoutOf(situationOf(requires).room.syllabus);
    const trees = [first, second].map((odds) => treeOf(layout, odds));
    const priors = [1, 3];
    const masses = range(2 ** layout.length).map((state) => {
      const has = (place: number): boolean => place < 0 || Boolean(state & (1 << place));
      const massIn = ({ withParent, without }: (typeof trees)[number], prior: number): number =>
        layout.reduce((mass, { parent }, place) => {
          const chance = (has(parent) ? withParent : without)[place]!;
          return mass * (has(place) ? chance * ratios[place]! : 1 - chance);
        }, prior);
      return massIn(trees[0]!, priors[0]!) + massIn(trees[1]!, priors[1]!);
    });
    const total = masses.reduce((sum, mass) => sum + mass);
    const { fits } = posteriorOf(layout, trees, priors, ratios);
    for (const place of layout.keys()) {
      const expected = masses.reduce((sum, mass, state) => sum + (state & (1 << place) ? mass : 0), 0) / total;
      expect(fits.reduce((sum, { weight, known }) => sum + weight * known[place]!, 0)).toBeCloseTo(expected, 9);
    }
  });
  fc.assert(property, { seed: 1 });
});

it("never repeats a question, and changes nothing by looking, whatever the graph and the answers", () => {
  const property = fc.property(graphs(3), fc.func(fc.boolean()), (requires, knows) => {
    const situation = situationOf(requires);
    const answers = sit(situation, knows);
    expect(new Set(answers.map(({ question }) => question)).size).toBe(answers.length);
    expect(sit(situation, knows)).toEqual(answers);
    for (const { known } of placedTopics(situation, answers)) expect(known >= 2 / 3 && known <= 1 + 1e-9).toBe(true);
    expect(situation.learner).toEqual(createLearner("learner"));
  });
  fc.assert(property, { seed: 1 });
});

it.each([0, 1, 7, 13, 20])("finds that %i topics of a chain of 20 are known, in half as many questions", (known) => {
  const situation = situationOf(chain(20));
  const answers = sit(situation, (topic) => topic < known);
  expect(skipped(situation, answers)).toEqual(range(known));
  expect(answers.length).toBeLessThanOrEqual(10);
});

it("credits every prerequisite of a known topic, and none of an unknown one's dependants", () => {
  const situation = situationOf([[], [], [], [0, 1, 2], [], [3, 4], [5]]);
  expect(skipped(situation, [...answersOn(3, true), ...answersOn(4, false)])).toEqual([0, 1, 2, 3]);
});

it("follows the author's order where no prerequisites are declared", () => {
  const situation = situationOf(unrelated(60), (n) => ({ folder: `${Math.floor(n / 6)}` }));
  const found = skipped(
    situation,
    sit(situation, (topic) => topic < 24),
  );
  expect(found.filter((topic) => topic >= 24)).toEqual([]);
  expect(found.length).toBeGreaterThanOrEqual(20);
});

it("learns from the class that a late topic is commonly known", () => {
  const situation = situationOf(unrelated(12));
  const early = [0, 1, 2].flatMap((topic) => answersOn(topic, true));
  const answers = [...early, ...[4, 6, 8].flatMap((topic) => answersOn(topic, false))];
  expect(skipped(situation, answers)).not.toContain(11);
  for (const _ of range(40)) learnPlacement(situation, [...answers, ...answersOn(11, true)]);
  expect(skipped(situation, answers)).toContain(11);
});

it("skips nothing without a right answer, however able the class", () => {
  const situation = situationOf(chain(6));
  for (const _ of range(40)) learnPlacement(situation, answersOn(5, true));
  expect(skipped(situation, [])).toEqual([]);
  expect(
    skipped(
      situation,
      sit(situation, () => false),
    ),
  ).toEqual([]);
});

it("skips at most 8 topics for a right answer, and asks on until the skips are earned", () => {
  const situation = situationOf(chain(80));
  expect(skipped(situation, answersOn(79, true))).toHaveLength(24);
  const answers = sit(situation, () => true);
  expect(answers).toHaveLength(10);
  expect(skipped(situation, answers)).toEqual(range(80));
});

it("leaves alone topics without questions, exam topics, and those that the author excludes", () => {
  const situation = situationIn(
    courseOf({
      reading: pages(1),
      exam: `${pages(1)}${checks(3)}\n## Exam\nWhat?\n\nAnswer: 1\n`,
      safety: `---\nteaching: { placement: false }\n---\n${checks(3)}`,
      sums: checks(3),
    }),
  );
  const answers = sit(situation, () => true);
  expect(answers.every(({ question }) => question.startsWith("sums/"))).toBe(true);
  expect(placedTopics(situation, answers).map(({ topic }) => topic)).toEqual(["sums"]);
});

it.each([10, 45, 70])("places a learner within 3 topics of %i on a chain of 80", (known) => {
  const situation = situationOf(chain(80));
  const answers = sit(situation, (topic) => topic < known);
  const found = skipped(situation, answers);
  expect(found).toEqual(range(found.length));
  expect(Math.abs(found.length - known)).toBeLessThanOrEqual(3);
});
