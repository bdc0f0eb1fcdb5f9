import { posix } from "node:path";
import type { Course, Folder } from "../../course/course.ts";
import { titleFromName } from "../../course/names.ts";
import type { TopicDraft } from "../../course/write.ts";
import { createNames, oneLine, shortName } from "./names.ts";
import { type Kept, taskOf } from "./task.ts";

/** A topic is complete after a handful of right answers, so most of a huge one would never be seen. */
const LARGEST_TOPIC = 50;
const PART = { entries: 30, characters: 500_000 };
/** From this many on, sibling categories of one question each are a way of filing, and no topics. */
const MANY_LONE = 5;
const DEEPEST = 8;

type Group = { path: string[]; entries: Kept[] };

const keyOf = (path: string[]): string => path.join("\n");

/** Categories as folders and topics. `title` is the category that holds all others, if there is one. */
export function outline(
  entries: Kept[],
  fallback: string,
  existing?: Course,
): { title?: string; folders: Folder[]; topics: TopicDraft[] } {
  const severalFiles = new Set(entries.filter(({ category }) => category.length === 0).map(({ file }) => file)).size;
  const byFile = severalFiles > 1 && severalFiles <= entries.length / 2;
  const pathOf = ({ category, file }: Kept): string[] => {
    const path = category.map(oneLine).filter(Boolean).slice(0, DEEPEST);
    return path.length > 0 ? path : [byFile ? titleFromName(posix.parse(file).name) : fallback];
  };
  const groups = joinLone(groupBy(entries.map((entry) => ({ path: pathOf(entry), entries: [entry] }))), fallback);
  // A category's own questions become a topic inside its folder.
  const parents = new Set(groups.flatMap(({ path }) => path.map((_, depth) => keyOf(path.slice(0, depth)))));
  for (const { path } of groups) if (parents.has(keyOf(path))) path.push(path.at(-1)!);
  let title = groups.length === 1 ? groups[0]!.path.at(-1) : undefined;
  const isShared = (): boolean => groups.every(({ path }) => path.length > 1 && path[0] === groups[0]!.path[0]);
  while (!existing && groups.length > 0 && isShared()) for (const { path } of groups) title = path.shift();
  return { title, ...place(groups.flatMap(split), existing) };
}

function groupBy(groups: Group[]): Group[] {
  const joined = new Map<string, Group>();
  for (const { path, entries } of groups) {
    if (!joined.has(keyOf(path))) joined.set(keyOf(path), { path, entries: [] });
    for (const entry of entries) joined.get(keyOf(path))!.entries.push(entry);
  }
  return [...joined.values()];
}

function joinLone(groups: Group[], fallback: string): Group[] {
  const parentOf = ({ path }: Group): string[] => (path.length > 1 ? path.slice(0, -1) : [fallback]);
  const lone = groups.filter(({ entries }) => entries.length === 1);
  const counts = new Map<string, number>();
  for (const key of lone.map(parentOf).map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  for (const group of lone) if (counts.get(keyOf(parentOf(group)))! >= MANY_LONE) group.path = parentOf(group);
  return groupBy(groups);
}

function split({ path, entries }: Group): Group[] {
  const size = Math.ceil(
    entries.length / (entries.length > LARGEST_TOPIC ? Math.ceil(entries.length / PART.entries) : 1),
  );
  const parts: Kept[][] = [];
  let characters = 0;
  for (const entry of entries) {
    const { length } = JSON.stringify(entry);
    characters += length;
    if (parts.length === 0 || parts.at(-1)!.length === size || characters > PART.characters) {
      parts.push([]);
      characters = length;
    }
    parts.at(-1)!.push(entry);
  }
  if (parts.length === 1) return [{ path, entries }];
  return parts.map((part, at) => ({ path: [...path.slice(0, -1), `${path.at(-1)} (${at + 1})`], entries: part }));
}

/** Numbers files in the source's order, after those that the course has. */
function place(groups: Group[], existing?: Course): { folders: Folder[]; topics: TopicDraft[] } {
  const topicId = createNames(existing?.topics.map(({ id }) => id));
  const folderId = createNames(existing?.folders.map(({ id }) => id));
  const last = Math.max(0, ...(existing?.topics ?? []).map(({ file }) => Number(/^\d{1,9}/.exec(file)?.[0] ?? 0)));
  const places = new Map<string, { id?: string; path: string; count: number }>([["", { path: "", count: last }]]);
  const folders: Folder[] = [];
  const nextIn = (parent: { path: string; count: number }, name: string): string =>
    posix.join(parent.path, `${String(++parent.count).padStart(2, "0")}-${name}`);
  const topics = groups.map(({ path, entries }): TopicDraft => {
    let parent = places.get("")!;
    for (const [depth, title] of path.slice(0, -1).entries()) {
      const key = keyOf(path.slice(0, depth + 1));
      if (!places.has(key)) {
        const name = shortName(title, "folder");
        const id = folderId(posix.join(parent.id ?? "", name));
        folders.push({ id, title, description: "", parent: parent.id });
        places.set(key, { id, path: nextIn(parent, name), count: 0 });
      }
      parent = places.get(key)!;
    }
    const title = path.at(-1)!;
    const id = topicId(shortName(title, "topic"));
    const taskName = createNames();
    const tasks = entries.map((entry) => taskOf(entry, taskName));
    return { id, title, file: `${nextIn(parent, id)}.md`, folder: parent.id, tasks };
  });
  return { folders, topics };
}
