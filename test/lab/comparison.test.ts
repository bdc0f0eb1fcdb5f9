import { expect, test } from "vitest";
import stored from "../../src/lab/comparison/best-settings.json" with { type: "json" };
import { bestSettings } from "../../src/lab/comparison/best-settings.ts";
import { BASELINES, KNOBS, POLICIES, runEntry } from "../../src/lab/comparison/contenders.ts";
import { targetRows } from "../../src/lab/comparison/targets.ts";
import { wasteOf } from "../../src/lab/comparison/waste.ts";
import { worlds } from "../../src/lab/comparison/worlds.ts";
import { WORLDS } from "../../src/lab/worlds/catalogue.ts";

const outcome = (minutes, known = 8, rightlyMastered = 100) => ({ minutes, known, mastered: 100, rightlyMastered });

test("a topic left unlearned costs three times what the oracle pays for one", () => {
  expect(wasteOf([outcome(90), outcome(110)], [outcome(80)])).toBe(20);
  expect(wasteOf([outcome(70, 6)], [outcome(80)])).toBe(-10 + 2 * 30);
});

/** The oracle takes 100 minutes, `mastery` 120, and the other baselines 200. */
function verdicts(kind, bayes) {
  const own = { bayes, oracle: outcome(100), mastery: outcome(120) };
  const runs = Object.fromEntries(POLICIES.map((policy) => [policy, [[own[policy] ?? outcome(200)]]]));
  const rows = targetRows([{ kind: { title: "", ...kind }, classes: runs, firsts: runs }]);
  return rows.map((row) => row[4]).join(" ");
}

test.each([
  [{ name: "cluster-2", core: true }, outcome(109), "met met met met"],
  [{ name: "cluster-2", core: true }, outcome(111, 8, 97), "tie tie met missed"],
  [{ name: "cluster-1" }, outcome(133, 8, 93), "missed missed missed met"],
  [{ name: "alike", alike: true }, outcome(122), "met met met"],
  [{ name: "kidlearn-wrong", alike: true }, outcome(123, 4.6, 91), "missed missed met missed"],
])("verdicts follow from the results: %j %j", (kind, bayes, expected) => {
  expect(verdicts(kind, bayes)).toBe(expected);
});

test("every baseline has stored settings for every world, and each is one that can be set", () => {
  const pairs = WORLDS.flatMap(({ name }) => BASELINES.map((policy) => [name, policy]));
  expect(stored.map((row) => row.slice(0, 2))).toEqual(pairs);
  for (const [world, policy] of pairs) {
    expect(KNOBS[policy].flatMap(Object.keys)).toEqual(expect.arrayContaining(bestSettings(world, policy)));
  }
});

test("no seed that is reported on is a tuning seed, whatever the user types", () => {
  expect(worlds.jobs({ seed: "tune" }).filter(({ seed }) => seed.startsWith("tune"))).toEqual([]);
});

test.each(POLICIES)("%s runs in every world, and a seed gives the same result again", (policy) => {
  for (const { name: world } of WORLDS) {
    const entry = { world, policy, settings: bestSettings(world, policy), learners: 1 };
    const outcomes = runEntry(entry, "test");
    expect(outcomes[0].minutes).toBeGreaterThan(0);
    expect(runEntry(entry, "test")).toEqual(outcomes);
  }
});
