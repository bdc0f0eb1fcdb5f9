import { TutorError } from "../error.ts";
import type { Db } from "../store/tables.ts";
import type { ClassState } from "./class-state.ts";

/** So that one class's commit keeps the others waiting for some milliseconds only. */
const MAX_TURNS_TOGETHER = 100;

export type ClassWork<T> = (state: ClassState, trx: Db) => T | Promise<T>;

interface Turn {
  work: ClassWork<unknown>;
  resolve(result: unknown): void;
  reject(error: unknown): void;
}

/** Gathers a class's steps that arrive together into one job, which reads the log once and appends to it once. */
export class Turns {
  readonly #withClass: <T>(id: string, work: ClassWork<T>) => Promise<T>;
  /** By class: those whose job has not begun. */
  readonly #gathering = new Map<string, Turn[]>();

  constructor(withClass: <T>(id: string, work: ClassWork<T>) => Promise<T>) {
    this.#withClass = withClass;
  }

  /**
   * As `School.withClass`, for work on one `learnerAtWork` that writes only by `recordLater`. The log that it can read
   * lacks its neighbours' events, and it is run again if one of them fails.
   */
  take<T>(classId: string, work: ClassWork<T>): Promise<T> {
    return new Promise<T>((resolve, reject) => this.#add(classId, { work, resolve, reject }));
  }

  #add(classId: string, turn: Turn): void {
    const turns = this.#gathering.get(classId);
    if (turns && turns.length < MAX_TURNS_TOGETHER) turns.push(turn);
    else void this.#run(classId, [turn]);
  }

  async #run(classId: string, turns: Turn[]): Promise<void> {
    this.#gathering.set(classId, turns);
    const close = (): unknown => this.#gathering.get(classId) === turns && this.#gathering.delete(classId);
    const replies: (() => void)[] = [];
    let faulty: Turn | undefined;
    try {
      await this.#withClass(classId, async (state, trx) => {
        close();
        for (const turn of turns) {
          try {
            const result = await turn.work(state, trx);
            replies.push(() => turn.resolve(result));
          } catch (error) {
            if (!(error instanceof TutorError)) {
              faulty = turn;
              throw error;
            }
            replies.push(() => turn.reject(error));
          }
        }
      });
      for (const reply of replies) reply();
    } catch (error) {
      close();
      for (const turn of turns) {
        if (faulty && turn !== faulty) this.#add(classId, turn);
        else turn.reject(error);
      }
    }
  }
}
