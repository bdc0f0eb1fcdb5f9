import type { Kysely } from "kysely";

/** Times are milliseconds since 1970, and JSON is text, so that every database returns the same values. */
export interface Tables {
  migrations: { number: number };
  /** While `master` is the browser, the published version holds work that the course's folder may lack. */
  courses: { id: string; title: string; version_id: string; master: "folder" | "browser" };
  course_versions: {
    id: string;
    course_id: string;
    number: number;
    source: "folder" | "browser" | "undo";
    author: string | null;
    restores: number | null;
    fingerprint: string;
    json: string;
    created_at: number;
  };
  course_files: { version_id: string; path: string; hash: string; size: number; media_name: string | null };
  /** `id` is the course's, which may not be published yet. */
  drafts: { id: string; title: string; base_version_id: string | null };
  draft_files: { draft_id: string; path: string; hash: string; size: number };
  file_chunks: { hash: string; number: number; bytes: Buffer };
  classes: {
    id: string;
    code: string;
    name: string;
    course_id: string;
    seed: string;
    teaching_json: string;
    created_at: number;
  };
  events: { class_id: string; number: number; type: string; learner: string | null; step: string | null; json: string };
  snapshots: { class_id: string; part: string; estimates_version: number; bytes: Buffer };
  accounts: { id: string; name: string; role: "administrator" | "learner"; created_at: number };
  /** `lookup` is a sign-in name for a password, and the key's hash for a private link. */
  credentials: { kind: "password" | "link"; lookup: string; account_id: string; password_hash: string | null };
  sessions: { token_hash: string; account_id: string; expires_at: number | null };
  setup_tokens: { token_hash: string; expires_at: number };
  enrolments: { id: string; class_id: string; account_id: string };
}

/** A connection or a transaction. */
export type Db = Kysely<Tables>;
