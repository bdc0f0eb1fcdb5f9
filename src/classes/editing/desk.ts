import { TutorError } from "../../error.ts";
import { type DraftState, findDraft } from "../../store/drafts.ts";
import type { Db } from "../../store/tables.ts";
import { checkRole } from "../access.ts";
import { editableBy } from "../people/ownership.ts";
import type { School } from "../school.ts";
import { authenticateTeacher, type StaffSession } from "../teachers.ts";

/** Leave to edit one course. Every editing service takes one, so none can be reached without the check. */
export class Desk {
  readonly school: School;
  readonly course: string;
  readonly teacher: string;
  readonly session: StaffSession;
  readonly #db: Db;

  private constructor(school: School, course: string, session: StaffSession) {
    this.school = school;
    this.course = course;
    this.teacher = session.name;
    this.session = session;
    this.#db = school.store.db;
  }

  static async open(school: School, token: string, course: string): Promise<Desk> {
    const { db } = school.store;
    const session = await authenticateTeacher(db, token);
    checkRole(session, "teacher");
    // A name that no course has yet is anyone's to take.
    if (!(await editableBy(db, session))(course) && (await findDraft(db, course))) {
      throw new TutorError(
        "forbidden",
        `The course "${course}" belongs to someone else. Ask an administrator to change it, or upload your own under another name.`,
      );
    }
    return new Desk(school, course, session);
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
