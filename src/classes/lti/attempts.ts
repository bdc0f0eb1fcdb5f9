import type { Db } from "../../store/tables.ts";
import { newId } from "../identifiers.ts";

const MOST_KEPT = 20;

export interface Attempt {
  at: number;
  /** Absent if no registered LMS was named. */
  platformId?: string;
  refused: boolean;
  /** The cause of a refusal, or what passed. Never a person's name. */
  detail: string;
}

/** Passes and refusals are kept apart, so that a busy class does not push out the one launch that failed. */
export async function noteAttempt(trx: Db, { at, platformId, refused, detail }: Attempt): Promise<void> {
  const row = { id: newId(), at, platform_id: platformId, refused: Number(refused), detail: detail.slice(0, 500) };
  await trx.insertInto("lti_attempts").values(row).execute();
  const latest = trx.selectFrom("lti_attempts").select("id").where("refused", "=", row.refused).orderBy("at", "desc");
  await trx
    .deleteFrom("lti_attempts")
    .where("refused", "=", row.refused)
    .where("id", "not in", latest.limit(MOST_KEPT))
    .execute();
}
