import { type ClassRecord, listClasses } from "../classes/classes.ts";
import { TutorError } from "../error.ts";
import type { Db } from "../store/tables.ts";

export async function namedClass(db: Db, code: string): Promise<ClassRecord> {
  const [record] = await listClasses(db, { code });
  if (!record) throw new TutorError("not-found", `No class has that code. "tutorloop class list" shows each one's.`);
  return record;
}
