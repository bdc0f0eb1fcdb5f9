import { execFileSync } from "node:child_process";
import { Crowd } from "../test/faults/crowd.ts";
import * as faults from "../test/faults/faults.ts";
import { Rig } from "../test/faults/rig.ts";
import { Cluster } from "../test/support/postgres.ts";
import { scratchFolder } from "../test/support/shared-data.ts";
import type { Figure } from "./figure.ts";

type Trial = [what: string, fault: faults.Fault, rounds: number];

async function run(data: string, servers: number, trials: Trial[]): Promise<Figure[]> {
  const rig = await Rig.open(data, servers);
  const crowd = new Crowd(rig);
  const figures: Figure[] = [];
  try {
    for (const [what, fault, rounds] of trials) {
      const { acknowledged, retried, problems } = await faults.inflict(fault, rounds, rig, crowd);
      for (const problem of problems) console.error(problem);
      figures.push(
        { what: `${what}, ${rounds} times: problems found`, value: problems.length, unit: "", atMost: 0 },
        { what: "  responses acknowledged", value: acknowledged, unit: "" },
        { what: "  requests sent again", value: retried, unit: "" },
      );
    }
    return figures;
  } finally {
    await rig.close();
  }
}

async function onSmallDisk(): Promise<Figure[]> {
  const disk = scratchFolder();
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=48m", "tmpfs", disk]);
  return run(disk, 1, [["A full disk", faults.fillDisk, 5]]).finally(() => execFileSync("umount", [disk]));
}

async function onPostgres(): Promise<Figure[]> {
  const cluster = await Cluster.create();
  return run(cluster.url, 2, [
    ["100 responses sent to two servers at once", faults.sendToBoth, 10],
    ["A crash of PostgreSQL", faults.crash(cluster), 10],
    ["One of two servers killed", faults.killOneOfTwo, 10],
  ]).finally(() => cluster.remove());
}

/** Nothing is timed, so the runs share the machine. Only root can mount a disk to fill. */
export async function measure(): Promise<Figure[]> {
  const others = async (): Promise<Figure[]> => [
    ...(await run(scratchFolder(), 1, [["A limit on file size", faults.limitFileSize, 10]])),
    ...(process.getuid?.() === 0 ? await onSmallDisk() : []),
    ...(await onPostgres()),
  ];
  const runs = [run(scratchFolder(), 1, [["SIGKILL", faults.kill, 100]]), others()];
  // Each must have stopped its servers before the other's failure ends the process.
  await Promise.allSettled(runs);
  return (await Promise.all(runs)).flat();
}
