import { expect, test } from "vitest";
import { School } from "../../src/classes/school.ts";
import type { ClassMisconceptions } from "../../src/server/api.ts";
import { assessLater } from "../../src/teaching/diagnosis/assess.ts";
import { judge } from "../../src/teaching/judge.ts";
import { advance } from "../../src/teaching/loop.ts";
import { courseOf } from "../course/courses.ts";
import { CARS, diagnosisTopic, GARAGE, ranker, reasoner } from "../support/diagnosis.ts";
import { Site } from "./site.ts";

const BARE = { "course.yaml": "title: Cars\n", "cars.csv": CARS, "cars.md": diagnosisTopic() };
const domain = courseOf(BARE).topics[0]!.diagnosis!;
const expert = ranker(reasoner(domain));

async function countEvents(site: Site, type: string): Promise<number> {
  const rows = await site.store.db
    .selectFrom("events")
    .select("number")
    .where("type", "=", type as "issued")
    .execute();
  return rows.length;
}

test("a case gives nothing away, a bad ranking changes nothing, and an answer gets its review", async () => {
  const site = await Site.open(GARAGE);
  const pupil = await site.join();
  const step = await pupil.reach("case", expert);
  const seen = [step, await pupil.me(), (await site.get(pupil.base)).body];
  expect(JSON.stringify(seen)).not.toMatch(/0\.\d\d13|probability|weight|links/);

  const before = [await site.dump(), await site.memory()];
  for (const ranking of [["flat tyre"], ["wet plugs", "wet plugs"], [7]]) {
    expect((await pupil.send(step.id, { ranking })).statusCode).toBe(400);
  }
  expect([await site.dump(), await site.memory()]).toEqual(before);

  const { verdict, caseReview } = await pupil.respond(step, expert(step));
  expect(verdict).toBe("right");
  expect(caseReview!.ranking).toEqual(expert(step).ranking);
  expect(caseReview!.hypotheses).toHaveLength(4);
});

test("a ranking counts once, however often it is sent while the next case is worked out", async () => {
  const site = await Site.open(BARE);
  const [pupil, other] = await Promise.all([site.join(), site.join()]);
  const [step, theirs] = await Promise.all([pupil.step(), other.step()]);
  const [first, theirReply, second, differing, read] = await Promise.all([
    pupil.respond(step, expert(step)),
    other.respond(theirs, expert(theirs)),
    pupil.respond(step, expert(step)),
    pupil.send(step.id, { skip: true }),
    pupil.step(),
  ]);
  expect(second).toEqual(first);
  expect(differing.statusCode).toBe(409);
  expect([step, first.next]).toContainEqual(read);
  expect([first.next, theirReply.next]).toEqual([await pupil.step(), await other.step()]);
  expect(await pupil.respond(step, expert(step))).toEqual(first);
  expect([await countEvents(site, "responded"), await countEvents(site, "assessed")]).toEqual([2, 4]);
});

test("a restart in mid-topic loses nothing, even between an answer and its assessment", async () => {
  const site = await Site.open(BARE);
  const pupil = await site.join();
  const opening = await pupil.step();
  const reply = await pupil.respond(opening, expert(opening));
  const before = await site.memory();
  await site.restart();
  expect(await site.memory()).toEqual(before);
  expect(await pupil.respond(opening, expert(opening))).toEqual(reply);

  const response = expert(reply.next);
  await site.school.withClass(site.classId, async (state, trx) => {
    const { learner } = [...state.members.values()][0]!;
    const responded = judge(state.room.syllabus, learner.step!, response, { locale: "en", at: Date.now() });
    await state.record(trx, advance(state.room, learner, responded, assessLater));
  });
  await site.restart();
  expect(await pupil.respond(reply.next, response)).toMatchObject({ verdict: "right", next: { number: 3 } });
  expect(await countEvents(site, "responded")).toBe(2);
  await pupil.reach("done", expert);
  expect(await site.memory(new School(site.store))).toEqual(await site.memory());
});

test("an edit that removes a case's findings withdraws the case", async () => {
  const site = await Site.open(BARE);
  const pupil = await site.join();
  const opening = await pupil.step();
  const { next } = await pupil.respond(opening, expert(opening));
  await site.publish({ "cars.csv": CARS.replace(/^(?!finding|prior)(?=\w)/gm, "it ") });
  expect((await pupil.send(next.id, expert(next))).statusCode).toBe(409);
  expect((await pupil.reach("case")).findings[0]!.id).toMatch(/^it /);
});

test("the teacher, and no one else, sees the commonest misconceptions of those who have finished", async () => {
  const site = await Site.open(BARE);
  const url = `/api/teacher/classes/${site.code}/misconceptions`;
  const teacher = await site.teacher();
  const read = async (): Promise<ClassMisconceptions> => (await site.get(url, teacher)).json();
  expect(await read()).toMatchObject({ topics: [{ topic: "cars", finished: 0, misconceptions: [] }] });

  const mistaken = ranker(reasoner(domain, { hypothesis: "bad starter", finding: "no crank" }));
  for (const respond of [mistaken, expert, mistaken]) await (await site.join()).reach("done", respond);
  const unfinished = await site.join();
  await unfinished.respond(await unfinished.step(), { skip: true });

  const { finished, misconceptions } = (await read()).topics[0]!;
  expect(finished).toBe(3);
  expect(misconceptions[0]).toMatchObject({
    hypothesis: { label: "bad starter" },
    finding: { label: "no crank" },
    domain: 0.8513,
    learners: 2,
    corrected: 0,
  });
  expect((await site.get(url, unfinished.headers)).statusCode).toBe(401);
});
