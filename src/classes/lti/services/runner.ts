import { DAY_MS, MINUTE_MS } from "../../../time.ts";
import type { School } from "../../school.ts";
import { listPlatforms } from "../platforms.ts";
import { classesBehind, collectGrades } from "./collect.ts";
import { provideColumns } from "./columns.ts";
import type { Line } from "./line.ts";
import { ROSTER_EVERY_MS, ROSTER_RETRY_MS, syncRoster } from "./roster.ts";
import { dueGrades, sendNextGrade } from "./send.ts";

const TICK_MS = 1000;
const SWEEP_EVERY_MS = 5 * MINUTE_MS;
/** A class in which nothing has happened for so long is left alone, until something does. */
const DORMANT_AFTER_MS = 30 * DAY_MS;
const CALLS_PER_PLATFORM = 6;

/** Does the LMSs' background work, by the school's clock. Every server may run one: jobs are claimed in the database. */
export class LmsRunner {
  readonly #school: School;
  readonly #report: (error: unknown) => void;
  readonly #stopping = new AbortController();
  /** By name. A job that is slow holds up only the next of its name. */
  readonly #jobs = new Map<string, Promise<void>>();
  #timer: NodeJS.Timeout | undefined;
  #sweptAt = Number.NEGATIVE_INFINITY;

  /** `report` is told of our own faults. An LMS's are stored for the teacher. */
  constructor(school: School, report: (error: unknown) => void) {
    this.#school = school;
    this.#report = report;
  }

  start(): void {
    this.#timer ??= setInterval(() => this.#run("tick", () => this.#tick()), TICK_MS).unref();
  }

  /** Hangs up on calls that are under way, and leaves their jobs to the next runner. */
  async stop(): Promise<void> {
    clearInterval(this.#timer);
    this.#stopping.abort();
    await this.#idle();
  }

  /** One tick, and all the work that it starts. */
  async runOnce(): Promise<void> {
    this.#run("tick", () => this.#tick());
    await this.#idle();
  }

  async #idle(): Promise<void> {
    while (this.#jobs.size > 0) await Promise.all(this.#jobs.values());
  }

  #run(name: string, job: () => Promise<void>): void {
    if (this.#jobs.has(name) || this.#stopping.signal.aborted) return;
    const running = job().catch(this.#report);
    this.#jobs.set(
      name,
      running.finally(() => this.#jobs.delete(name)),
    );
  }

  async #tick(): Promise<void> {
    const school = this.#school;
    const { db } = school.store;
    const platforms = await listPlatforms(db);
    if (platforms.length === 0) return;
    for (const id of await classesBehind(db)) await collectGrades(school, id).catch(this.#report);
    if (school.now() - this.#sweptAt >= SWEEP_EVERY_MS) this.#run("sweep", () => this.#sweep());
    const quiet = await db.selectFrom("lti_platforms").select("id").where("quiet_until", ">", school.now()).execute();
    for (const platform of platforms) {
      if (quiet.some(({ id }) => id === platform.id)) continue;
      const line = { school, platform, signal: this.#stopping.signal };
      this.#run(`columns ${platform.id}`, () => provideColumns(line));
      this.#run(`rosters ${platform.id}`, () => this.#syncRosters(line));
      if (!(await dueGrades(db, platform.id, school.now()).executeTakeFirst())) continue;
      for (let call = 0; call < CALLS_PER_PLATFORM; call++) {
        this.#run(`grades ${platform.id} ${call}`, async () => {
          while (await sendNextGrade(line));
        });
      }
    }
  }

  /** For what no event announces: an exam whose time has run out, a move to another section, a column's new address. */
  async #sweep(): Promise<void> {
    this.#sweptAt = this.#school.now();
    for (const { class_id } of await this.#school.store.db
      .selectFrom("lti_line_items")
      .select("class_id")
      .distinct()
      .execute()) {
      if (this.#stopping.signal.aborted || (await this.#isDormant(class_id))) continue;
      await collectGrades(this.#school, class_id, { everyone: true }).catch(this.#report);
    }
  }

  async #syncRosters(line: Line): Promise<void> {
    const { store, now } = this.#school;
    const due = await store.db
      .selectFrom("lti_contexts")
      .select(["class_id", "members_url", "roster_due_at"])
      .where("platform_id", "=", line.platform.id)
      .where("members_url", "is not", null)
      .where("roster_due_at", "<=", now())
      .orderBy("roster_due_at")
      .executeTakeFirst();
    if (!due) return;
    const { class_id, roster_due_at } = due;
    const dormant = await this.#isDormant(class_id);
    const claimed = await store.transact((trx) =>
      trx
        .updateTable("lti_contexts")
        .set({ roster_due_at: now() + (dormant ? ROSTER_EVERY_MS : ROSTER_RETRY_MS) })
        .where((row) => row.and({ class_id, roster_due_at }))
        .returning("class_id")
        .executeTakeFirst(),
    );
    if (claimed && !dormant) await syncRoster(line, class_id, due.members_url!);
  }

  async #isDormant(classId: string): Promise<boolean> {
    const last = await this.#school.store.db
      .selectFrom("events")
      .select("json")
      .where("class_id", "=", classId)
      .orderBy("number", "desc")
      .limit(1)
      .executeTakeFirst();
    return !last || this.#school.now() - JSON.parse(last.json).at > DORMANT_AFTER_MS;
  }
}
