import fc from "fast-check";
import { expect, it } from "vitest";
import { createTutor, TutorError } from "../../src/index.ts";
import { type Classroom, createClassroom } from "../../src/teaching/classroom.ts";
import { assess, assessWith } from "../../src/teaching/diagnosis/assess.ts";
import { nameLink } from "../../src/teaching/diagnosis/links.ts";
import { classPrior, commonest } from "../../src/teaching/diagnosis/tally.ts";
import { judge } from "../../src/teaching/judge.ts";
import { createLearner } from "../../src/teaching/learner.ts";
import { advance, resume } from "../../src/teaching/loop.ts";
import { fromModelFile } from "../../src/teaching/model-file.ts";
import { viewReply, viewStep } from "../../src/teaching/present.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { compileSyllabus } from "../../src/teaching/syllabus.ts";
import { replySchema } from "../../src/teaching/views.ts";
import { courseOf } from "../course/courses.ts";
import { pages } from "../support/courses.ts";
import { CARS, diagnosisTopic, GARAGE, guesser, ranker, reasoner } from "../support/diagnosis.ts";
import { takeLesson } from "../support/lessons.ts";

const garage = courseOf(GARAGE);
const bare = (csv = CARS, frontMatter = "") =>
  courseOf({ "cars.csv": csv, "cars.md": diagnosisTopic("", frontMatter) });
const domain = garage.topics[0].diagnosis;
const expert = ranker(reasoner(domain));
const LACKED = { hypothesis: "bad starter", finding: "no crank" };
const isLacked = ({ hypothesis, finding }) => hypothesis === LACKED.hypothesis && finding === LACKED.finding;
const enrol = (course, options = {}) => createTutor(course, { seed: 1, ...options }).enrol();

it("shows the material, then cases, then the map, and opens the topics that need it", () => {
  const lesson = enrol(garage);
  const steps = takeLesson(lesson, expert);
  const cases = steps.filter(({ type }) => type === "case");
  const names = steps.map((step) => step.task?.id ?? step.question?.id ?? step.type);
  expect(names).toEqual([
    ...["cars/page-1", "cars/page-2", "cars/count", "cars/check-1"],
    ...cases.map(() => "case"),
    ...["cars/(diagnosis-result)", "offer", "after/page-1", "done"],
  ]);
  expect(cases.length).toBeGreaterThan(1);
  expect(cases.map(({ number }) => number)).toEqual(cases.map((_, at) => at + 1));
  expect(cases[0].hypotheses.map(({ id }) => id)).toEqual(["flat battery", "empty tank", "bad starter", "wet plugs"]);
  expect(steps.at(-4).diagnosisResult).toMatchObject({ cases: cases.length, right: cases.length, misconceptions: [] });
  expect(steps.at(-4).progress).toEqual({ course: 0.5, topic: 1 });
  expect(lesson.progress()).toMatchObject({ grade: 1, topics: [{ status: "diagnosed" }, { status: "read" }] });
});

it("goes straight to the cases for a learner who asks to be tested", () => {
  expect(enrol(garage).respond({ test: true }).next.type).toBe("case");
});

it("sends no weight before the result, and no probability before an answer", () => {
  const steps = takeLesson(enrol(garage), ranker(guesser(seededRandom("leak"))));
  const result = steps.findIndex((step) => step.diagnosisResult);
  expect(JSON.stringify(steps.slice(0, result))).not.toMatch(/0\.\d\d13|probability|weight|links/);
  expect(JSON.stringify(steps[result])).toContain("0.9013");
});

it("refuses a bad ranking, and changes nothing", () => {
  const events = [];
  const lesson = enrol(bare(), { onEvent: (event) => events.push(event) });
  const before = structuredClone([lesson.step, lesson.report(), events]);
  const refusals = [
    [{ ranking: ["flat tyre"] }, '"flat tyre" is not among'],
    [{ ranking: ["wet plugs", "empty tank", "wet plugs"] }, '"wet plugs" is ranked twice'],
    [{ ranking: "wet plugs" }, "ranking"],
    [{ ranking: ["wet plugs"], skip: true }, "one thing at a time"],
    [{ answer: "wet plugs" }, "It takes: ranking, skip"],
    [{}, "It takes: ranking, skip"],
  ];
  for (const [response, message] of refusals) {
    expect(() => lesson.respond(response)).toThrow(TutorError);
    expect(() => lesson.respond(response)).toThrow(message);
  }
  expect([lesson.step, lesson.report(), events]).toEqual(before);
});

it.each([{ cases: 0 }, { cases: Number.NaN }, { cases: Infinity }, { step: -1 }, { update: "fine" }])(
  "refuses the option %o",
  (options) => expect(() => enrol(bare(), options)).toThrow(`"${Object.keys(options)[0]}" must be`),
);

it("reviews a case with the numbers of Bayes' rule, and takes either of two tied causes as right", () => {
  const table = "finding,a,b,c,otherwise\nprior,0.25,0.25,0.5,\nx,0.8,0.8,0.2,0\ny,0.5,0.5,0.5,0\n";
  const shown = compileSyllabus(bare(table, "causes: one"), "1");
  const findings = ["x", "y"].map((id) => ({ id, state: "present" }));
  const step = { learner: "x", step: "1", move: { type: "case", topic: "cars", findings } };
  const reply = (response) => viewReply(shown, step, judge(shown, step, response, { locale: "en", at: 0 }));
  const responses = [
    { ranking: ["a"] },
    { ranking: ["b", "c"] },
    { ranking: ["c", "a"] },
    { skip: true },
    { ranking: [] },
  ];
  expect(responses.map((response) => reply(response).verdict)).toEqual([
    "right",
    "right",
    "wrong",
    "skipped",
    "skipped",
  ]);

  const { ranking, hypotheses, explanations } = reply({ skip: true }).caseReview;
  const near = (value) => expect.closeTo(value, 9);
  expect(ranking).toEqual(["a", "b", "c"]);
  expect(hypotheses).toMatchObject([
    { id: "a", probability: near(0.4), for: [{ id: "x", strength: near(Math.log(2)) }], against: [] },
    { id: "b", probability: near(0.4) },
    { id: "c", probability: near(0.2), for: [], against: [{ id: "x", strength: near(Math.log(4)) }] },
  ]);
  expect(explanations[2]).toEqual({ hypotheses: ["c"], probability: near(0.2) });
});

it("reports every relation, moves a lacking link as answers come in, and names it", () => {
  const lesson = enrol(bare());
  const before = lesson.report().relations;
  expect(before.filter((relation) => relation.domain > 0)).toHaveLength(13);
  expect(before.find(isLacked)).toEqual({ ...LACKED, domain: 0.8513, learner: 0.8513 });
  const respond = ranker(reasoner(domain, LACKED));
  const meanwhile = [];
  while (lesson.step.type === "case") {
    meanwhile.push(lesson.report().relations.find(isLacked).learner);
    lesson.respond(respond(lesson.step));
  }
  expect(Math.min(...meanwhile)).toBeLessThan(0.4);
  const { relations, misconceptions } = lesson.step.diagnosisResult;
  expect(relations).toEqual(lesson.report().relations);
  expect(misconceptions).toContainEqual(
    expect.objectContaining({
      hypothesis: { id: "bad starter", label: "bad starter" },
      finding: { id: "no crank", label: "no crank" },
      domain: 0.8513,
      corrected: false,
    }),
  );
});

it("marks a misconception as corrected in a learner who takes the feedback in", () => {
  const named = [1, 2, 3, 4, 5].map((seed) => {
    const lesson = enrol(bare(), { seed });
    const lacking = ranker(reasoner(domain, LACKED));
    let taught = false;
    while (lesson.step.type === "case") {
      const { purpose } = lesson.step;
      lesson.respond((taught ? expert : lacking)(lesson.step));
      taught ||= purpose === "revisit";
    }
    return lesson.step.diagnosisResult.misconceptions.find(({ hypothesis, finding }) =>
      isLacked({ hypothesis: hypothesis.id, finding: finding.id }),
    );
  });
  const corrected = named.filter((link) => link?.corrected);
  expect(corrected.length).toBeGreaterThanOrEqual(3);
  for (const { initial, learner } of corrected) expect([initial < 0.6, learner > 0.7]).toEqual([true, true]);
});

it("names the state that a link leads to, unless it is a plain yes", () => {
  const network = `variable Illness { type discrete [2] { Cold, Flu }; }
    variable Xray { type discrete [3] { normal, patchy, dark }; }
    variable Cough { type discrete [2] { yes, no }; }
    variable Rash { type discrete [2] { yes, no }; }
    probability (Illness) { table 0.5, 0.5; }
    probability (Xray | Illness) { (Cold) 0.8, 0.1, 0.1; (Flu) 0.1, 0.2, 0.7; }
    probability (Cough | Illness) { (Cold) 0.8, 0.2; (Flu) 0.3, 0.7; }
    probability (Rash | Illness) { (Cold) 0.1, 0.9; (Flu) 0.3, 0.7; }`;
  const course = courseOf({
    "n.bif": network,
    "t.md": "---\ndiagnosis: n.bif\nhypotheses: [Illness]\nfindings: [Xray=dark, Cough, Rash=no]\n---\n",
  });
  const ill = course.topics[0].diagnosis;
  const { findings } = takeLesson(enrol(course), ranker(reasoner(ill))).at(-2).diagnosisResult;
  expect(findings.map(({ label }) => label)).toEqual(["Xray: dark", "Cough", "Rash: no"]);
  expect(nameLink(ill, { hypothesis: "Illness=Flu", finding: "Xray" }).finding.label).toBe("Xray: dark");
});

it("carries a class's suspicions to a warm start, as at most 20 learners whom the teacher does not see", () => {
  const tutor = createTutor(bare(), { seed: 1 });
  takeLesson(tutor.enrol(), ranker(reasoner(domain, LACKED)));
  const model = JSON.parse(JSON.stringify(tutor.model()));
  const carried = (file) => fromModelFile(createTutor(bare(), { model: file }).model()).tallies.get("cars");
  const prior = classPrior(domain, carried(model));
  expect(prior.learners).toBe(1);
  expect(prior.misconceptions.find(isLacked).learners).toBeGreaterThan(0.5);
  expect(prior.misconceptions.find(isLacked).weight).toBeLessThan(0.5);
  expect(commonest(domain, carried(model))).toEqual({ finished: 0, misconceptions: [] });

  const tallies = [{ topic: "cars", learners: 200, misconceptions: [{ ...LACKED, learners: 100, weight: 0.25 }] }];
  expect(classPrior(domain, carried({ ...model, tallies }))).toEqual({
    learners: 20,
    misconceptions: [{ ...LACKED, learners: 10, weight: 0.25 }],
  });
  expect(carried({ ...model, learners: "simulated" })).toBeUndefined();
  expect(carried({ ...model, tallies: undefined })).toBeUndefined();
});

it("shows the map again on request, and practises on new cases without losing credit", () => {
  const lesson = enrol(bare());
  const first = takeLesson(lesson, expert);
  expect(lesson.respond({ topic: "cars" }).next.diagnosisResult).toEqual(first.at(-2).diagnosisResult);
  expect(lesson.respond({ retake: true }).next).toMatchObject({ type: "case", number: 1 });
  const second = takeLesson(lesson, () => (lesson.step.type === "case" ? { skip: true } : {}));
  expect(second.at(-2).diagnosisResult).toMatchObject({ round: 2, right: 0 });
  expect(second.at(-1).reason).toBe("complete");
  expect(lesson.progress().grade).toBe(1);
});

it("keeps the open case for a learner who leaves the topic and comes back", () => {
  const lesson = enrol(courseOf({ "cars.csv": CARS, "1-cars.md": diagnosisTopic(), "2-other.md": pages(2) }));
  const { next: open } = lesson.respond(expert(lesson.step));
  lesson.respond({ topic: "other" });
  expect(lesson.respond({ topic: "cars" }).next).toEqual({ ...open, id: expect.any(String) });
});

const anyPolicy = fc.constantFrom("bayes", "fixed-step", "q-learning");

it("every lesson ends, complete, for learners who guess", () => {
  const courses = [
    garage,
    bare(CARS, "causes: one"),
    bare("finding,a,b,otherwise\nprior,0.1,0.1,\nx,0.9,,0\ny,,0.9,0\n"),
  ];
  fc.assert(
    fc.property(fc.constantFrom(...courses), anyPolicy, fc.nat(), (course, policy, seed) => {
      const lesson = enrol(course, { policy, seed });
      const respond = ranker(guesser(seededRandom(`guess ${seed}`)));
      for (let count = 0; count < 60 && lesson.step.type !== "done"; count++) {
        replySchema.parse(lesson.respond(respond(lesson.step)));
      }
      expect(lesson.step.reason).toBe("complete");
    }),
    { seed: 1, numRuns: 25 },
  );
});

/** Drives the loop itself, which can change the course in mid-lesson and watch what a policy is asked. */
function classroom(course, teaching = {}, policy = assess) {
  const shown = new Map();
  const inquiries = [];
  const assessor = (inquiry) => inquiries.push(inquiry) && policy(inquiry);
  let room: Classroom | undefined;
  const publish = (edited) => {
    const syllabus = compileSyllabus(edited, `${shown.size}`);
    shown.set(syllabus.version, syllabus);
    room = createClassroom(syllabus, { seed: "1", teaching, model: room?.model });
  };
  const stepOf = (learner) => {
    resume(room, learner, 0, assessor);
    return viewStep(shown.get(learner.step.version), learner.step);
  };
  const answer = (learner, respond) => {
    const response = respond(stepOf(learner));
    const { step } = learner;
    advance(room, learner, judge(shown.get(step.version), step, response, { locale: "en", at: 0 }), assessor);
  };
  const finish = (learner, respond) => {
    for (let count = 0; count < 100 && stepOf(learner).type !== "done"; count++) answer(learner, respond);
    expect(stepOf(learner).reason).toBe("complete");
  };
  publish(course);
  return { inquiries, publish, stepOf, answer, finish };
}

it("ends the round of a policy that never would", () => {
  const next = { findings: [{ id: "clicks", state: "present" }], purpose: "probe" };
  const endless = (inquiry) => assessWith(() => ({ links: [], next, nearness: 0 }), inquiry);
  const { inquiries, finish } = classroom(bare(), { cases: 3 }, endless);
  finish(createLearner("x"), expert);
  expect(inquiries.at(-1).answered).toHaveLength(23);
});

it("tells a policy of finished learners' first rounds only", () => {
  const { inquiries, stepOf, answer, finish } = classroom(bare());
  const [done, halfway, next] = ["x", "y", "z"].map(createLearner);
  const respond = ranker(reasoner(domain, LACKED));
  finish(done, respond);
  const { tally } = stepOf(halfway) && inquiries.at(-1);
  answer(halfway, respond);
  answer(done, () => ({ topic: "cars" }));
  answer(done, () => ({ retake: true }));
  finish(done, respond);
  stepOf(next);
  expect(inquiries.at(-1).tally).toEqual(tally);
  expect(tally.learners).toBe(1);
  expect(tally.misconceptions.find(isLacked).learners).toBeGreaterThan(0.5);
  expect(tally.misconceptions.find(isLacked).weight).toBeLessThan(0.5);
});

it("any edit in mid-lesson leaves a valid next step, and an end", () => {
  const edits = [
    bare(CARS.replace("0.9013", "0.2")),
    bare(CARS.replace("flat battery", "dead battery").replace("bad starter", "worn starter")),
    bare(CARS.replace(/^(no crank|no start|clicks).*\n/gm, "")),
    // Most cases of the old table cannot occur in this one.
    bare(CARS.replace(/0\.0\d13$/gm, "0").replace(/^(no start|no crank).*/gm, "$1,,,,0.5,0"), "causes: one"),
    courseOf({ "cars.md": pages(1) }),
    garage,
  ];
  fc.assert(
    fc.property(fc.constantFrom(...edits), anyPolicy, fc.nat(12), (edited, policy, answers) => {
      const { publish, stepOf, answer, finish } = classroom(bare(), { policy });
      const learner = createLearner("x");
      const respond = ranker(guesser(seededRandom(`edit ${answers}`)));
      for (let count = 0; count < answers && stepOf(learner).type === "case"; count++) answer(learner, respond);
      stepOf(learner);
      publish(edited);
      const known = edited.topics[0].diagnosis?.findings.map(({ id }) => id);
      for (const { id } of stepOf(learner).findings ?? []) expect(known).toContain(id);
      finish(learner, respond);
    }),
    { seed: 1, numRuns: 30 },
  );
});
