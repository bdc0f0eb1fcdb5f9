import { posix } from "node:path";
import { isAbsorbed, predecessorsOf } from "./exam-parts.ts";
import { didYouMean } from "./names.ts";
import { quote } from "./problems.ts";
import type { TopicDraft } from "./topic.ts";

export const cycleAmong = (ids: Set<string>): string =>
  `"after" forms a cycle among ${[...ids].join(", ")}, so none could come first. Remove one of them.`;

/** Reports each `after` and `with` that cannot be obeyed. An exam's order may span topics, and is checked with the exam. */
export function checkLimits({ topic, report, headings }: TopicDraft): void {
  const tasks = new Map(topic.tasks.map((task) => [task.id, task]));
  const nameOf = (id: string): string => (posix.dirname(id) === topic.id ? posix.basename(id) : id);
  const unknown = (id: string, attribute: string, advice: string): string =>
    `${quote(nameOf(id))} in "${attribute}" is not a page or exercise of this topic. ${didYouMean(nameOf(id), [...tasks.keys()].map(nameOf), advice)}`;

  for (const part of [...topic.tasks, ...topic.checks, ...topic.exam]) {
    const complain = (message: string): void => report.error(headings.get(part.id) ?? 1, message);
    if (part.after && !topic.examRules && !isAbsorbed(topic)) {
      for (const id of part.after.filter((id) => !tasks.has(id)))
        complain(
          unknown(id, "after", 'Give its {#name}. To put another topic first, use "requires" in the front matter.'),
        );
      const earlier = predecessorsOf([part], topic.tasks);
      if (earlier.has(part.id)) complain(cycleAmong(earlier));
    }
    for (const id of part.with ?? []) {
      const page = tasks.get(id);
      if (!page) complain(unknown(id, "with", "Give the {#name} of a page in this file."));
      else if (page === part || page.questions.length > 0)
        complain(
          `${quote(nameOf(id))} in "with" must be another page, with no key. Put the source under a heading of its own.`,
        );
      else if (predecessorsOf([page], topic.tasks).has(part.id))
        complain(
          `${quote(nameOf(id))} must come after this, so it cannot be shown with it. Remove "with" here, or its "after".`,
        );
    }
  }
}
