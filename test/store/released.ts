import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect } from "vitest";
import { Pupil, Site, TEACHER } from "../server/site.ts";
import { scratchFolder } from "../support/shared-data.ts";

// Release 0.1.0 (commit 7b0d0e6) wrote this database, and gave these replies on it. It holds two versions, a draft, a
// figure, an assignment, a snapshot, one learner who has finished and one who is half way.
const read = (name: string): Buffer => readFileSync(new URL(`released/${name}`, import.meta.url));
const { now, code, token, key, learner, teacher } = JSON.parse(read("0.1.0.json").toString());

export function releasedFolder(): string {
  const folder = scratchFolder();
  writeFileSync(join(folder, "tutorloop.db"), gunzipSync(read("0.1.0.db.gz")));
  return folder;
}

export async function expectWhole(place: string): Promise<void> {
  const site = await Site.at(place, code, () => now);
  const [cookie] = (await site.post("/api/teacher/session", TEACHER)).cookies;
  const pupil = new Pupil(site, token);
  const headers = { ...pupil.headers, cookie: `${cookie!.name}=${cookie!.value}` };
  for (const [url, reply] of Object.entries<object>({ ...learner, ...teacher })) {
    expect((await site.get(url, headers)).json(), url).toMatchObject(reply);
  }
  const [figure] = /\/media\/[^"\\]+/.exec(JSON.stringify(learner))!;
  expect((await site.get(figure)).body).toContain("<circle");
  expect((await site.post(`${pupil.base}/sessions`, { key })).json().name).toBe("Half Wäy");
  expect(await pupil.reach("done")).toMatchObject({ type: "done" });
  expect((await pupil.me()).progress.completed).toBe(2);
}
