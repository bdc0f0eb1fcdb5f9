import type { Generated, Kysely } from "kysely";
import type { LtiTables } from "./lti-tables.ts";

/** Times are milliseconds since 1970, and JSON is text, so that every database returns the same values. */
export interface Tables extends LtiTables {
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
    /** With none, it belongs to the administrators. */
    owner_id: string | null;
    /** 1 while anyone who has the code may join. */
    open_joining: Generated<number>;
    /** 1 for a demo's class of simulated learners, which no person may enter. */
    simulated: Generated<number>;
    created_at: number;
  };
  events: { class_id: string; number: number; type: string; learner: string | null; step: string | null; json: string };
  snapshots: { class_id: string; part: string; head: number; estimates_version: number; bytes: Buffer };
  /** A cache of each learner's part of the ledger, as of event `head`. Erasing the enrolment deletes it. */
  trails: { enrolment_id: string; ledger_version: number; head: number; bytes: Buffer };
  accounts: {
    id: string;
    name: string;
    role: "administrator" | "teacher" | "assistant" | "learner";
    created_at: number;
  };
  /** `lookup` is a sign-in name for a password, the key's hash for a private link, and issuer and subject for LTI. */
  credentials: { kind: "password" | "link" | "lti"; lookup: string; account_id: string; password_hash: string | null };
  sessions: { token_hash: string; account_id: string; expires_at: number | null };
  /** Erasures whose bytes may still be in the database's files. */
  pending_wipes: { id: string };
  /** Trials and uploads: see shelf.ts. */
  held: {
    id: string;
    kind: string;
    owner: string;
    number: number;
    revision: number;
    expires_at: number;
    bytes: Buffer;
  };
  held_chunks: { held_id: string; name: string; number: number; bytes: Buffer };
  /** Recent wrong passwords. */
  tries: { key_hash: string; count: number; expires_at: number };
  setup_tokens: { token_hash: string; expires_at: number };
  /** One-time links with which staff choose a password. */
  password_links: { token_hash: string; account_id: string; expires_at: number };
  enrolments: {
    id: string;
    class_id: string;
    account_id: string;
    section: string | null;
    email: string | null;
    /** Moodle's "ID number", and Canvas's "SIS User ID". */
    student_id: string | null;
    /** Canvas's own "ID". */
    lms_id: string | null;
    /** Moodle's "Username", and Canvas's "SIS Login ID". */
    login: string | null;
    /** 1 for a place on a roster whose learner has not come in yet. */
    awaited: Generated<number>;
    /** The enrolment that this one continues as. It keeps its log, and is left out of lists. */
    merged_into: string | null;
  };
  /** `sections_json` is a list, or null for the whole class. `teaches` is 1 for an LMS's further teachers. */
  assistants: { class_id: string; account_id: string; sections_json: string; teaches: Generated<number> };
  /** A course with no row here belongs to the administrators. It may be only a draft. */
  course_owners: { course_id: string; account_id: string };
  /** `subject` is the id of an account or enrolment, so that an erased learner leaves no name here. */
  audit: {
    id: string;
    at: number;
    actor: string;
    action: string;
    class_id: string | null;
    subject: string | null;
    detail: string;
  };
}

/** A connection or a transaction. */
export type Db = Kysely<Tables>;
