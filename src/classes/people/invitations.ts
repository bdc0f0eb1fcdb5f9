import Papa from "papaparse";
import type { Store } from "../../store/store.ts";
import { checkTeaches, type Staff } from "../access.ts";
import { checkReal } from "../classes.ts";
import { addPrivateKey, privatePath } from "../learners.ts";
import { audit } from "./audit.ts";
import { findPlace, listPlaces } from "./places.ts";

/**
 * CSV for a mail merge. Only hashes are kept, so each list has new links. Earlier ones, which may have been sent, still
 * work. Those who have come in are left out: a list that goes astray then opens nobody's work.
 */
export function issueInvitations(store: Store, staff: Staff, origin: string): Promise<string> {
  checkTeaches(staff);
  return store.transact(async (trx) => {
    const rows = [];
    for (const { accountId, awaited, name, email, section } of await listPlaces(trx, staff.class.id)) {
      if (awaited)
        rows.push([name, email, section, origin + privatePath(staff.class.code, await addPrivateKey(trx, accountId))]);
    }
    await audit(trx, staff, { action: "made invitations", detail: `${rows.length} in all` });
    return `${Papa.unparse([["name", "email", "section", "link"], ...rows], { escapeFormulae: true })}\r\n`;
  });
}

/** Whoever had the old link may have signed in with it, so every device is signed out too. */
export function replaceWayIn(store: Store, staff: Staff, id: string): Promise<{ key: string; path: string }> {
  checkTeaches(staff);
  checkReal(staff.class);
  return store.transact(async (trx) => {
    const { accountId } = await findPlace(trx, staff, id);
    await trx.deleteFrom("credentials").where("account_id", "=", accountId).where("kind", "=", "link").execute();
    await trx.deleteFrom("sessions").where("account_id", "=", accountId).execute();
    await audit(trx, staff, { action: "gave a new way in", subject: id });
    const key = await addPrivateKey(trx, accountId);
    return { key, path: privatePath(staff.class.code, key) };
  });
}
