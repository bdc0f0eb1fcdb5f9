import type { InjectOptions, LightMyRequestResponse } from "fastify";
import { zipSync } from "fflate";
import { expect } from "vitest";
import type { Changes, Draft, DraftFile, TextFile, Version } from "../../src/server/editing-api.ts";
import type { Files } from "./course.ts";
import type { Site } from "./site.ts";

export const zipOf = (files: Files): Buffer =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, content]) => [path, Buffer.from(content)]))),
  );

/** A teacher who edits one course. */
export class Editor {
  constructor(
    readonly site: Site,
    readonly headers: { cookie: string },
    readonly course = "sums",
  ) {}

  static async at(site: Site): Promise<Editor> {
    return new Editor(site, await site.teacher());
  }

  send(method: InjectOptions["method"], path: string, payload?: object): Promise<LightMyRequestResponse> {
    const url = path.startsWith("/api/") ? path : `/api/teacher/courses/${this.course}${path}`;
    const type = Buffer.isBuffer(payload) ? { "content-type": "application/octet-stream" } : {};
    return this.site.app.inject({ method, url, payload, headers: { ...this.headers, ...type } });
  }

  async ask<T>(method: InjectOptions["method"], path: string, payload?: object): Promise<T> {
    const reply = await this.send(method, path, payload);
    expect(reply.statusCode, reply.body).toBeLessThan(300);
    return reply.body && reply.json();
  }

  draft = (): Promise<Draft> => this.ask("GET", "/draft");
  changes = (): Promise<Changes> => this.ask("GET", "/draft/changes");
  read = (path: string): Promise<TextFile> => this.ask("GET", `/draft/file?path=${path}`);
  add = (path: string, text: string): Promise<DraftFile> =>
    this.ask("PUT", "/draft/file", { path, text, revision: null });

  async edit(path: string, change: (text: string) => string): Promise<DraftFile> {
    const file = await this.read(path);
    return this.ask("PUT", "/draft/file", { ...file, text: change(file.text) });
  }

  async publish(): Promise<Version> {
    const { revision, published } = await this.draft();
    return this.ask("POST", "/versions", { revision, published });
  }

  async undo(): Promise<Version> {
    const { versions } = await this.ask<{ versions: Version[] }>("GET", "/versions");
    return this.ask("POST", `/versions/${versions[1]!.id}/restore`, { published: versions[0]!.id });
  }
}
