import { posix } from "node:path";
import type { Folder } from "./course.ts";
import { readDocument } from "./document.ts";
import { titleFromName, withoutNumber } from "./names.ts";
import { quote } from "./problems.ts";
import type { Source } from "./prose.ts";
import { folderSchema } from "./settings.ts";
import { readPage } from "./task.ts";

export const isIndex = (file: string): boolean => posix.basename(file).toLowerCase() === "index.md";

/** What an index.md says of its folder. */
export function readIndex(source: Source): Partial<Folder> {
  const bytes = source.library.files.get(source.file);
  if (!bytes) return {};
  const { value, heading, lines } = readDocument(bytes, folderSchema, source.report);
  const description = [value.description, readPage(lines, "page", source)].filter(Boolean).join("\n\n");
  return { id: value.id, title: value.title ?? heading, description };
}

/** The folders that hold the given topic files, by path, parents first. */
export function readFolders(topicFiles: string[], indexIn: (path: string) => Source): Map<string, Folder> {
  const folders = new Map<string, Folder>();
  const paths = new Map<string, string>();
  const add = (path: string): Folder | undefined => {
    if (path === "." || folders.has(path)) return folders.get(path);
    const parent = add(posix.dirname(path));
    const source = indexIn(path);
    const index = readIndex(source);
    const name = withoutNumber(posix.basename(path));
    const id = index.id ?? (parent ? `${parent.id}/${name}` : name);
    if (paths.has(id))
      source.report.error(
        1,
        `The folder ${paths.get(id)} also has the id ${quote(id)}. Rename one, or give it an "id:" in its index.md.`,
      );
    paths.set(id, path);
    const folder = {
      id,
      title: index.title ?? titleFromName(name),
      description: index.description ?? "",
      ...(parent && { parent: parent.id }),
    };
    folders.set(path, folder);
    return folder;
  };
  for (const file of topicFiles) add(posix.dirname(file));
  return folders;
}
