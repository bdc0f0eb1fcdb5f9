import type { Db } from "../../store/tables.ts";
import { checkTeaches, type Staff } from "../access.ts";
import { checkReal } from "../classes.ts";
import { enrol } from "../learners.ts";
import type { School } from "../school.ts";
import { audit } from "./audit.ts";
import { listPlaces, savePlace } from "./places.ts";
import { readRosterFile } from "./roster-file.ts";
import { planRoster } from "./roster-plan.ts";
import type { RosterPlan } from "./views.ts";

export async function previewRoster(db: Db, staff: Staff, bytes: Uint8Array): Promise<RosterPlan> {
  checkTeaches(staff);
  checkReal(staff.class);
  return planRoster(readRosterFile(bytes), await listPlaces(db, staff.class.id));
}

export function importRoster(school: School, staff: Staff, bytes: Uint8Array): Promise<RosterPlan> {
  checkTeaches(staff);
  checkReal(staff.class);
  const file = readRosterFile(bytes);
  const { id: classId } = staff.class;
  return school.withClass(classId, async (state, trx) => {
    const places = new Map((await listPlaces(trx, classId)).map((place) => [place.id, place]));
    const plan = planRoster(file, [...places.values()]);
    for (const row of plan.rows) {
      if (row.action === "add") {
        const enrolment = await enrol(trx, classId, row.name);
        await savePlace(trx, { ...row, ...enrolment, awaited: true });
        await state.join(trx, enrolment.id, school.now());
        row.learner = enrolment.id;
      } else if (row.action === "update") {
        const changed = Object.fromEntries(row.changes.map(({ field, to }) => [field, to]));
        await savePlace(trx, { ...places.get(row.learner!)!, ...changed });
        await audit(trx, staff, {
          action: "updated from a roster",
          subject: row.learner,
          detail: Object.keys(changed).join(", "),
        });
      }
    }
    const count = (wanted: string): number => plan.rows.filter(({ action }) => action === wanted).length;
    const detail = `${count("add")} added, ${count("update")} updated, ${plan.problems.length} left out`;
    await audit(trx, staff, { action: "imported a roster", detail });
    return plan;
  });
}
