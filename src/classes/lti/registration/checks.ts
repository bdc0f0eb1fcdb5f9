import { TutorError } from "../../../error.ts";
import type { Db } from "../../../store/tables.ts";
import { checkRole } from "../../access.ts";
import type { School } from "../../school.ts";
import type { StaffSession } from "../../teachers.ts";
import { Unreachable } from "../outbound.ts";
import { fetchKeys } from "../platform-keys.ts";
import { findPlatform, type Platform } from "../platforms.ts";
import { type ServiceTest, testGrades, testRoster } from "../services/self-test.ts";
import type { Checks } from "./views.ts";

/** Only an LMS can start a launch. So this fetches the keys that one needs, and reports on the latest. */
async function testLaunch(db: Db, platform: Platform): Promise<ServiceTest> {
  try {
    await fetchKeys(platform);
  } catch (error) {
    if (!(error instanceof TutorError || error instanceof Unreachable)) throw error;
    return { outcome: "failed", message: `Its public keys cannot be read. ${error.message}` };
  }
  const latest = await db
    .selectFrom("lti_attempts")
    .select(["refused", "detail"])
    .where("platform_id", "=", platform.id)
    .orderBy("at", "desc")
    .orderBy("refused", "desc")
    .executeTakeFirst();
  const read = "Its public keys can be read";
  if (!latest)
    return { outcome: "untested", message: `${read}. Add a tutorloop link to a course there, and test again.` };
  return latest.refused
    ? { outcome: "failed", message: `${read}, but its latest launch was refused: ${latest.detail}` }
    : { outcome: "passed", message: `${read}, and its latest launch passed.` };
}

/** Changes nothing, here or in the LMS. */
export async function checkPlatform(school: School, session: StaffSession, id: string): Promise<Checks> {
  checkRole(session, "administrator");
  const { db } = school.store;
  const [launch, roster, grades] = await Promise.all([
    testLaunch(db, await findPlatform(db, id)),
    testRoster(school, id),
    testGrades(school, id),
  ]);
  return { launch, roster, grades };
}
