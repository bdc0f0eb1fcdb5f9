import { createStaffAccount, type StaffRole, startStaffSession } from "../../src/classes/teachers.ts";
import type { Roster } from "../../src/server/people-api.ts";
import { TEACHER_COOKIE } from "../../src/server/teacher-cookie.ts";
import { Editor } from "./editor.ts";
import { Site } from "./site.ts";

export type Colleague = Editor & { id: string };

/** Signed in without a password, as hashing one is slow on purpose. */
export function colleague(site: Site, name: string, role: StaffRole): Promise<Colleague> {
  return site.store.transact(async (trx) => {
    const id = await createStaffAccount(trx, name, role, null);
    const { token } = await startStaffSession(trx, { accountId: id, name, role });
    return Object.assign(new Editor(site, { cookie: `${TEACHER_COOKIE}=${token}` }), { id });
  });
}

/** A class that an administrator has handed to a teacher, who has an assistant for section A. */
export async function staffedClass(...options: Parameters<typeof Site.open>) {
  const site = await Site.open(...options);
  const base = `/api/teacher/classes/${site.code}`;
  const administrator = await colleague(site, "Administrator", "administrator");
  const teacher = await colleague(site, "Teacher", "teacher");
  const assistant = await colleague(site, "Assistant", "assistant");
  await administrator.ask("PUT", `${base}/teacher`, { person: teacher.id });
  await teacher.ask("POST", `${base}/assistants`, { name: "Assistant", sections: ["A"], existing: true });
  const roster = (): Promise<Roster> => teacher.ask("GET", `${base}/roster`);
  const join = async (name: string, section: string | null = null) => {
    const before = new Set((await roster()).learners.map(({ id }) => id));
    const pupil = await site.join(name);
    const { id } = (await roster()).learners.find(({ id }) => !before.has(id))!;
    await teacher.ask("PUT", `${base}/learners/${id}/section`, { section });
    return Object.assign(pupil, { id });
  };
  return { site, base, administrator, teacher, assistant, roster, join };
}
