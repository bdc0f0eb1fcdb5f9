import { TutorError } from "../../error.ts";
import type { Store } from "../../store/store.ts";
import type { Db } from "../../store/tables.ts";
import { checkTeaches, type Staff } from "../access.ts";
import { createStaffAccount, findSignIn } from "../teachers.ts";
import { audit } from "./audit.ts";
import { issuePasswordLink } from "./password-links.ts";
import { allStaff, findPerson } from "./staff.ts";
import type { AddedAssistant, AssistantRequest, ClassStaff, Person } from "./views.ts";

type Sections = Staff["sections"];

export async function listClassStaff(db: Db, staff: Staff): Promise<ClassStaff> {
  checkTeaches(staff);
  const { id } = staff.class;
  const { owner_id } = await db.selectFrom("classes").select("owner_id").where("id", "=", id).executeTakeFirstOrThrow();
  const posts = await db.selectFrom("assistants").selectAll().where("class_id", "=", id).execute();
  const people = await allStaff(db);
  return {
    teacher: people.find((person) => person.id === owner_id) ?? null,
    assistants: people.flatMap((person) =>
      posts
        .filter((post) => post.account_id === person.id)
        .map((post) => ({
          ...person,
          sections: JSON.parse(post.sections_json),
          teaches: post.teaches ? (true as const) : undefined,
        })),
    ),
  };
}

/** Only a new account gets a link: one to an account that exists would open its other classes to this teacher. */
export function addAssistant(
  store: Store,
  staff: Staff,
  { name, sections, existing }: AssistantRequest,
): Promise<AddedAssistant> {
  checkTeaches(staff);
  return store.transact(async (trx) => {
    const person = existing
      ? await findSignIn(trx, name)
      : { id: await createStaffAccount(trx, name, "assistant", null), name };
    if (!person) throw new TutorError("not-found", `Nobody signs in as "${name}". Check the name, or add them as new.`);
    await appoint(trx, staff, person, sections);
    return existing ? { id: person.id, name: person.name } : issuePasswordLink(trx, person);
  });
}

export function setAssistantSections(store: Store, staff: Staff, id: string, sections: Sections): Promise<void> {
  checkTeaches(staff);
  return store.transact(async (trx) => appoint(trx, staff, await findAssistant(trx, staff, id), sections));
}

/** An assistant with no class left has no use for an account, so it goes, and their sessions with it. */
export function removeAssistant(store: Store, staff: Staff, id: string): Promise<void> {
  checkTeaches(staff);
  return store.transact(async (trx) => {
    const { name, role } = await findAssistant(trx, staff, id);
    await trx.deleteFrom("assistants").where("class_id", "=", staff.class.id).where("account_id", "=", id).execute();
    const elsewhere = await trx
      .selectFrom("assistants")
      .select("class_id")
      .where("account_id", "=", id)
      .executeTakeFirst();
    if (role === "assistant" && !elsewhere) await trx.deleteFrom("accounts").where("id", "=", id).execute();
    await audit(trx, staff, { action: "removed an assistant", subject: id, detail: name });
  });
}

async function findAssistant(db: Db, staff: Staff, id: string): Promise<Person> {
  const { assistants } = await listClassStaff(db, staff);
  if (!assistants.some((assistant) => assistant.id === id))
    throw new TutorError("not-found", "This class has no such assistant.");
  return findPerson(db, id);
}

async function appoint(
  trx: Db,
  staff: Staff,
  { id, name }: Pick<Person, "id" | "name">,
  sections: Sections,
): Promise<void> {
  const sections_json = JSON.stringify(sections);
  await trx
    .insertInto("assistants")
    .values({ class_id: staff.class.id, account_id: id, sections_json })
    .onConflict((conflict) => conflict.columns(["class_id", "account_id"]).doUpdateSet({ sections_json }))
    .execute();
  const detail = `${name}, for ${sections?.join(", ") ?? "the whole class"}`;
  await audit(trx, staff, { action: "appointed an assistant", subject: id, detail });
}
