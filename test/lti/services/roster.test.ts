import { expect, test } from "vitest";
import { postIn } from "../../../src/classes/access.ts";
import { nextPage } from "../../../src/classes/lti/services/requests.ts";
import { allStaff } from "../../../src/classes/people/staff.ts";
import type { ClassLms } from "../../../src/server/lms-api.ts";
import type { Roster } from "../../../src/server/people-api.ts";
import { gradeOf, type Person, ROLES } from "../platform/index.ts";
import { DRILLS, Linked } from "./linked.ts";

const tally = ({ roster }: ClassLms): number[] =>
  ["in", "awaited", "left"].map((wanted) => roster.members.filter(({ status }) => status === wanted).length);

test("six pages give 300 learners, and if page 4 fails nobody is removed", async () => {
  const it = await Linked.open(DRILLS);
  await it.learner();
  for (let count = 1; count < 300; count++) it.course.enrol("learner", { email: "same@example.org" });
  await it.run();
  expect([tally(await it.view()), it.count(/memberships/)]).toEqual([[1, 299, 0], 6]);
  it.course.people.splice(1, 10);
  it.lms.faults = [{ on: /page=4/, status: 500 }];
  const failed = await it.marker.post<ClassLms>("/lms/roster", {});
  expect(tally(failed)).toEqual([1, 299, 0]);
  expect(failed.roster.error).toBe("The LMS is not working at the moment. (HTTP 500)");
  it.lms.faults = [];
  await it.run(15 * 60);
  await it.launch(it.course.people[1]!);
  const mended = await it.view();
  expect([tally(mended), mended.roster.error]).toEqual([[2, 288, 10], undefined]);
  expect(it.lms.refusals).toEqual([]);
});

test("staff are not enrolled, and one who leaves keeps their work, which is sent on their return", async () => {
  const it = await Linked.open(DRILLS);
  const ada = await it.learner(2);
  for (const role of ["teacher", "assistant"] as const) it.course.enrol(role);
  it.course.enrol("learner", { name: undefined, email: undefined });
  ada.status = "Inactive";
  expect(tally(await it.marker.post("/lms/roster", {}))).toEqual([0, 1, 1]);
  await it.run();
  expect((await it.view()).columns[0]!.grades).toMatchObject([{ status: "held", share: 0.5 }]);
  expect(it.column.scores).toEqual([]);
  const { learners } = await it.marker.get<Roster>("/roster");
  expect(learners.filter(({ left }) => left)).toMatchObject([{ name: ada.name }]);
  ada.status = "Active";
  await it.run(6 * 3600);
  await it.run();
  expect(gradeOf(it.column, ada)).toBe(5);
  await it.run(31 * 86_400);
  expect(it.count(/memberships/)).toBe(2);
});

test("staff whom the roster calls learners, as Moodle does its non-editing teachers, are not kept as learners", async () => {
  const it = await Linked.open(DRILLS);
  const [owner, second, late] = [it.course.enrol("learner"), it.course.enrol("learner"), it.course.enrol("learner")];
  const { roles } = it.course.enrol("teacher");
  await it.learner();
  for (const person of [owner, second]) await it.launch({ ...person, roles });
  expect(tally(await it.marker.post("/lms/roster", {}))).toEqual([1, 1, 0]);
  await it.launch({ ...late, roles });
  expect(tally(await it.marker.post("/lms/roster", {}))).toEqual([1, 0, 1]);
});

test("staff whom the LMS demotes or removes lose their posts, and a launch as staff gives one back", async () => {
  const it = await Linked.open(DRILLS);
  const [kept, lowered, removed, demoted] = ["Kept", "Lowered", "Removed", "Demoted"].map((name) =>
    it.course.enrol("teacher", { name }),
  ) as [Person, Person, Person, Person];
  for (const person of [removed, kept, lowered, demoted]) await it.launch(person);
  async function postsAfter(hours: number): Promise<unknown[]> {
    await it.run(hours * 3600);
    const { db } = it.site.store;
    const staff = (await allStaff(db)).filter(({ lmsOnly }) => lmsOnly);
    const posts = staff.map(({ id }) => postIn(db, { accountId: id, role: "teacher" }, it.site.classId));
    return (await Promise.all(posts)).flatMap((post, at) => (post ? `${staff[at]!.name} ${post.role}` : []));
  }
  lowered.roles = ROLES.assistant;
  demoted.roles = ROLES.learner;
  removed.status = "Inactive";
  expect(await (await it.launch(demoted)).step()).toHaveProperty("id");
  expect(await postsAfter(1)).toEqual(["Kept teacher", "Lowered assistant", "Removed teacher"]);
  expect(await postsAfter(12)).toEqual(["Kept teacher", "Lowered assistant"]);
  await it.launch(removed);
  expect(await postsAfter(6)).toContain("Removed teacher");
});

test("a class that is not linked has no LMS", async () => {
  const { marker } = await Linked.open(DRILLS);
  expect(await marker.get("")).not.toHaveProperty("lms");
  expect((await marker.attempt("/lms/roster", {})).json().message).toBe("This class is not linked to an LMS.");
});

test.each([
  ['<a?page=1>; rel="first", <a?page=2,3>; rel="next"', "http://localhost/a?page=2,3"],
  ["<a?page=2>;REL=Next,<a>;rel=last", "http://localhost/a?page=2"],
  ['<b>; title="x"; rel="last next"', "http://localhost/b"],
  ['<a>; rel="differences", <next>; rel="next-archive"', undefined],
])("the page after %s", (header, next) => {
  expect(nextPage(header, "http://localhost/a")).toBe(next);
});
