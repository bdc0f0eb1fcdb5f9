import type { CourseDraft } from "../course/write.ts";

export interface Skipped {
  name: string;
  reason: string;
  file?: string;
  line?: number;
  /** Its type is never imported. */
  unsupported?: true;
  /** The course has it already. */
  repeated?: true;
}

/** What an importer makes of its source. */
export interface Conversion {
  course: CourseDraft;
  /** By path from the course's folder. */
  media: Map<string, Buffer>;
  found: number;
  skipped: Skipped[];
  notes?: string[];
}
