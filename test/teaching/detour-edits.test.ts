import { expect, it } from "vitest";
import { apply } from "../../src/teaching/apply.ts";
import { createClassroom } from "../../src/teaching/classroom.ts";
import { judge } from "../../src/teaching/judge.ts";
import { createLearner } from "../../src/teaching/learner.ts";
import { advance, resume } from "../../src/teaching/loop.ts";
import { viewStep } from "../../src/teaching/present.ts";
import { viewProgress } from "../../src/teaching/progress.ts";
import { compileSyllabus } from "../../src/teaching/syllabus.ts";
import { chainCourse } from "../support/courses.ts";
import { responder } from "../support/lessons.ts";

const [long, short] = [chainCourse(8), chainCourse(2)];
const right = responder(long, () => "right");

it.each(Array.from({ length: 16 }, (_, turn) => turn + 1))(
  "a lesson with a check and a review survives losing most topics after %i responses",
  (turns) => {
    let room = createClassroom(compileSyllabus(long, "1"), { seed: "1" });
    let learner = createLearner("x");
    const log = resume(room, learner, 0);
    const wishes = ["placement", "review"];
    const respond = () => {
      const step = viewStep(room.syllabus, learner.step);
      if (step.reason === "complete" && !step.can.includes(wishes[0])) return false;
      const response = step.can.includes(wishes[0]) ? { [wishes.shift()]: true } : right(step);
      return log.push(...advance(room, learner, judge(room.syllabus, learner.step, response, { locale: "en", at: 0 })));
    };
    for (let turn = 0; turn < turns; turn++) respond();

    room = createClassroom(compileSyllabus(short, "2"), { seed: "1" });
    learner = createLearner("x");
    for (const event of log) apply(room, learner, event);
    resume(room, learner, 0);
    for (let turn = 0; turn < 100 && respond(); turn++);
    expect(learner.step.move).toEqual({ type: "done", reason: "complete" });
    expect(viewProgress(room, learner, 0).grade).toBe(1);
  },
);
