import type { Db } from "../../../store/tables.ts";
import { checkRole } from "../../access.ts";
import { listCourses } from "../../publish.ts";
import type { StaffSession } from "../../teachers.ts";
import { RETIRED_KEY_MS } from "../keys.ts";
import { listPlatforms, type Platform } from "../platforms.ts";
import type { Tool } from "../tool.ts";
import { addressesOf } from "./descriptions.ts";
import type { LtiOverview, PlatformView } from "./views.ts";

async function viewPlatform(db: Db, platform: Platform): Promise<PlatformView> {
  const { id } = platform;
  const deployments = await db.selectFrom("lti_deployments").selectAll().where("platform_id", "=", id).execute();
  const offers = await db.selectFrom("lti_offers").select("course_id").where("platform_id", "=", id).execute();
  const deployed = (approved: number): string[] =>
    deployments.flatMap((row) => (row.approved === approved ? row.deployment_id : []));
  return {
    ...platform,
    enabled: (await listPlatforms(db, { id })).length > 0,
    deployments: deployed(1),
    waiting: deployed(0),
    offers: offers.map(({ course_id }) => course_id),
  };
}

export async function readOverview(tool: Tool, session: StaffSession): Promise<LtiOverview> {
  checkRole(session, "administrator");
  const { db } = tool.school.store;
  const keys = await db
    .selectFrom("lti_keys")
    .select(["kid", "created_at", "retired_at"])
    .orderBy("created_at", "desc")
    .execute();
  const attempts = await db
    .selectFrom("lti_attempts")
    .leftJoin("lti_platforms", "lti_platforms.id", "platform_id")
    .select(["lti_attempts.id", "at", "name as platform", "refused", "detail"])
    .orderBy("at", "desc")
    .execute();
  const platforms = await listPlatforms(db, {}, { disabledToo: true });
  return {
    addresses: addressesOf(tool),
    keys: keys
      .map(({ kid, created_at, retired_at }) => ({
        kid,
        createdAt: created_at,
        publishedUntil: retired_at === null ? undefined : retired_at + RETIRED_KEY_MS,
      }))
      .filter(({ publishedUntil }) => !publishedUntil || publishedUntil > tool.school.now()),
    courses: await listCourses(db),
    platforms: await Promise.all(platforms.map((platform) => viewPlatform(db, platform))),
    launches: attempts.map((attempt) => ({ ...attempt, refused: attempt.refused === 1 })),
  };
}
