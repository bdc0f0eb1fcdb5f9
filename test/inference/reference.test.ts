import { describe, expect, test } from "vitest";
import { loadNetwork } from "../../src/course/diagnosis/load-network.ts";
import { sharedFolder } from "../support/shared-data.ts";
import { networksFolder, referenceFor } from "./reference.ts";

const FILES = [
  ...["asia", "cancer", "sachs", "child", "alarm", "hepar2"].map((name) => `${name}.bif`),
  ...["net", "xmlbif", "xdsl"].flatMap((format) => [`asia.${format}`, `alarm.${format}`]),
  "asia-unquoted.net",
];

describe.skipIf(!sharedFolder)("the reference networks", () => {
  test.each(FILES)("%s gives the reference answers to 1e-9", async (file) => {
    const network = await loadNetwork(`${networksFolder}/${file}`);
    const { states, hypothesis: over, cases, impossible_evidence } = referenceFor(file.split(/[.-]/)[0]!);
    for (const evidence of impossible_evidence) {
      expect(() => network.marginals(evidence)).toThrow(/impossible/);
      expect(() => network.explanations(evidence, { over, count: 10 })).toThrow(/impossible/);
    }
    for (const { evidence, marginals, top } of cases) {
      const found = network.marginals(evidence);
      for (const [name, chances] of Object.entries(marginals))
        for (const [at, chance] of chances.entries()) expect(found[name]![states[name]![at]!]).toBeCloseTo(chance, 9);
      const best = network.explanations(evidence, { over, count: 10 });
      expect(best.map(({ probability }) => probability)).toEqual(
        top.map(({ probability }) => expect.closeTo(probability, 9)),
      );
      // A tie may come in either order, and at the end of the list may be with one that was cut off.
      for (const { states: given, probability } of best) {
        const listed = top.find((other) => over.every((name, at) => given[name] === other.states[at])) ?? top.at(-1)!;
        expect(probability).toBeCloseTo(listed.probability, 9);
      }
    }
  });
});
