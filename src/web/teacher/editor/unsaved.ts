// Text that the server has not yet acknowledged is also kept in this browser, so that it outlives the tab.

export interface Unsaved {
  path: string;
  text: string;
  /** Of the server's text that this was written over; null if there is none. */
  revision: string | null;
  /** What a save took to the server, while it is not known whether that arrived. */
  sent?: string;
}

// Each tab writes under keys of its own, so that two tabs on one file keep both texts.
const tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
const prefix = (course: string): string => `tutorloop.unsaved/${encodeURIComponent(course)}/`;

/** Keeps this file's text or, given none, drops it. */
export function keepUnsaved(course: string, path: string, unsaved?: Unsaved): boolean {
  const key = `${prefix(course)}${tab}/${path}`;
  try {
    if (unsaved) localStorage.setItem(key, JSON.stringify(unsaved));
    else localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** Takes over what other tabs left. A second text for one file waits for the next visit. */
export function adoptUnsaved(course: string): Unsaved[] {
  const adopted = new Map<string, Unsaved>();
  for (const [key, json] of Object.entries(localStorage)) {
    if (!key.startsWith(prefix(course))) continue;
    const unsaved: Unsaved = JSON.parse(json);
    if (adopted.has(unsaved.path)) continue;
    adopted.set(unsaved.path, unsaved);
    if (keepUnsaved(course, unsaved.path, unsaved)) localStorage.removeItem(key);
  }
  return [...adopted.values()];
}
