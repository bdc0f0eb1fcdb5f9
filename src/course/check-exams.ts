import { cycleAmong } from "./check-limits.ts";
import type { Task } from "./course.ts";
import { examParts, neededAmong, predecessorsOf } from "./exam-parts.ts";
import { didYouMean } from "./names.ts";
import { quote } from "./problems.ts";
import type { TopicDraft } from "./topic.ts";

type Complain = (task: Task, severity: "error" | "warning", message: string) => void;

/** Reports limits that cannot be met, and settings that would have no effect. */
export function checkExams(drafts: TopicDraft[]): void {
  const topics = drafts.map(({ topic }) => topic);
  const byId = new Map(drafts.map((draft) => [draft.topic.id, draft]));
  const complain: Complain = (task, severity, message) => {
    const { report, headings } = byId.get(task.topic)!;
    report[severity](headings.get(task.id) ?? 1, message);
  };
  for (const draft of drafts) {
    const { topic, report, lineOf, headings } = draft;
    if (topic.examRules) checkExam(draft, examParts(topic, topics), complain);
    else if (topic.materials) {
      const fix = topic.partOf ? "Move it to the folder's index.md" : 'Add "## Exam" questions, or remove it';
      report.error(lineOf("materials"), `"materials" applies only to a topic with an exam of its own. ${fix}.`);
    }
    if (topic.examRules && topic.checks[0])
      report.warning(
        headings.get(topic.checks[0].id)!,
        'An exam topic never asks its checks. Make each an "## Exercise" or an "## Exam" question.',
      );
  }
}

function checkExam(
  { topic, report, lineOf }: TopicDraft,
  { materials, pool }: ReturnType<typeof examParts>,
  complain: Complain,
): void {
  const { questions = 1 } = topic.examRules!;
  if (pool.length === 0) report.error(lineOf("exam"), 'This exam has no questions. Add some under "## Exam".');
  else if (questions > pool.length)
    report.error(
      lineOf("exam", "questions"),
      `The exam draws ${questions} questions from a pool of only ${pool.length}. Lower "questions", or add "## Exam" questions.`,
    );

  const { least = 0, most = Number.POSITIVE_INFINITY } = topic.materials ?? {};
  if (!checkOrder(materials, most, complain)) return;
  const needed = [...neededAmong(materials)];
  if (least > most)
    report.error(lineOf("materials"), `"least" is ${least}, above "most", which is ${most}. Swap them.`);
  else if (least > materials.length)
    report.error(
      lineOf("materials", "least"),
      `Learners must see at least ${least} materials, but there are only ${materials.length}. Lower "least", or write more.`,
    );
  if (needed.length > most)
    report.error(
      lineOf("materials", "most"),
      `The required materials and those before them are ${needed.length} (${needed.join(", ")}), but "most" is ${most}. Raise it, or require fewer.`,
    );
}

/** False if `after` cannot be obeyed. */
function checkOrder(materials: Task[], most: number, complain: Complain): boolean {
  const ids = materials.map(({ id }) => id);
  const needed = neededAmong(materials);
  let sound = true;
  for (const task of materials.filter(({ after }) => after)) {
    const unknown = task.after!.find((id) => !ids.includes(id));
    const earlier = predecessorsOf([task], materials);
    if (unknown !== undefined) {
      const advice = didYouMean(unknown, ids, "Give its {#name}, or topic/name for one in another topic of the exam.");
      complain(task, "error", `${quote(unknown)} in "after" is not a material of this exam. ${advice}`);
    } else if (earlier.has(task.id)) {
      complain(task, "error", cycleAmong(earlier));
    } else {
      if (!needed.has(task.id) && needed.size <= most && new Set([...needed, ...earlier]).size >= most)
        complain(
          task,
          "warning",
          `With all that must be shown, this never fits within ${most} materials. Raise "most".`,
        );
      continue;
    }
    sound = false;
  }
  return sound;
}
