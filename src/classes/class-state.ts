import { appendEvents, type ClassEvent, type Joined, readEvents } from "../store/log.ts";
import { loadSnapshot, saveSnapshotParts } from "../store/snapshots.ts";
import type { Db } from "../store/tables.ts";
import { type Classroom, createClassroom } from "../teaching/classroom.ts";
import { assessLater } from "../teaching/diagnosis/assess.ts";
import type { ExamQuestionMove, ExamSet, LessonEvent } from "../teaching/events.ts";
import { isLate } from "../teaching/exam/sitting.ts";
import { applyExamSet, checkExamSet } from "../teaching/exam/switches.ts";
import { createLearner, type Learner } from "../teaching/learner.ts";
import { apply, resume } from "../teaching/loop.ts";
import { fromModelFile } from "../teaching/model-file.ts";
import type { Versions } from "./versions.ts";

/** So a restart replays no more than about this many events a class. */
export const EVENTS_PER_SNAPSHOT = 1000;
/** A snapshot has this part, and one for each learner under their id. */
const CLASS_PART = "(class)";

export interface Member {
  learner: Learner;
  joinedAt: number;
  lastActiveAt: number;
}

interface ClassPart {
  head: number;
  version: string;
  model: Classroom["model"];
}

export const sittingOf = ({ step }: Learner): ExamQuestionMove | undefined =>
  step?.move.type === "exam-question" ? step.move : undefined;

/** A class in memory: its log, folded. */
export class ClassState {
  /** By enrolment id. */
  readonly members = new Map<string, Member>();
  readonly #id: string;
  readonly #versions: Versions;
  readonly #unsavedMembers = new Set<string>();
  /** By enrolment id, for those in a timed exam. */
  readonly #deadlines = new Map<string, number>();
  #room: Classroom | undefined;
  /** The number of the last event folded in. */
  #head = 0;
  #savedHead = 0;

  private constructor(id: string, versions: Versions) {
    this.#id = id;
    this.#versions = versions;
  }

  /** Starts from the class's snapshot, if it has one that is usable, and replays the rest. */
  static async load(db: Db, id: string, versions: Versions): Promise<ClassState> {
    const state = new ClassState(id, versions);
    for (const [part, value] of await loadSnapshot(db, id)) {
      if (part === CLASS_PART) await state.#restore(db, value as ClassPart);
      else state.members.set(part, value as Member);
    }
    for (const id of state.members.keys()) state.#noteDeadline(id);
    await state.catchUp(db);
    return state;
  }

  get room(): Classroom {
    return this.#room!;
  }

  learner(id: string): Learner {
    return this.members.get(id)!.learner;
  }

  /** Folds in what other processes have appended. */
  async catchUp(db: Db): Promise<void> {
    for await (const { number, event } of readEvents(db, this.#id, this.#head)) {
      if (event.type === "published") await this.#teach(db, event.version, this.#room?.model);
      else if (event.type === "warm-started")
        await this.#teach(db, this.room.syllabus.version, fromModelFile(event.model));
      else if (event.type === "joined") this.#admit(event);
      else if (event.type === "exam-set") applyExamSet(this.room, event);
      else apply(this.room, this.learner(event.learner), event);
      this.#note(number, event);
    }
  }

  async join(trx: Db, id: string, at: number): Promise<void> {
    const joined: Joined = { type: "joined", learner: id, at };
    this.#admit(joined);
    await this.record(trx, [joined, ...resume(this.room, this.learner(id), at, assessLater)]);
  }

  async setExam(trx: Db, event: ExamSet): Promise<void> {
    checkExamSet(this.room, event);
    applyExamSet(this.room, event);
    await this.record(trx, [event]);
  }

  /** Hands in every exam whose time is up, as its learner may never return. Returns the events, already applied. */
  handInOverdue(now: number): LessonEvent[] {
    return [...this.#deadlines].flatMap(([id, deadline]) =>
      isLate(deadline, now) ? resume(this.room, this.learner(id), now, assessLater) : [],
    );
  }

  /** Appends events that have just been applied. */
  async record(trx: Db, events: ClassEvent[]): Promise<void> {
    await appendEvents(trx, this.#id, this.#head, events);
    for (const event of events) this.#note(this.#head + 1, event);
  }

  async saveSnapshotIfDue(trx: Db): Promise<void> {
    if (this.#head - this.#savedHead < EVENTS_PER_SNAPSHOT) return;
    const classPart: ClassPart = { head: this.#head, version: this.room.syllabus.version, model: this.room.model };
    const members = [...this.#unsavedMembers].map((id): [string, Member] => [id, this.members.get(id)!]);
    await saveSnapshotParts(trx, this.#id, [[CLASS_PART, classPart], ...members]);
    this.#unsavedMembers.clear();
    this.#savedHead = this.#head;
  }

  async #restore(db: Db, { head, version, model }: ClassPart): Promise<void> {
    await this.#teach(db, version, model);
    this.#head = head;
    this.#savedHead = head;
  }

  async #teach(db: Db, version: string, model: Classroom["model"] | undefined): Promise<void> {
    const { seed, teaching_json } = await db
      .selectFrom("classes")
      .select(["seed", "teaching_json"])
      .where("id", "=", this.#id)
      .executeTakeFirstOrThrow();
    const { syllabus } = await this.#versions.get(db, version);
    this.#room = createClassroom(syllabus, { seed, teaching: JSON.parse(teaching_json), model });
  }

  #admit({ learner: id, at }: Joined): void {
    this.members.set(id, { learner: createLearner(id), joinedAt: at, lastActiveAt: at });
  }

  #note(number: number, event: ClassEvent): void {
    this.#head = number;
    if (!("learner" in event)) return;
    if (event.type === "responded") this.members.get(event.learner)!.lastActiveAt = event.at;
    this.#noteDeadline(event.learner);
    this.#unsavedMembers.add(event.learner);
  }

  #noteDeadline(id: string): void {
    const deadline = sittingOf(this.learner(id))?.deadline;
    if (deadline === undefined) this.#deadlines.delete(id);
    else this.#deadlines.set(id, deadline);
  }
}
