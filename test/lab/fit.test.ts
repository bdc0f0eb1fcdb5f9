import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readCsv } from "../../src/files/csv.ts";
import { eventLog } from "../../src/lab/fit/event-log.ts";
import { fit } from "../../src/lab/fit/fit.ts";
import { Catalogue, isAnswer } from "../../src/lab/fit/log.ts";
import { modelFileOf } from "../../src/lab/fit/model.ts";
import { fitPlain } from "../../src/lab/fit/plain-tracing.ts";
import { score } from "../../src/lab/fit/scores.ts";
import { tableLog } from "../../src/lab/fit/table-log.ts";
import { runClass } from "../../src/lab/run-class.ts";
import { exercisesAlone, noisy } from "../../src/lab/worlds/classes.ts";
import { createClassroom } from "../../src/teaching/classroom.ts";
import { sum } from "../../src/teaching/collections.ts";
import { createLearner } from "../../src/teaching/learner.ts";
import { firstEffect } from "../../src/teaching/model/page-effects.ts";
import { fromModelFile } from "../../src/teaching/model-file.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { compileSyllabus } from "../../src/teaching/syllabus.ts";
import { warmStart } from "../../src/teaching/warm-start.ts";
import { COMMAND } from "../support/server.ts";
import { scratchFolder } from "../support/shared-data.ts";

const COLUMNS = { learner: "learner", item: "item", skill: "skill", correct: "correct" };
const csv = (rows) => ["learner,item,skill,correct", ...rows].join("\n");
const read = (text, columns = {}, catalogue = new Catalogue()) =>
  tableLog(readCsv(text), { ...COLUMNS, ...columns }, catalogue);

function fitRows(rows, testRows?) {
  const catalogue = new Catalogue();
  const log = read(csv(rows), {}, catalogue);
  return fit({ title: "log", catalogue, log, test: testRows && read(csv(testRows), {}, catalogue), seed: "1" });
}

/** Learners who start at 0.3, learn at 0.2, guess at 0.2 and slip at 0.1. */
function drawnRows(learners: number, skill = "s") {
  const random = seededRandom("rows");
  return Array.from({ length: learners }).flatMap((_, learner) => {
    let knows = random() < 0.3;
    return Array.from({ length: 10 }, (_, item) => {
      const right = random() < (knows ? 0.9 : 0.2);
      knows ||= random() < 0.2;
      return [`p${learner}`, item, skill, Number(right)];
    });
  });
}

test("AUC is the share of pairs in the right order, with ties as half", () => {
  const answer = fc.record({ right: fc.boolean(), chance: fc.constantFrom(0.1, 0.4, 0.5, 0.9) });
  const agrees = (all) => {
    const [rights, wrongs] = [true, false].map((side) => all.filter(({ right }) => right === side));
    const wins = rights.flatMap((a) => wrongs.map((b) => (Math.sign(a.chance - b.chance) + 1) / 2));
    const answers = all.map(({ right }, row) => ({ right, row }));
    const chances = Float64Array.from(all, ({ chance }) => chance);
    expect(score(answers, chances).auc).toBe(wins.length > 0 ? sum(wins) / wins.length : null);
  };
  fc.assert(fc.property(fc.array(answer, { minLength: 1 }), agrees), { seed: 1 });
});

test("log loss and calibration error", () => {
  const answers = [true, false, false].map((right, row) => ({ right, row }));
  const { logLoss, calibrationError } = score(answers, Float64Array.of(0.8, 0.8, 0.1));
  expect(logLoss).toBeCloseTo(-Math.log(0.8 * 0.2 * 0.9) / 3, 12);
  expect(calibrationError).toBeCloseTo((0.6 + 0.1) / 3, 12);
});

test("plain tracing recovers the parameters that made a log", () => {
  const fitted = fitPlain([...read(csv(drawnRows(3000))).learners.values()]).get("s");
  for (const [name, truth] of Object.entries({ start: 0.3, learn: 0.2, guess: 0.2, slip: 0.1 }))
    expect(Math.abs(fitted[name] - truth)).toBeLessThan(0.025);
});

test("a prediction rests only on the training log and that learner's earlier rows", () => {
  const training = drawnRows(15);
  const { constantFrom: oneOf } = fc;
  const row = fc.tuple(oneOf("a", "b", "p1"), oneOf(1, 2, "new"), oneOf("s", "unseen"), oneOf(0, 1));
  const holds = (before, [learner, item, skill, right], after) => {
    const amid = fitRows(training, [...before, [learner, item, skill, right], ...after]).predictions[before.length];
    const own = before.filter(([name]) => name === learner);
    expect(fitRows(training, [...own, [learner, item, skill, 1 - right]]).predictions.at(-1)).toBe(amid);
    expect(amid > 0 && amid < 1).toBe(true);
  };
  fc.assert(fc.property(fc.array(row, { maxLength: 30 }), row, fc.array(row), holds), { seed: 1, numRuns: 40 });
});

test("without a test log a fifth are held out, and then learned from", () => {
  const rows = drawnRows(10).map(([learner, , skill, right]) => [learner, learner, skill, right]);
  const result = fitRows(rows);
  expect([result.training.length, result.tested.length]).toEqual([8, 2]);
  expect(modelFileOf(result).weights.filter(({ name }) => name.startsWith("answers question"))).toHaveLength(10);
  expect(() => fitRows(rows.slice(0, 10))).toThrow(/one learner/);
});

test("a log is read as people save it, and each bad row is named", () => {
  const text = `Term 1\n\nWhen;CORRECT;Skill;User ID;Item\n3;Right;s;a;x\n1;FALSE;s;b;x\n2;1.0;s;a;y\n4;0.5;s;a;y\n5;1;;a;y\nsoon;1;s;a;y\n6;1;s;a;y;z`;
  const { learners, badRows } = read(text, { learner: "user_id", order: "when" });
  const listed = (learner) => learners.get(learner).map(({ item, right, row }) => `${item.id} ${right} ${row}`);
  expect([listed("a"), listed("b")]).toEqual([["s/y true 2", "s/x true 0"], ["s/x false 1"]]);
  expect(badRows.map(({ line }) => line)).toEqual([7, 8, 9, 10]);
  expect(() => read(text)).toThrow(/No column is headed "learner". Name it with --learner: "When"/);
});

function teach(world, learners: number, seed: string, model?) {
  const syllabus = compileSyllabus(world.course, "1");
  const room = createClassroom(syllabus, { seed, model: model && fromModelFile(warmStart(model, syllabus)) });
  const [seats, events] = [[], []];
  const outcomes = runClass(room, world, {
    learners,
    seed,
    onSeat: (seat) => seats.push(seat),
    onStep: (_seat, made) => events.push(...made),
  });
  // Each learner's first step is issued as they sit down.
  const firsts = events.filter((event, at) => event.learner !== events[at - 1]?.learner);
  const opened = firsts.map(({ learner, step }) => ({ type: "issued", learner, step, move: { type: "offer" } }));
  const text = [...opened, ...events].map((event) => JSON.stringify(event)).join("\n");
  return { room, seats, text, minutes: sum(outcomes.map(({ minutes }) => minutes)) };
}

test("an event export gives the answers and pages that the live tutor traced", () => {
  const { seats, text } = teach(noisy(seededRandom("events")), 5, "p");
  const log = eventLog(`${text}\n{"type":`, new Catalogue());
  expect(log.badRows.map(({ line }) => line)).toEqual([text.split("\n").length + 1]);
  for (const { learner } of seats) {
    const history = log.learners.get(learner.id);
    const rights = sum([...learner.form.questions.values()].map(({ rights }) => rights));
    expect(history.filter(isAnswer)).toHaveLength(learner.form.answers);
    expect(history.filter(({ right }) => right)).toHaveLength(rights);
    expect(history.filter(({ item }) => item.role !== "check")).toHaveLength(sum([...learner.shown.values()]));
  }
});

test("a model fitted to an earlier class's answers saves a new class time", () => {
  const [cold, warm] = [[], []];
  for (const seed of "abcdefgh") {
    const world = exercisesAlone(seededRandom(seed));
    const { learners } = eventLog(teach(world, 150, `old ${seed}`).text, new Catalogue());
    const rows = [...learners].flatMap(([name, history]) =>
      history.filter(isAnswer).map(({ item, right }) => [name, item.id.split("/")[1], item.skill, right]),
    );
    cold.push(teach(world, 25, seed).minutes);
    warm.push(teach(world, 25, seed, modelFileOf(fitRows(rows))).minutes);
  }
  expect(sum(warm) / sum(cold)).toBeLessThan(0.99);
});

test("a fitted model favours no kind or format of page", () => {
  const world = noisy(seededRandom("bias"));
  const model = modelFileOf(fitRows(drawnRows(100, world.course.topics[0].id)));
  const effects = ({ room }, topic) =>
    world.course.topics[topic].tasks.map((task) => firstEffect({ room, learner: createLearner("") }, task).p);
  const [cold, warm] = [teach(world, 0, ""), teach(world, 0, "", model)];
  expect(effects(warm, 1)).toEqual(effects(cold, 1));
  expect(new Set(effects(warm, 0)).size).toBe(new Set(effects(cold, 0)).size);
});

test("the command stops at a bad row unless told, and keeps predictions in line with the rows", () => {
  const cwd = scratchFolder();
  const run = (words: string) =>
    spawnSync(process.execPath, [...COMMAND, "fit", ...words.replaceAll("@", `${cwd}/`).split(" ")], {
      encoding: "utf8",
    });
  const written = (name: string) => readFileSync(join(cwd, name), "utf8");
  writeFileSync(join(cwd, "log.gz"), gzipSync(csv(drawnRows(50))));
  writeFileSync(join(cwd, "test.csv"), csv(["a,1,s,0", "a,2,s,maybe", "b,9,s,1"]));
  expect(run("@log.gz --test @test.csv")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/csv, line 3: "maybe"/),
  });
  const { stdout } = run("@log.gz --test @test.csv --skip-bad-rows --predictions @p.txt --out @out --json");
  expect(JSON.parse(stdout)).toMatchObject({ skipped: [{ line: 3 }], test: { learners: 2, answers: 2 } });
  expect(written("p.txt")).toMatch(/^0\.\d+\n\n0\.\d+\n$/);
  expect(written("out/skills.csv")).toMatch(/^Skill,Start,Answers,.*\r\ns,0\.\d+,500,/);
  expect(written("out/report.html")).not.toMatch(/simulat/i);
}, 60_000);
