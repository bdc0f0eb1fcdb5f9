import { extensionOf, mediaTypes } from "../../../course/media.ts";
import { quote } from "../../../course/problems.ts";
import { TutorError } from "../../../error.ts";
import { mediaName } from "../media.ts";
import { onThread } from "../threads.ts";
import type { Preview } from "../views.ts";
import type { PendingImport } from "./pending.ts";

/** One topic's cards, so that a review costs the same however large the bank is. */
export async function previewImport(pending: PendingImport, path: string): Promise<Preview> {
  const { sources, review } = await pending.bank();
  if (!review.topics.some(({ file }) => file === path))
    throw new TutorError("not-found", `This file gives no topic ${quote(path)}.`);
  // A figure that the draft has already is not among the bank's files.
  const known = [...(pending.value.reading.draft ?? []), ...sources.manifest];
  const manifest = new Map(known.filter(([other]) => extensionOf(other) !== "md"));
  const files = new Map<string, Uint8Array>([...manifest.keys()].map((other) => [other, new Uint8Array()]));
  files.set(path, sources.files.get(path)!);
  const mediaAt = `/api/teacher/imports/${pending.id}/media/`;
  return onThread("preview", { sources: { manifest, files }, path, have: [], mediaAt });
}

export async function findImportedMedia(pending: PendingImport, name: string): Promise<Uint8Array | undefined> {
  const { manifest, files } = (await pending.bank()).sources;
  const found = [...manifest].find(
    ([path, file]) => mediaTypes.has(extensionOf(path)) && mediaName(path, file) === name,
  );
  return found && files.get(found[0]);
}
