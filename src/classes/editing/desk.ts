import { TutorError } from "../../error.ts";
import { type DraftState, findDraft } from "../../store/drafts.ts";
import type { Db } from "../../store/tables.ts";
import type { School } from "../school.ts";
import { authenticateTeacher } from "../teachers.ts";

/** Leave to edit one course. Every editing service takes one, so none can be reached without the check. */
export class Desk {
  readonly school: School;
  readonly course: string;
  readonly teacher: string;
  readonly #db: Db;

  private constructor(school: School, course: string, teacher: string) {
    this.school = school;
    this.course = course;
    this.teacher = teacher;
    this.#db = school.store.db;
  }

  static async open(school: School, token: string, course: string): Promise<Desk> {
    return new Desk(school, course, (await authenticateTeacher(school.store.db, token)).name);
  }

  async draft(db = this.#db): Promise<DraftState> {
    const draft = await findDraft(db, this.course);
    if (!draft) throw new TutorError("not-found", `There is no course "${this.course}".`);
    return draft;
  }

  /** Nothing else changes the draft or the published version while `work` runs. */
  withDraft<T>(work: (draft: DraftState, trx: Db) => Promise<T>): Promise<T> {
    return this.school.store.transact(async (trx) => work(await this.draft(trx), trx));
  }
}
