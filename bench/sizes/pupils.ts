import { findClass } from "../../src/classes/classes.ts";
import { joinClass } from "../../src/classes/learners.ts";
import { School } from "../../src/classes/school.ts";
import { openStore } from "../../src/store/store.ts";
import { judge } from "../../src/teaching/judge.ts";
import { advance } from "../../src/teaching/loop.ts";
import { viewStep } from "../../src/teaching/present.ts";
import { seededRandom } from "../../src/teaching/random.ts";
import { respond } from "./course.ts";

const STEPS_EACH = 12;

/** Fills a class with simulated learners, taught by the real loop. Each starts at a topic of their own choice. */
export async function fillClass(data: string, code: string, learners: number): Promise<void> {
  const school = new School(await openStore(data));
  const { id } = await findClass(school.store.db, code);
  await Promise.all(Array.from({ length: learners }, (_, n) => joinClass(school, code, `Learner ${n + 1}`)));
  const random = seededRandom("sizes");
  for (let round = 0; round < STEPS_EACH; round++) {
    await school.withClass(id, (state) => {
      const { syllabus } = state.room;
      const open = syllabus.plans.filter(({ requires }) => requires.length === 0);
      for (const member of state.members.keys()) {
        const learner = state.learner(member);
        const response =
          round === 0
            ? { topic: open[Math.floor(random() * open.length)]!.id }
            : respond(viewStep(syllabus, learner.step!), random);
        const responded = judge(syllabus, learner.step!, response, { locale: "en", at: school.now() });
        state.recordLater(advance(state.room, learner, responded));
      }
    });
  }
  await school.withClass(id, (state, trx) => state.replaceSnapshot(trx));
  await school.store.close();
}
