import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { Cluster, postgresPrograms } from "../support/postgres.ts";
import { Crowd } from "./crowd.ts";
import { crash, type Fault, inflict, killOneOfTwo, sendToBoth } from "./faults.ts";
import { Rig } from "./rig.ts";

describe.skipIf(!postgresPrograms)("two servers on PostgreSQL", { timeout: 180_000 }, () => {
  let cluster: Cluster;
  let rig: Rig;
  let crowd: Crowd;

  beforeAll(async () => {
    cluster = await Cluster.create();
    rig = await Rig.open(cluster.url, 2);
    crowd = new Crowd(rig);
  });
  afterAll(async () => {
    await rig?.close();
    cluster.remove();
  });

  test.each<[string, Fault]>([
    ["sending it to both at once", sendToBoth],
    ["a crash of PostgreSQL", (...under) => crash(cluster)(...under)],
    ["killing one of them", killOneOfTwo],
  ])("no response is lost or doubled by %s", async (_name, fault) => {
    expect((await inflict(fault, 2, rig, crowd)).problems).toEqual([]);
  });
});
