import { TutorError } from "../../../error.ts";
import type { Store } from "../../../store/store.ts";
import type { Db } from "../../../store/tables.ts";
import { audit } from "../../people/audit.ts";
import { allStaff } from "../../people/staff.ts";
import { checkPassword } from "../../teachers.ts";
import type { Chooser } from "./picker.ts";

/** The account that a launch made gives all that it has to the one with this password, and goes. */
export async function connectAccount(store: Store, chooser: Chooser, name: string, password: string): Promise<void> {
  const account = await checkPassword(store.db, name, password);
  // Or whoever can act as this person in the LMS would administer this server.
  if (account?.role !== "teacher") {
    throw new TutorError(
      "forbidden",
      account
        ? "Only a teacher's account can be connected. An administrator offers courses on tutorloop's LMS page instead."
        : "The name or the password is wrong.",
    );
  }
  await store.transact(async (trx) => {
    if ((await allStaff(trx)).some(({ id, lmsOnly }) => id === chooser.accountId && !lmsOnly)) {
      throw new TutorError("conflict", "You are already connected to an account with a password.");
    }
    await absorb(trx, account.accountId, chooser.accountId);
    const detail = `${chooser.session.name}, in ${chooser.launch.platform.name}`;
    await audit(trx, account, { action: "connected an LMS identity", subject: account.accountId, detail });
  });
}

async function absorb(trx: Db, keeper: string, other: string): Promise<void> {
  // Where both have a post, the LMS's word is the later.
  await trx
    .deleteFrom("assistants")
    .where("account_id", "=", keeper)
    .where("class_id", "in", trx.selectFrom("assistants").select("class_id").where("account_id", "=", other))
    .execute();
  for (const table of [
    "credentials",
    "sessions",
    "assistants",
    "course_owners",
    "lti_launches",
    "lti_posts",
  ] as const) {
    await trx.updateTable(table).set({ account_id: keeper }).where("account_id", "=", other).execute();
  }
  await trx.updateTable("classes").set({ owner_id: keeper }).where("owner_id", "=", other).execute();
  await trx
    .deleteFrom("assistants")
    .where("account_id", "=", keeper)
    .where("class_id", "in", trx.selectFrom("classes").select("id").where("owner_id", "=", keeper))
    .execute();
  await trx.deleteFrom("accounts").where("id", "=", other).execute();
}
