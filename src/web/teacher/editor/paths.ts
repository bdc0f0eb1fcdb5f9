export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);

/** How the file `from` names the file `to` in a Markdown link. */
export function linkBetween(from: string, to: string): string {
  let shared = folderOf(from);
  let up = "";
  while (!to.startsWith(shared)) {
    shared = folderOf(shared.slice(0, -1));
    up += "../";
  }
  return up + to.slice(shared.length);
}

/** A place in `figures/` that no file has yet, named so that a Markdown link needs no escapes. */
export function freeFigurePath(name: string, taken: string[]): string {
  const safe = name.toLowerCase().replace(/[^\p{L}\p{N}.]+/gu, "-");
  const lowered = new Set(taken.map((path) => path.toLowerCase()));
  for (let copy = 1; ; copy++) {
    const path = `figures/${copy === 1 ? safe : safe.replace(/(\.[^.]*)?$/, `-${copy}$1`)}`;
    if (!lowered.has(path)) return path;
  }
}
