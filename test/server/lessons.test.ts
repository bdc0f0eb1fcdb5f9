import { expect, test } from "vitest";
import { createClass } from "../../src/classes/classes.ts";
import { responseTo, SUMS } from "./course.ts";
import { Site } from "./site.ts";

const oneExercise = (body: string) => ({ "course.yaml": SUMS["course.yaml"]!, "only.md": `## Exercise: Try\n${body}` });

test("an answer sent twice at once, then from a stale tab after a restart, counts once and gets one reply", async () => {
  const site = await Site.open();
  const pupil = await site.join();
  const step = await pupil.reach("question");
  const [first, second] = await Promise.all([pupil.respond(step), pupil.respond(step)]);
  expect(first.verdict).toBe("right");
  expect(second).toEqual(first);

  await pupil.reach("done");
  const memory = await site.memory();
  await site.restart();
  expect(await pupil.respond(step)).toEqual(first);
  expect(await site.memory()).toEqual(memory);
  const rows = await site.store.db.selectFrom("events").select("type").where("step", "=", step.id).execute();
  expect(rows.map((row) => row.type).sort()).toEqual(["issued", "responded"]);
});

test("of two different answers sent at once, one counts and the other gets 409", async () => {
  const pupil = await (await Site.open()).join();
  const step = await pupil.reach("question");
  const replies = await Promise.all([true, false].map((right) => pupil.send(step.id, responseTo(step, right))));
  expect(replies.map((reply) => reply.statusCode).sort()).toEqual([200, 409]);
  expect(await pupil.step()).toEqual(replies.find((reply) => reply.statusCode === 200)!.json().next);
});

test("reading the step, and an unreadable answer, change nothing", async () => {
  const site = await Site.open();
  const pupil = await site.join();
  const step = await pupil.reach("question");
  const before = [await site.dump(), await site.memory()];
  expect(await pupil.step()).toEqual(step);
  expect(await pupil.respond(step, { answer: "3 +* (" })).toMatchObject({ verdict: "unreadable", next: step });
  expect([await site.dump(), await site.memory()]).toEqual(before);
  expect((await pupil.respond(step)).verdict).toBe("right");
});

test("nobody reads or answers another's lesson, even under the same name", async () => {
  const site = await Site.open();
  const [owner, namesake] = [await site.join("Same name"), await site.join("Same name")];
  const answered = await owner.reach("question");
  const open = (await owner.respond(answered)).next;
  const stranger = await site.join(
    "Same name",
    await site.store.transact((trx) => createClass(trx, { course: "sums" })),
  );
  const before = await site.dump();

  for (const step of [answered, open]) {
    expect((await namesake.send(step.id, responseTo(step))).statusCode).toBe(404);
    expect((await stranger.send(step.id, responseTo(step))).statusCode).toBe(401);
  }
  expect(await stranger.step()).toMatchObject({ error: "unauthenticated" });
  expect((await namesake.step()).progress.course).toBe(0);
  expect(await site.dump()).toEqual(before);
  expect(await owner.step()).toEqual(open);
});

test("no reply holds a key, a solution, an unopened hint or unseen feedback", async () => {
  const options = [
    "- [x] red\n  > NoteOnRed",
    "- [ ] green\n  > NoteOnGreen",
    "- [ ] blue\n  > NoteOnBlue",
    "- [ ] grey",
  ];
  const hints = "Hint: FirstHint\n  Answer: SubKey\nHint: SecondHint\nSolution: Workings";
  const site = await Site.open(oneExercise(`Pick.\n\n${options.join("\n")}\n\n${hints}\n`));
  const pupil = await site.join();
  const secretsIn = (value: unknown): string[] => [
    ...new Set(JSON.stringify(value).match(/NoteOn(Red|Green|Blue)|FirstHint|SubKey|SecondHint|Workings|"right"/g)),
  ];

  const step = await pupil.reach("question");
  expect(secretsIn([step, await pupil.me(), (await site.get(pupil.base)).json()])).toEqual([]);
  const green = step.question.options!.find((option) => option.text === "green")!;
  const hinted = await pupil.respond(step, { hint: true });
  expect(secretsIn(hinted)).toEqual(["FirstHint"]);
  const missed = await pupil.respond(hinted.next, { answer: [green.id] });
  expect(secretsIn(missed).sort()).toEqual(["FirstHint", "NoteOnGreen"]);
});

test("a typed question's key stays on the server while it is open", async () => {
  const pupil = await (await Site.open()).join();
  const step = await pupil.reach("question");
  expect(JSON.stringify(step)).not.toMatch(new RegExp(`${responseTo(step).answer}|Whisper|Workings`));
});

test.each([
  ["the query", "?locale=de", "en", "en", "right"],
  ["the query over the header", "?locale=en", "de", "de", "unreadable"],
  ["the header's favourite", "", "en;q=0.5, de-DE", "en", "right"],
  ["the course, when the header names no language", "", "*, not_a_tag", "de", "right"],
])("numbers are read in the locale of %s", async (_source, query, header, language, verdict) => {
  const files = {
    ...oneExercise("Halve three.\n\nAnswer: 1.5\n"),
    "course.yaml": `title: Sums\nlanguage: ${language}\n`,
  };
  const pupil = await (await Site.open(files)).join();
  const { id } = await pupil.reach("question");
  const reply = await pupil.send(id + query, { answer: "1,5" }, { "accept-language": header });
  expect(reply.json().verdict).toBe(verdict);
});

test("bad requests get a clear refusal and change nothing", async () => {
  const site = await Site.open();
  const pupil = await site.join();
  const { id } = await pupil.reach("question");
  const before = [await site.dump(), await site.memory()];
  const json = { "content-type": "application/json" };
  const join = (body: object) => site.post(`${pupil.base}/learners`, body);
  const cases = [
    [pupil.send(id, "{", json), 400, /JSON/],
    [pupil.send(id, "", json), 400, /empty/],
    [pupil.send(id, "null", json), 400, /object/],
    [pupil.send(id, '{"__proto__":{"skip":true}}', json), 400, /JSON/],
    [pupil.send(id, `{"answer":${"[".repeat(20_000)}${"]".repeat(20_000)}}`, json), 400, /nested more than 32/],
    [pupil.send(id, "answer=3", { "content-type": "text/plain" }), 415, /JSON/],
    [pupil.send(id, { answer: 3 }), 400, /answer is text, such as "3", or a list of option ids/],
    [pupil.send(id, { hintAnswer: [3] }), 400, /list of option ids \(hintAnswer\)/],
    [pupil.send(id, { anwser: "3" }), 400, /anwser/],
    [pupil.send(id, { answer: "3".repeat(10_001) }), 400, /10000 characters \(answer\)/],
    [pupil.send(id, { answer: "3".repeat(100_000) }), 413, /large/],
    [pupil.send(id, { task: "apples/first" }), 400, /./],
    [pupil.send(id, {}), 400, /./],
    [pupil.send(`${id}?locale=not_a_tag`, { answer: "3" }), 400, /locale/],
    [pupil.send("constructor", { answer: "3" }), 404, /no such step/],
    [pupil.send(id, { answer: "3" }, { authorization: "Bearer wrong" }), 401, /not signed in/],
    [join({}), 400, /name/],
    [join({ name: " \u200b\n" }), 400, /Enter a name/],
    [join({ name: "n".repeat(101) }), 400, /100 characters/],
    [site.post("/api/classes/NOPE/learners", { name: "A" }), 404, /No class/],
    [site.get("/api/classes/%E0%A4"), 400, /url/],
    [site.get("/api/nothing", { accept: "text/html" }), 404, /openapi/],
  ] as const;
  for (const [request, status, message] of cases) {
    const reply = await request;
    expect([reply.statusCode, reply.json()]).toEqual([
      status,
      { error: expect.any(String), message: expect.stringMatching(message) },
    ]);
  }
  expect([await site.dump(), await site.memory()]).toEqual(before);
});
