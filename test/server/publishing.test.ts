import { randomBytes } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { responseTo, SUMS, topicFile } from "./course.ts";
import { Site } from "./site.ts";

test("publishing the same course again stores nothing", async () => {
  const site = await Site.open();
  const before = await site.dump();
  await site.publish(SUMS);
  expect(await site.dump()).toEqual(before);
  expect(before.course_files).toHaveLength(Object.keys(SUMS).length);
});

test("after an edit nobody loses progress, new learners see it, and an old answer keeps its reply", async () => {
  const site = await Site.open();
  const pupil = await site.join();
  const step = await pupil.reach("question");
  const reply = await pupil.respond(step);
  await pupil.reach("done");

  const edited = topicFile("Apples").replaceAll("Workings", "Fuller workings").replaceAll("One way", "A neat way");
  await site.publish({ "01-apples.md": edited, "03-plums.md": topicFile("Plums") });
  expect((await pupil.me()).progress).toMatchObject({ completed: 2, total: 3 });
  expect(await pupil.step()).toMatchObject({ topic: { id: "plums" } });
  expect(await pupil.respond(step)).toEqual(reply);
  expect((await (await site.join()).reach("page")).task.text).toContain("A neat way");

  const live = await site.memory();
  await site.restart();
  expect(await site.memory()).toEqual(live);
});

test("a learner whose open question is deleted gets 409, and then a new step", async () => {
  const site = await Site.open();
  const pupil = await site.join();
  const step = await pupil.reach("question");
  rmSync(join(site.course, "01-apples.md"));
  await site.publish({});

  expect((await pupil.send(step.id, responseTo(step))).statusCode).toBe(409);
  expect(await pupil.step()).toMatchObject({ topic: { id: "pears" } });
  expect((await pupil.send(step.id, responseTo(step))).statusCode).toBe(409);
  expect((await pupil.reach("done")).reason).toBe("complete");
});

test("an unrelated course from a folder of the same name is refused", async () => {
  const site = await Site.open();
  const before = await site.dump();
  rmSync(site.course, { recursive: true });
  const other = { "course.yaml": "title: Verbs\n", "tenses.md": "## Introduction: Past\nIt happened.\n" };
  await expect(site.publish(other)).rejects.toThrow(/Rename the folder/);
  expect(await site.dump()).toEqual(before);
});

test("media come from the database, whole or in ranges, and cannot run scripts", async () => {
  const video = randomBytes(600_000);
  const site = await Site.open({
    "course.yaml": "title: Sums\n",
    "look.md": "## Example: Look\n![A dot](dot.svg)\n\n![A film](film.mp4)\n",
    "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg"><circle r="1"/></svg>',
    "film.mp4": video,
  });
  rmSync(site.course, { recursive: true });
  const { html } = (await (await site.join()).reach("page")).task;
  const [figure, film] = [/\/media\/[\w-]+\.svg/, /\/media\/[\w-]+\.mp4/].map((name) => name.exec(html!)![0]);

  expect((await site.get(figure!)).headers).toMatchObject({
    "content-type": "image/svg+xml",
    "cache-control": expect.stringContaining("immutable"),
    "content-security-policy": expect.stringMatching(/default-src 'none'.*sandbox$/),
  });
  expect((await site.get(film!)).rawPayload.equals(video)).toBe(true);
  for (const [range, start, end] of [
    ["0-0", 0, 0],
    ["262143-524288", 262_143, 524_288],
    ["-10", 599_990, 599_999],
    ["524288-999999", 524_288, 599_999],
  ] as const) {
    const reply = await site.get(film!, { range: `bytes=${range}` });
    expect([reply.statusCode, reply.headers["content-range"]]).toEqual([206, `bytes ${start}-${end}/600000`]);
    expect(reply.rawPayload.equals(video.subarray(start, end + 1))).toBe(true);
  }
  expect((await site.get(film!, { range: "bytes=600000-" })).statusCode).toBe(416);
  expect((await site.get("/media/look.md")).statusCode).toBe(404);
});
