import type { School } from "../../school.ts";
import { findPlatform } from "../platforms.ts";
import { listColumns } from "./columns.ts";
import { asFailure } from "./failure.ts";
import type { Line } from "./line.ts";
import { fetchLearners } from "./roster.ts";
import { requestToken, SCOPES } from "./tokens.ts";

// An administrator's tests of a platform. They only read, here and in the LMS. The caller checks who asks.

export interface ServiceTest {
  outcome: "passed" | "failed" | "untested";
  message: string;
}

const untested = (message: string): ServiceTest => ({ outcome: "untested", message });
const passed = (message: string): ServiceTest => ({ outcome: "passed", message });

async function attempt(line: Line, scope: string, test: () => Promise<ServiceTest>): Promise<ServiceTest> {
  try {
    // A cached token would hide a registration that has since been broken.
    await requestToken(line, scope);
    return await test();
  } catch (error) {
    return { outcome: "failed", message: asFailure(error).message };
  }
}

/** The platform's newest class that has this service. */
const newestWith = ({ school, platform }: Line, service: "members_url" | "line_items_url") =>
  school.store.db
    .selectFrom("lti_contexts")
    .innerJoin("classes", "classes.id", "class_id")
    .select(["name", "members_url", "line_items_url", "scopes_json"])
    .where("platform_id", "=", platform.id)
    .where(service, "is not", null)
    .orderBy("created_at", "desc")
    .executeTakeFirst();

export async function testRoster(school: School, platformId: string): Promise<ServiceTest> {
  const line = { school, platform: await findPlatform(school.store.db, platformId) };
  return attempt(line, SCOPES.roster, async () => {
    const context = await newestWith(line, "members_url");
    if (!context)
      return untested("The LMS lets us read rosters, but no link has named one yet. Open a link in a course.");
    const { length } = await fetchLearners(line, context.members_url!);
    return passed(`Read the roster of “${context.name}”. Learners: ${length}.`);
  });
}

export async function testGrades(school: School, platformId: string): Promise<ServiceTest> {
  const line = { school, platform: await findPlatform(school.store.db, platformId) };
  return attempt(line, SCOPES.score, async () => {
    const context = await newestWith(line, "line_items_url");
    const columns = context && (await listColumns(line, context));
    if (!columns)
      return untested("The LMS lets us send grades, but has shown us no gradebook yet. Open a link in a course.");
    return passed(
      `The LMS lets us send grades, and we read the gradebook of “${context.name}”. ` +
        `Our columns: ${columns.length}. This test sent no grade.`,
    );
  });
}
