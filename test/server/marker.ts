import type { LightMyRequestResponse } from "fastify";
import { expect } from "vitest";
import { School } from "../../src/classes/school.ts";
import type { Outcome, QuestionDetail, Reports, Timeline, TimelineEntry } from "../../src/server/marks-api.ts";
import { deleteSnapshot } from "../../src/store/snapshots.ts";
import { Editor } from "./editor.ts";
import type { Site } from "./site.ts";

/** A teacher who looks after a class's marks. */
export class Marker {
  constructor(
    readonly site: Site,
    readonly editor: Editor,
  ) {}

  static async at(site: Site): Promise<Marker> {
    return new Marker(site, await Editor.at(site));
  }

  #url = (path: string): string => `/api/teacher/classes/${this.site.code}${path}`;
  get = <T>(path: string): Promise<T> => this.editor.ask("GET", this.#url(path));
  post = <T>(path: string, body: object): Promise<T> => this.editor.ask("POST", this.#url(path), body);
  attempt = (path: string, body: object): Promise<LightMyRequestResponse> =>
    this.editor.send("POST", this.#url(path), body);
  reports = async (): Promise<Reports["questions"]> => (await this.get<Reports>("/reports")).questions;
  question = (id: string): Promise<QuestionDetail> => this.get(`/question?question=${id}`);
  ids = (): Promise<string[]> => this.site.school.withClass(this.site.classId, ({ members }) => [...members.keys()]);

  async fix(question: string, ...key: string[]): Promise<QuestionDetail> {
    return this.post("/question/key", { question, key, version: (await this.question(question)).version });
  }

  /** The preview must say what the regrade then does. */
  async regrade(question: string, lower = false): Promise<Outcome> {
    const preview = await this.post<Outcome>("/regrades/preview", { question, lower });
    expect(await this.post("/regrades", { question, lower, version: preview.version, reason: "Bad key" })).toEqual(
      preview,
    );
    return preview;
  }

  async timeline(learner: string, query = ""): Promise<TimelineEntry[]> {
    const { entries, before } = await this.get<Timeline>(`/learners/${learner}/timeline${query}`);
    return before ? [...entries, ...(await this.timeline(learner, `?before=${before}`))] : entries;
  }

  /** From the snapshot, and from the log alone. */
  async expectRestartsAlike(): Promise<void> {
    const { site } = this;
    const live = await site.memory();
    expect(await site.memory(new School(site.store, site.school.now))).toEqual(live);
    await site.store.transact((trx) => deleteSnapshot(trx, site.classId));
    expect(await site.memory(new School(site.store, site.school.now))).toEqual(live);
  }
}
