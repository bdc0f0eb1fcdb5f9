import type { ColumnDefinitionBuilder as Column } from "kysely";
import type { Db } from "../tables.ts";

const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();
const ownedBy =
  (table: string) =>
  (column: Column): Column =>
    column.notNull().references(`${table}.id`).onDelete("cascade");

export async function firstTables({ schema }: Db): Promise<void> {
  const statements = [
    schema
      .createTable("accounts")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("role", "text", required)
      .addColumn("created_at", "bigint", required),
    schema
      .createTable("courses")
      .addColumn("id", "text", key)
      .addColumn("title", "text", required)
      .addColumn("version_id", "text", required)
      .addColumn("master", "text", required),
    schema
      .createTable("course_versions")
      .addColumn("id", "text", key)
      .addColumn("course_id", "text", ownedBy("courses"))
      .addColumn("number", "integer", required)
      .addColumn("source", "text", required)
      .addColumn("author", "text")
      .addColumn("restores", "integer")
      .addColumn("fingerprint", "text", required)
      .addColumn("created_at", "bigint", required)
      .addColumn("json", "text", required)
      .addUniqueConstraint("course_versions_in_order", ["course_id", "number"]),
    schema
      .createTable("course_files")
      .addColumn("version_id", "text", ownedBy("course_versions"))
      .addColumn("path", "text", required)
      .addColumn("hash", "text", required)
      .addColumn("size", "bigint", required)
      .addColumn("media_name", "text")
      .addPrimaryKeyConstraint("course_files_key", ["version_id", "path"]),
    schema.createIndex("course_files_by_media_name").on("course_files").column("media_name"),
    schema.createIndex("course_files_by_hash").on("course_files").column("hash"),
    schema
      .createTable("drafts")
      .addColumn("id", "text", key)
      .addColumn("title", "text", required)
      .addColumn("base_version_id", "text", (column) => column.references("course_versions.id")),
    schema
      .createTable("draft_files")
      .addColumn("draft_id", "text", ownedBy("drafts"))
      .addColumn("path", "text", required)
      .addColumn("hash", "text", required)
      .addColumn("size", "bigint", required)
      .addPrimaryKeyConstraint("draft_files_key", ["draft_id", "path"]),
    schema.createIndex("draft_files_by_hash").on("draft_files").column("hash"),
    schema
      .createTable("file_chunks")
      .addColumn("hash", "text", required)
      .addColumn("number", "integer", required)
      .addColumn("bytes", "bytea", required)
      .addPrimaryKeyConstraint("file_chunks_key", ["hash", "number"]),
    schema
      .createTable("classes")
      .addColumn("id", "text", key)
      .addColumn("code", "text", (column) => column.notNull().unique())
      .addColumn("name", "text", required)
      .addColumn("course_id", "text", (column) => column.notNull().references("courses.id"))
      .addColumn("seed", "text", required)
      .addColumn("teaching_json", "text", required)
      .addColumn("owner_id", "text", (column) => column.references("accounts.id").onDelete("set null"))
      .addColumn("open_joining", "integer", (column) => column.notNull().defaultTo(1))
      .addColumn("created_at", "bigint", required),
    schema
      .createTable("events")
      .addColumn("class_id", "text", ownedBy("classes"))
      .addColumn("number", "bigint", required)
      .addColumn("type", "text", required)
      .addColumn("learner", "text")
      .addColumn("step", "text")
      .addColumn("json", "text", required)
      .addPrimaryKeyConstraint("events_key", ["class_id", "number"])
      // The database itself refuses a second response to a step. Events with no step never clash.
      .addUniqueConstraint("events_once_per_step", ["class_id", "learner", "step", "type"]),
    schema
      .createTable("snapshots")
      .addColumn("class_id", "text", ownedBy("classes"))
      .addColumn("part", "text", required)
      .addColumn("estimates_version", "integer", required)
      .addColumn("bytes", "bytea", required)
      .addPrimaryKeyConstraint("snapshots_key", ["class_id", "part"]),
    schema
      .createTable("credentials")
      .addColumn("kind", "text", required)
      .addColumn("lookup", "text", required)
      .addColumn("account_id", "text", ownedBy("accounts"))
      .addColumn("password_hash", "text")
      .addPrimaryKeyConstraint("credentials_key", ["kind", "lookup"]),
    schema
      .createTable("sessions")
      .addColumn("token_hash", "text", key)
      .addColumn("account_id", "text", ownedBy("accounts"))
      .addColumn("expires_at", "bigint"),
    schema.createTable("setup_tokens").addColumn("token_hash", "text", key).addColumn("expires_at", "bigint", required),
    schema
      .createTable("enrolments")
      .addColumn("id", "text", key)
      .addColumn("class_id", "text", ownedBy("classes"))
      .addColumn("account_id", "text", ownedBy("accounts"))
      .addColumn("section", "text")
      .addColumn("email", "text")
      .addColumn("student_id", "text")
      .addColumn("lms_id", "text")
      .addColumn("login", "text")
      .addColumn("awaited", "integer", (column) => column.notNull().defaultTo(0))
      .addColumn("merged_into", "text")
      .addUniqueConstraint("enrolments_once", ["class_id", "account_id"]),
    schema
      .createTable("password_links")
      .addColumn("token_hash", "text", key)
      .addColumn("account_id", "text", ownedBy("accounts"))
      .addColumn("expires_at", "bigint", required),
    schema
      .createTable("assistants")
      .addColumn("class_id", "text", ownedBy("classes"))
      .addColumn("account_id", "text", ownedBy("accounts"))
      .addColumn("sections_json", "text", required)
      .addPrimaryKeyConstraint("assistants_key", ["class_id", "account_id"]),
    schema
      .createTable("course_owners")
      .addColumn("course_id", "text", key)
      .addColumn("account_id", "text", ownedBy("accounts")),
    schema
      .createTable("audit")
      .addColumn("id", "text", key)
      .addColumn("at", "bigint", required)
      .addColumn("actor", "text", required)
      .addColumn("action", "text", required)
      .addColumn("class_id", "text", (column) => column.references("classes.id").onDelete("cascade"))
      .addColumn("subject", "text")
      .addColumn("detail", "text", required),
  ];
  for (const statement of statements) await statement.execute();
}
