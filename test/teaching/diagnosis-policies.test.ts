import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { TeachingSettings } from "../../src/course/course.ts";
import type { Case, CauseTable, Domain } from "../../src/inference/domain.ts";
import { expertOn } from "../../src/inference/expert.ts";
import { alter, isLink } from "../../src/lab/diagnosis/alter.ts";
import { KINDS } from "../../src/lab/diagnosis/kinds.ts";
import { simulateLearner } from "../../src/lab/diagnosis/learners.ts";
import { readNetwork } from "../../src/lab/diagnosis/networks.ts";
import { randomTable } from "../../src/lab/diagnosis/tables.ts";
import { assess } from "../../src/teaching/diagnosis/assess.ts";
import { chanceWithCare } from "../../src/teaching/diagnosis/policies/bayes/manner.ts";
import { findingsFor } from "../../src/teaching/diagnosis/policies/fixed-step/selector.ts";
import { beliefsOf, subjectOf } from "../../src/teaching/diagnosis/policies/subject.ts";
import type { AnsweredCase, Assessment, Inquiry } from "../../src/teaching/diagnosis/policy.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { sharedFolder } from "../support/shared-data.ts";

const TABLE = randomTable(6, 12, seededRandom("test"));
const STRONGEST = expertOn(TABLE).relations.toSorted((a, b) => b.weight - a.weight)[0]!;
const { weight: _, ...LINK } = STRONGEST;
const LACKING = alter(TABLE, { ...LINK, weight: 0 });

const inquiry = (domain: Domain, more: Partial<Inquiry> = {}): Inquiry => ({
  domain,
  teaching: {},
  answered: [],
  tally: { learners: 0, misconceptions: [] },
  seed: "test",
  ...more,
});
const withTable = (domain: Domain, changes: Partial<CauseTable>): Domain => ({
  ...domain,
  source: { ...(domain.source as CauseTable), ...changes },
});

function lesson(
  start: Inquiry,
  answer: (findings: Case, purpose: string) => string[],
): Assessment & { answered: AnsweredCase[] } {
  const answered: AnsweredCase[] = [];
  for (;;) {
    const assessment = assess({ ...start, answered });
    if (!assessment.next) return { ...assessment, answered };
    answered.push({ ...assessment.next, ranking: answer(assessment.next.findings, assessment.next.purpose) });
    expect(answered.length).toBeLessThanOrEqual(23);
  }
}
const faultsOf = ({ links }: Assessment): Assessment["links"] => links.filter(({ fault }) => fault);
const countOf = (answered: AnsweredCase[], wanted: string): number =>
  answered.filter(({ purpose }) => purpose === wanted).length;

test("the policies' quick inference on altered weights agrees with exact inference", () => {
  fc.assert(
    fc.property(
      fc.nat(),
      fc.constantFrom<CauseTable["causes"]>("one", "many"),
      fc.array(fc.nat(1), { minLength: 1, maxLength: 6 }),
      (seed, causes, states) => {
        const [domain, own] = ["a", "b"].map((name) =>
          withTable(TABLE, {
            causes,
            weights: (randomTable(6, 12, seededRandom(name + seed)).source as CauseTable).weights,
          }),
        ) as [Domain, Domain];
        const subject = subjectOf(domain);
        const beliefs = beliefsOf(
          subject,
          subject.sceneOf(states.map((state, finding) => ({ finding, state }))),
          subjectOf(own).weights,
        );
        const exact = expertOn(own).posterior(
          states.map((state, at) => ({ id: `finding ${at}`, state: state ? "absent" : "present" })),
        );
        for (const [at, chance] of exact.entries())
          expect(beliefs[at]! / Math.max(...beliefs)).toBeCloseTo(chance / Math.max(...exact), 6);
      },
    ),
    { seed: 1 },
  );
});

test.each([1, 2, Number.POSITIVE_INFINITY])(
  "the chances of all rankings sum to 1, for a learner who names at most %d",
  (most) => {
    const after = (start: number[]): number[][] =>
      [0, 1, 2]
        .filter((next) => !start.includes(next))
        .flatMap((next) => [[...start, next], ...after([...start, next])]);
    const manner = { singly: false, sharpness: 1, share: 0.3, most, slip: 0 };
    const chances = after([]).map((ranking) => chanceWithCare(Float64Array.of(0.5, 0.3, 0.1), ranking, manner));
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
  },
);

describe.each<TeachingSettings>([
  {},
  { policy: "fixed-step" },
  { policy: "fixed-step", selection: "random", update: "refined" },
])("under %o", (teaching) => {
  test("every lesson ends, on new, short and possible cases, even in tables of zeros and ones", () => {
    const extreme = fc.constantFrom(0, 0, 0.5, 1);
    const row = fc.array(extreme, { minLength: 3, maxLength: 3 });
    fc.assert(
      fc.property(
        fc.array(row, { minLength: 1, maxLength: 5 }),
        extreme,
        fc.constantFrom(1e-4, 0.2, 1),
        fc.nat(3),
        (weights, leak, prior, length) => {
          const domain = withTable(randomTable(3, weights.length, seededRandom("")), {
            weights,
            leaks: weights.map(() => leak),
            priors: [prior, 0.1, 0.3],
          });
          const { answered, links, nearness } = lesson(inquiry(domain, { teaching }), (findings) => {
            expect(expertOn(domain).rightRanking(findings)).not.toEqual([]);
            expect(findings.length).toBeLessThanOrEqual(6);
            return domain.hypotheses.slice(0, length).map(({ id }) => id);
          });
          expect(new Set(answered.map(({ findings }) => JSON.stringify(findings))).size).toBe(answered.length);
          expect(nearness).toBe(1);
          for (const { weight } of links) expect(weight >= 0 && weight <= 1).toBe(true);
        },
      ),
      { seed: 1, numRuns: 20 },
    );
  });

  test("a small table gets several cases, and a table of one finding gets its only one", () => {
    const casesOn = (weights: number[][]): AnsweredCase[] => {
      const drawn = randomTable(2, weights.length, seededRandom(""));
      const domain = withTable(drawn, { priors: [0.1, 0.05], weights, leaks: weights.map(() => 0.01) });
      return lesson(inquiry(domain, { teaching }), expertOn(domain).rightRanking).answered;
    };
    const car = [
      [0.9, 0],
      [0.95, 0.99],
    ];
    expect(countOf(casesOn(car), "probe")).toBeGreaterThanOrEqual(4);
    for (const row of car) expect(casesOn([row])).toMatchObject([{ purpose: "probe" }]);
  });

  test("a copy of an inquiry gets the same assessment", () => {
    const { answered } = lesson(
      inquiry(TABLE, { teaching: { ...teaching, cases: 3 } }),
      expertOn(LACKING).rightRanking,
    );
    const asked = inquiry(TABLE, { teaching, answered });
    expect(assess(structuredClone(asked))).toEqual(assess(asked));
  });

  test("the expert, and a learner who never knows, are told of no fault", () => {
    for (const answer of [expertOn(TABLE).rightRanking, () => []])
      expect(faultsOf(lesson(inquiry(TABLE, { teaching }), answer))).toEqual([]);
  });
});

describe("bayes", () => {
  test("it names a missed link on ambiguous cases, and comes back to it four times at most", () => {
    const result = lesson(inquiry(TABLE), expertOn(LACKING).rightRanking);
    expect(faultsOf(result)).toEqual([
      { ...LINK, fault: "missed", initial: 0, weight: 0, confidence: expect.any(Number) },
    ]);
    const revisits = result.answered.filter(({ purpose }) => purpose === "revisit");
    expect(revisits.map(({ findings }) => findings.some(({ id }) => id === LINK.finding))).toEqual([
      true,
      true,
      true,
      true,
    ]);
    for (const { findings } of result.answered)
      expect(expertOn(TABLE).rightRanking(findings).length).toBeGreaterThan(1);
  });

  test("it sees that a learner has changed, remembers the fault, and stops", () => {
    const result = lesson(inquiry(TABLE), (findings, purpose) =>
      expertOn(purpose === "revisit" ? TABLE : LACKING).rightRanking(findings),
    );
    expect(faultsOf(result)).toMatchObject([{ ...LINK, fault: "missed", corrected: true, weight: STRONGEST.weight }]);
    expect(result.answered.length).toBeLessThanOrEqual(12);
  });

  test("it finds sooner what is common in the class, and does not pin it on the expert", () => {
    const found = (learners: number, lacks: boolean): number =>
      [..."abcdefghijklmnopqrst"].filter((seed) => {
        const domain = randomTable(6, 12, seededRandom(seed));
        const link = { ...expertOn(domain).relations.find(({ weight }) => weight > 0.7)!, weight: 0 };
        const tally = { learners: 20, misconceptions: learners > 0 ? [{ ...link, learners }] : [] };
        const { rightRanking } = expertOn(lacks ? alter(domain, link) : domain);
        return faultsOf(lesson(inquiry(domain, { seed, teaching: { cases: 2 }, tally }), rightRanking)).some(
          isLink(link),
        );
      }).length;
    expect(found(12, true)).toBeGreaterThanOrEqual(found(0, true) + 4);
    expect(found(12, false)).toBe(0);
  });

  test("those who guess, never know or always pick the last get all ten cases, and guessers no fault", () => {
    const guessers = [..."abcde"].map((seed) =>
      lesson(inquiry(TABLE, { seed }), simulateLearner(TABLE, KINDS.guessing, seededRandom(seed)).answer),
    );
    const others = [[], ["cause 5"]].map((ranking) => lesson(inquiry(TABLE), () => ranking));
    for (const { answered } of [...guessers, ...others]) expect(countOf(answered, "probe")).toBe(10);
    expect(guessers.flatMap(faultsOf)).toEqual([]);
  });

  test.skipIf(!sharedFolder)("one who always picks the last hypothesis of child gets all ten cases", () => {
    const child = readNetwork(sharedFolder!, "child");
    expect(countOf(lesson(inquiry(child), () => [child.hypotheses.at(-1)!.id]).answered, "probe")).toBe(10);
  });

  function expectNoCorrection(domainOf: (seed: string) => Domain, ignored: RegExp): void {
    const faults = [0, 1, 2, 3, 4, 5].flatMap((run) => {
      const seed = `tune${run}`;
      const domain = domainOf(seed);
      const answer = (findings: Case): string[] =>
        expertOn(domain).rightRanking(findings.filter(({ id }) => !ignored.test(id)));
      return faultsOf(lesson(inquiry(domain, { seed }), answer));
    });
    expect(faults.length).toBeGreaterThan(3);
    expect(faults.filter(({ corrected, weight, initial }) => corrected || weight !== initial)).toEqual([]);
  }

  test("one who always ignores two findings of a table has corrected nothing", () => {
    expectNoCorrection((seed) => randomTable(6, 12, seededRandom(seed)), /finding [01]$/);
  });

  test.skipIf(!sharedFolder)("one who always ignores the X-rays of child has corrected nothing", () => {
    const child = readNetwork(sharedFolder!, "child");
    expectNoCorrection(() => child, /xray/i);
  });

  test.skipIf(!sharedFolder)("it names a missed link in the child network", () => {
    const child = readNetwork(sharedFolder!, "child");
    const link = { hypothesis: "Disease=PAIVS", finding: "LVHreport" };
    const own = alter(child, { ...link, weight: 0 });
    expect(faultsOf(lesson(inquiry(child), expertOn(own).rightRanking))).toMatchObject([link]);
  });
});

describe("fixed-step", () => {
  const domain = withTable(randomTable(2, 2, seededRandom("")), {
    causes: "one",
    priors: [0.5, 0.5],
    leaks: [0, 0],
    weights: [
      [0.8, 0.5],
      [0.4, 0.4],
    ],
  });
  const weightsAfter = (update: TeachingSettings["update"], state: string, ranking: string[]): number[] => {
    const answered: AnsweredCase[] = [{ findings: [{ id: "finding 0", state }], purpose: "probe", ranking }];
    const { links } = assess(inquiry(domain, { teaching: { policy: "fixed-step", step: 0.1, update }, answered }));
    return links.map(({ weight }) => Number(weight.toFixed(9)));
  };

  test("the coarse update takes one step, and the refined one goes on until it predicts the answer", () => {
    expect(weightsAfter("coarse", "present", ["cause 1", "cause 0"])).toEqual([0.7, 0.6]);
    expect(weightsAfter("refined", "present", ["cause 1", "cause 0"])).toEqual([0.6, 0.7]);
    expect(weightsAfter("coarse", "absent", ["cause 0"])).toEqual([0.7, 0.6]);
    expect(weightsAfter("refined", "present", ["cause 0"])).toEqual([]);
  });

  test("abler learners get more findings", () => {
    expect([-4, -1, 1, 4].map(findingsFor)).toEqual([1, 2, 3, 4]);
  });

  test("it ends on three fresh cases, and reports the share that it predicted", () => {
    const start = inquiry(TABLE, { teaching: { policy: "fixed-step" } });
    const { rightRanking } = expertOn(TABLE);
    const steady = lesson(start, rightRanking);
    expect(steady.answered.slice(-4).map(({ purpose }) => purpose)).toEqual(["probe", "verify", "verify", "verify"]);
    expect(steady.verification).toBe(1);
    expect(
      lesson(start, (findings, purpose) => rightRanking(findings).slice(purpose === "verify" ? 1 : 0)).verification,
    ).toBe(0);
  });
});
