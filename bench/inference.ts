import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { loadNetwork } from "../src/course/diagnosis/load-network.ts";
import { readSpreadsheet } from "../src/files/spreadsheet.ts";
import { expertOn } from "../src/inference/expert.ts";
import type { Evidence } from "../src/inference/network.ts";
import { seededRandom, shuffled } from "../src/teaching/random.ts";
import { networksFolder, referenceFor } from "../test/inference/reference.ts";
import { domainFor, randomTable } from "../test/inference/tables.ts";
import { sharedFolder } from "../test/support/shared-data.ts";
import { type Figure, medianMs } from "./figure.ts";

/** A Python that has pyAgrum. */
const python = process.env.TUTORLOOP_PYAGRUM;
const PEER = fileURLToPath(new URL("pyagrum_peer.py", import.meta.url));
const RUNS = 30;

export async function measure(): Promise<Figure[]> {
  if (!sharedFolder) console.error("Set TUTORLOOP_SHARED to time the reference networks.");
  else if (!python) console.error("Set TUTORLOOP_PYAGRUM to time pyAgrum beside them.");
  const networks = sharedFolder ? [...(await onNetwork("alarm")), ...(await onNetwork("hepar2"))] : [];
  const log = Buffer.from(
    Array.from({ length: 500_000 }, (_, row) => `${row},u${row % 4000},skill ${row % 99},q${row % 999},1\n`).join(""),
  );
  const reading = {
    what: "Read a CSV of 500,000 rows",
    value: await medianMs(3, () => readSpreadsheet(log)),
    unit: "ms",
  };
  return [...networks, ...onTable(0.15), ...onTable(1), reading];
}

/**
 * The mean over the cases of each one's best time. The cases take turns, so none follows itself.
 * It is wall time, which is never less than the CPU time that the peer is charged.
 */
function meanOfBestMs<Case>(cases: Case[], query: (given: Case) => unknown, runs = RUNS): number {
  const best = cases.map(() => Infinity);
  for (let run = 0; run < runs; run++)
    for (const [at, given] of cases.entries()) {
      const start = performance.now();
      query(given);
      best[at] = Math.min(best[at]!, performance.now() - start);
    }
  return best.reduce((sum, time) => sum + time) / best.length;
}

async function onNetwork(name: string): Promise<Figure[]> {
  const network = await loadNetwork(`${networksFolder}/${name}.bif`);
  const { cases, hypothesis: over } = referenceFor(name);
  const evidence = cases.map((given) => given.evidence);
  const peer =
    python && JSON.parse(execFileSync(python, [PEER, networksFolder, name, `${RUNS}`], { encoding: "utf8" }));
  function compare(
    what: string,
    query: (given: Evidence) => unknown,
    theirs: number | undefined,
    atLeast: number,
  ): Figure[] {
    const ours = { what: `${name}, ${what}`, value: meanOfBestMs(evidence, query), unit: "ms" };
    if (theirs === undefined) return [ours];
    return [
      ours,
      { what: `  pyAgrum ${peer.version}`, value: theirs, unit: "ms" },
      { what: "  times as fast", value: theirs / ours.value, unit: "×", atLeast },
    ];
  }
  return [
    ...compare("all marginals", (given) => network.marginals(given), peer?.marginals, 20),
    ...compare("top 10", (given) => network.explanations(given, { over, count: 10 }), peer?.top, 5),
  ];
}

function onTable(density: number): Figure[] {
  const random = seededRandom("bench");
  const domain = domainFor(randomTable(30, 100, density, random));
  const expert = expertOn(domain);
  const cases = Array.from({ length: 20 }, () =>
    shuffled(domain.findings, random)
      .slice(0, 6)
      .map(({ id }) => ({ id, state: "present" })),
  );
  const table = `30 × 100 table, ${density * 100}% filled, 6 present`;
  return [
    { what: `${table}: posterior`, value: 1000 * meanOfBestMs(cases, expert.posterior), unit: "µs" },
    { what: `${table}: top 5`, value: meanOfBestMs(cases, (given) => expert.explanations(given, 5), 2), unit: "ms" },
  ];
}
