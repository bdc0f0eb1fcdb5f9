import Papa from "papaparse";
import { expect, test } from "vitest";
import type { ClassDetail } from "../../src/server/api.ts";
import { responseTo, SUMS, topicFile } from "./course.ts";
import { Site } from "./site.ts";

test("a teacher opens another class of a published course, and sees both", async () => {
  const site = await Site.open();
  const teacher = await site.teacher();
  expect((await site.get("/api/teacher/courses", teacher)).json()).toEqual({
    courses: [{ id: "sums", title: "Sums" }],
  });
  expect((await site.post("/api/teacher/classes", { course: "other" }, teacher)).statusCode).toBe(404);
  const { code } = (await site.post("/api/teacher/classes", { course: "sums", name: "Period 3" }, teacher)).json();
  await site.join("Learner", code);
  expect((await site.get("/api/teacher/classes", teacher)).json().classes).toMatchObject([
    { code, name: "Period 3", learners: 1 },
    { code: site.code, name: "Sums", learners: 0 },
  ]);
});

test("a teacher sees who has finished, who is stuck and who has not begun", async () => {
  const site = await Site.open();
  await site.join("C idle");
  await (await site.join("B wrong")).reach("done", (step) => responseTo(step, false));
  await (await site.join("A right")).reach("done");
  const detail: ClassDetail = (await site.get(`/api/teacher/classes/${site.code}`, await site.teacher())).json();
  expect(detail.topics.map((topic) => topic.title)).toEqual(["Apples", "Pears"]);
  expect(detail.learners).toMatchObject([
    { name: "A right", grade: 1, completed: 2, stuck: false, topics: [{ progress: 1 }, { progress: 1 }] },
    { name: "B wrong", grade: 0, stuck: true },
    { name: "C idle", grade: 0, stuck: false },
  ]);
  const [right, , idle] = detail.learners;
  expect(right!.lastActiveAt).toBeGreaterThan(right!.joinedAt);
  expect(idle!.lastActiveAt).toBe(idle!.joinedAt);
});

test("in the gradebook, text stays text", async () => {
  const site = await Site.open({ ...SUMS, "02-pears.md": topicFile("=1+1") });
  const formulas = ["=SUM(A1:A9)", "+1", "-1", "@name"];
  const plain = ['Comma, "quote"', "__proto__", "Zoë 王"];
  for (const name of [...formulas, ...plain]) await site.join(name);
  const reply = await site.get(`/api/teacher/classes/${site.code}/grades.csv`, await site.teacher());
  expect(reply.body).toMatch(/^\uFEFFlearner,name,grade/);
  const [header, ...rows] = Papa.parse<string[]>(reply.body, { skipEmptyLines: true }).data;
  expect(header!.at(-1)).toBe("'=1+1");
  expect(rows.map((row) => row[1]).sort()).toEqual([...formulas.map((name) => `'${name}`), ...plain].sort());
});
