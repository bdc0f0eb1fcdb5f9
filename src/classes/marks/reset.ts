import { TutorError } from "../../error.ts";
import { checkSees, type Staff } from "../access.ts";
import type { School } from "../school.ts";
import type { ResetRequest } from "./views.ts";

export function resetTopic(school: School, staff: Staff, id: string, { topic, reason }: ResetRequest): Promise<void> {
  checkSees(staff, id);
  return school.withClass(staff.class.id, (state, trx) => {
    if (!state.room.syllabus.topics.has(topic))
      throw new TutorError("not-found", `This course has no topic "${topic}".`);
    const learner = state.survivorOf(id);
    if (!state.learner(learner).topics.has(topic)) {
      throw new TutorError("invalid", "This learner has not begun that topic.");
    }
    return state.append(trx, [{ type: "reset", learner, topic, by: staff.session.name, reason, at: school.now() }]);
  });
}
