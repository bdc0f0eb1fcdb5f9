import { join } from "node:path";
import { importCourse } from "../src/index.ts";
import { scratchFolder, sharedFolder, unpackAlgebra } from "../test/support/shared-data.ts";

let imported: Promise<string> | undefined;

/** The folder of the imported algebra course. */
export function algebraCourse(): Promise<string> {
  if (!sharedFolder) throw new Error("This benchmark needs the algebra course: set TUTORLOOP_SHARED.");
  const folder = join(scratchFolder(), "algebra");
  imported ??= importCourse(unpackAlgebra(), folder).then(() => folder);
  return imported;
}
