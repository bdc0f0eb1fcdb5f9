import type { Folder } from "./course.ts";
import { didYouMean, withoutNumber } from "./names.ts";
import { quote } from "./problems.ts";
import type { TopicDraft } from "./topic.ts";

/** Turns each topic's `requires` into topic ids, and reports unknown names. */
export function resolvePrerequisites(drafts: TopicDraft[], folders: Folder[]): void {
  const members = folderMembers(drafts, folders);
  const byId = new Map(drafts.map((draft) => [draft.topic.id, draft]));
  for (const { topic, report, lineOf } of drafts) {
    const resolved = topic.requires.flatMap((written, index) => {
      if (byId.has(written)) return [written];
      const name = written.replace(/\/$/, "");
      const matches = members.has(name) ? [name] : [...members.keys()].filter((id) => id.endsWith(`/${name}`));
      if (matches.length === 1) return members.get(matches[0]!)!.filter((id) => id !== topic.id);
      const problem =
        matches.length > 1
          ? `could be more than one folder. Write one of: ${matches.join(", ")}.`
          : `is not a topic or a folder. ${didYouMean(withoutNumber(name).replace(/\.md$/i, ""), [...byId.keys(), ...members.keys()], "Use a file's name without its number and extension, or its id.")}`;
      report.error(lineOf("requires", index), `The prerequisite ${quote(written)} ${problem}`);
      return [];
    });
    topic.requires = [...new Set(resolved)];
  }
}

function folderMembers(drafts: TopicDraft[], folders: Folder[]): Map<string, string[]> {
  const members = new Map(folders.map((folder): [string, string[]] => [folder.id, []]));
  for (const { topic } of drafts) if (topic.folder !== undefined) members.get(topic.folder)!.push(topic.id);
  for (const { id, parent } of folders.toReversed())
    if (parent !== undefined) members.get(parent)!.push(...members.get(id)!);
  return members;
}

/** A depth-first search with its own stack, so that a long chain cannot overflow. Each topic reports one cycle at most. */
export function reportCycles(drafts: TopicDraft[]): void {
  const byId = new Map(drafts.map((draft) => [draft.topic.id, draft]));
  const state = new Map<string, "open" | "done">();
  const reported = new Set<string>();
  for (const root of byId.keys()) {
    const path = state.has(root) ? [] : [{ id: root, next: 0 }];
    while (path.length > 0) {
      const frame = path.at(-1)!;
      const { topic, report, lineOf } = byId.get(frame.id)!;
      const required = topic.requires[frame.next++];
      state.set(frame.id, required === undefined ? "done" : "open");
      if (required === undefined) path.pop();
      else if (!state.has(required)) path.push({ id: required, next: 0 });
      else if (state.get(required) === "open" && !reported.has(frame.id)) {
        reported.add(frame.id);
        const cycle = [frame, ...path.slice(path.findIndex(({ id }) => id === required))].map(({ id }) => id);
        report.error(
          lineOf("requires"),
          `The prerequisites form a cycle, so nobody could start: ${cycle.join(" → ")}. Remove one of them from "requires".`,
        );
      }
    }
  }
}
