import { isDiagnosisFile } from "../../course/diagnosis/file.ts";
import { extensionOf } from "../../course/media.ts";
import { formatProblem } from "../../course/problems.ts";
import { TutorError } from "../../error.ts";
import type { DraftState } from "../../store/drafts.ts";
import { describeFile, revisionOf } from "../../store/files.ts";
import { versionJson } from "../../store/versions.ts";
import type { Edition } from "../publish.ts";
import type { Desk } from "./desk.ts";
import { checkFiles, cleanPath } from "./paths.ts";
import { loadSources, type Prepared } from "./sources.ts";
import { onThread } from "./threads.ts";
import type { DraftProblems, Preview, PreviewRequest } from "./views.ts";

// Sources are loaded inside a transaction, as another save may free their bytes, and are read outside it.

export async function draftProblems(desk: Desk): Promise<DraftProblems> {
  const sources = await desk.withDraft(({ files }, trx) => loadSources(trx, files));
  return { revision: revisionOf(sources.manifest), problems: await onThread("checkDraft", sources) };
}

export async function prepare(desk: Desk): Promise<Prepared & { draft: DraftState }> {
  const { draft, ...input } = await desk.withDraft(async (draft, trx) => ({
    draft,
    sources: await loadSources(trx, draft.files),
    published: draft.published && (await versionJson(trx, draft.published.id)),
  }));
  return { draft, ...(await onThread("prepareDraft", input)) };
}

export function editionOrThrow({ edition, errors }: Prepared): Edition {
  if (edition) return edition;
  throw new TutorError("invalid", ["The draft has errors:", ...errors.slice(0, 10).map(formatProblem)].join("\n"));
}

export async function previewFile(desk: Desk, { path: given, text, have = [] }: PreviewRequest): Promise<Preview> {
  const path = cleanPath(given);
  const bytes = Buffer.from(text);
  const file = describeFile(bytes);
  checkFiles([[path, file]]);
  const isNeeded = (other: string): boolean =>
    isDiagnosisFile(other) ? text.includes("diagnosis") : extensionOf(other) !== "md";
  const sources = await desk.withDraft(({ files }, trx) =>
    loadSources(trx, new Map([...files].filter(([other]) => isNeeded(other)))),
  );
  sources.manifest.set(path, file);
  sources.files.set(path, bytes);
  return onThread("preview", { sources, path, have });
}
