import { TutorError } from "../../error.ts";
import type { PlacedQuestion, Syllabus } from "../../teaching/syllabus.ts";

/** A topic that an edit has removed goes by its id. */
export const topicNamed = ({ course }: Syllabus, id: string): { id: string; title: string } => ({
  id,
  title: course.topics.find((topic) => topic.id === id)?.title ?? id,
});

export function findQuestion({ questions }: Syllabus, id: string): PlacedQuestion {
  const placed = questions.get(id);
  if (!placed) throw new TutorError("not-found", `This course has no question "${id}".`);
  return placed;
}
