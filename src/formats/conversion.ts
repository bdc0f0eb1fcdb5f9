import type { CourseDraft } from "../course/write.ts";
import type { Skipped } from "./import-types.ts";

/** What an importer makes of its source. */
export interface Conversion {
  course: CourseDraft;
  /** By path from the course's folder. */
  media: Map<string, Buffer>;
  found: number;
  skipped: Skipped[];
  notes?: string[];
}
