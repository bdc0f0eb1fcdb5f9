import { useSyncExternalStore } from "react";
import type { DraftFile, TextFile } from "../../../server/editing-api.ts";
import { queryClient } from "../../shared/query-client.ts";
import { mayPass, Refusal, refusedWith } from "../../shared/request.ts";
import { draftPath } from "../courses/addresses.ts";
import { call } from "../session.ts";
import { adoptUnsaved, keepUnsaved, type Unsaved } from "./unsaved.ts";

const saveAfterMs = 600;
const retryAfterMs = 2000;

export interface OpenFile extends Unsaved {
  state: "saved" | "saving" | "offline" | "refused" | "conflict";
  /** In a conflict: the other editor's file, or null if it is gone. */
  theirs?: TextFile | null;
  refusal?: string;
}

const wantsSaving = ({ state }: OpenFile): boolean => state !== "saved" && state !== "conflict";

/** The open files of one course's draft. It goes on saving them whichever screen is shown. */
export class Workspace {
  files: ReadonlyMap<string, OpenFile> = new Map();
  private readonly listeners = new Set<() => void>();
  private saving = Promise.resolve();
  private timer?: number;

  constructor(readonly course: string) {
    for (const unsaved of adoptUnsaved(course)) this.set(unsaved.path, { ...unsaved, state: "saving" });
    this.saveIn(0);
    addEventListener("beforeunload", (event) => {
      if (this.unsaved.length > 0) event.preventDefault();
    });
  }

  get unsaved(): OpenFile[] {
    return [...this.files.values()].filter(({ state }) => state !== "saved");
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Reads a file, unless that would replace something typed here. */
  async load(path: string): Promise<void> {
    const before = this.files.get(path);
    if (before && before.state !== "saved") return;
    const file = await this.read(path);
    if (this.files.get(path) === before) this.set(path, { ...file, state: "saved" });
  }

  type(path: string, text: string): void {
    const file = this.files.get(path)!;
    this.set(path, { ...file, text, state: file.state === "saved" ? "saving" : file.state });
    this.saveIn(saveAfterMs);
  }

  resolve(path: string, keep: "mine" | "theirs"): void {
    const { text, theirs } = this.files.get(path)!;
    if (keep === "mine") this.set(path, { path, text, revision: theirs?.revision ?? null, state: "saving" });
    else this.set(path, theirs ? { ...theirs, state: "saved" } : undefined);
    this.saveIn(0);
  }

  close(path: string): void {
    this.set(path, undefined);
  }

  /** For whatever works on the server's draft: saves now, and fails unless all is saved. */
  async flush(): Promise<void> {
    await this.saveAll();
    const [left] = this.unsaved;
    if (!left) return;
    const message = `Your text in ${left.path} is not saved yet. Open that file to see why.`;
    throw new Refusal(409, { error: "conflict", message });
  }

  private set(path: string, file: OpenFile | undefined): void {
    const files = new Map(this.files);
    if (file) files.set(path, file);
    else files.delete(path);
    this.files = files;
    keepUnsaved(this.course, path, file?.state === "saved" ? undefined : file);
    for (const listener of this.listeners) listener();
  }

  private update(path: string, change: Partial<OpenFile>): void {
    const file = this.files.get(path);
    if (file) this.set(path, { ...file, ...change });
  }

  private read(path: string): Promise<TextFile> {
    return call("GET", draftPath(this.course, "/file", { path }));
  }

  private saveIn(ms: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.saveAll(), ms);
  }

  private saveAll(): Promise<void> {
    this.saving = this.saving.then(async () => {
      for (const { path } of this.unsaved) await this.save(path).catch((error) => this.fail(path, error));
    });
    return this.saving;
  }

  /** A save whose reply was lost is sent again as it was, so that it is not taken for another editor's. */
  private async save(path: string): Promise<void> {
    const file = this.files.get(path);
    if (!file || !wantsSaving(file)) return;
    const sent = file.sent ?? file.text;
    this.update(path, { sent });
    const stored = await this.put(file, sent);
    if (stored?.text !== sent) return this.update(path, { state: "conflict", theirs: stored, sent: undefined });
    const typedSince = this.files.get(path)?.text !== sent;
    this.update(path, { revision: stored.revision, sent: undefined, state: typedSince ? "saving" : "saved" });
    if (typedSince) return this.save(path);
    void queryClient.invalidateQueries({ queryKey: ["teacher", draftPath(this.course)] });
  }

  /** Gives the file as the server then has it. */
  private async put({ path, revision }: OpenFile, text: string): Promise<TextFile | null> {
    try {
      return { ...(await call<DraftFile>("PUT", draftPath(this.course, "/file"), { path, text, revision })), text };
    } catch (error) {
      if (!refusedWith(error, 409)) throw error;
      return this.read(path).catch((error) => (refusedWith(error, 404) ? null : Promise.reject(error)));
    }
  }

  private fail(path: string, error: Error): void {
    if (mayPass(error) || refusedWith(error, 401)) {
      this.update(path, { state: "offline" });
      this.saveIn(retryAfterMs);
    } else this.update(path, { state: "refused", refusal: error.message, sent: undefined });
  }
}

const workspaces = new Map<string, Workspace>();

export function useWorkspace(course: string): Workspace {
  const workspace = workspaces.get(course) ?? new Workspace(course);
  workspaces.set(course, workspace);
  useSyncExternalStore(workspace.subscribe, () => workspace.files);
  return workspace;
}
