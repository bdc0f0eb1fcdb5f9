import type { ColumnDefinitionBuilder as Column } from "kysely";
import type { Db } from "../tables.ts";

const key = (column: Column): Column => column.primaryKey().notNull();
const required = (column: Column): Column => column.notNull();
const zero = (column: Column): Column => column.notNull().defaultTo(0);
const ownedBy =
  (table: string, id = "id") =>
  (column: Column): Column =>
    column.notNull().references(`${table}.${id}`).onDelete("cascade");

export async function lti({ schema }: Db): Promise<void> {
  const statements = [
    schema.alterTable("assistants").addColumn("teaches", "integer", zero),
    schema
      .createTable("lti_keys")
      .addColumn("kid", "text", key)
      .addColumn("private_json", "text", required)
      .addColumn("created_at", "bigint", required)
      .addColumn("retired_at", "bigint"),
    schema
      .createTable("lti_invitations")
      .addColumn("token_hash", "text", key)
      .addColumn("account_id", "text", ownedBy("accounts"))
      .addColumn("expires_at", "bigint", required),
    schema
      .createTable("lti_platforms")
      .addColumn("id", "text", key)
      .addColumn("name", "text", required)
      .addColumn("issuer", "text", required)
      .addColumn("client_id", "text", required)
      .addColumn("auth_url", "text", required)
      .addColumn("token_url", "text", required)
      .addColumn("jwks_url", "text", required)
      .addColumn("token_audience", "text")
      .addColumn("origins_json", "text", required)
      .addColumn("disabled", "integer", zero)
      .addColumn("created_at", "bigint", required)
      .addColumn("quiet_until", "bigint", zero)
      .addUniqueConstraint("lti_platforms_once", ["issuer", "client_id"]),
    schema
      .createTable("lti_deployments")
      .addColumn("platform_id", "text", ownedBy("lti_platforms"))
      .addColumn("deployment_id", "text", required)
      .addColumn("approved", "integer", required)
      .addPrimaryKeyConstraint("lti_deployments_key", ["platform_id", "deployment_id"]),
    schema
      .createTable("lti_attempts")
      .addColumn("id", "text", key)
      .addColumn("at", "bigint", required)
      .addColumn("platform_id", "text", (column) => column.references("lti_platforms.id").onDelete("cascade"))
      .addColumn("refused", "integer", required)
      .addColumn("detail", "text", required),
    schema
      .createTable("lti_offers")
      .addColumn("platform_id", "text", ownedBy("lti_platforms"))
      .addColumn("course_id", "text", ownedBy("courses"))
      .addPrimaryKeyConstraint("lti_offers_key", ["platform_id", "course_id"]),
    schema
      .createTable("lti_logins")
      .addColumn("state", "text", key)
      .addColumn("platform_id", "text", ownedBy("lti_platforms"))
      .addColumn("nonce", "text", required)
      .addColumn("browser_hash", "text", required)
      .addColumn("request_json", "text", required)
      .addColumn("expires_at", "bigint", required),
    schema.createIndex("lti_logins_by_expiry").on("lti_logins").column("expires_at"),
    schema
      .createTable("lti_tickets")
      .addColumn("token_hash", "text", key)
      .addColumn("account_id", "text", (column) => column.references("accounts.id").onDelete("cascade"))
      .addColumn("course_id", "text", (column) => column.references("courses.id").onDelete("cascade"))
      .addColumn("session_ends_at", "bigint", required)
      .addColumn("expires_at", "bigint", required),
    schema
      .createTable("lti_launches")
      .addColumn("id", "text", key)
      .addColumn("platform_id", "text", ownedBy("lti_platforms"))
      .addColumn("account_id", "text", ownedBy("accounts"))
      .addColumn("json", "text", required)
      .addColumn("expires_at", "bigint", required),
    schema
      .createTable("lti_contexts")
      .addColumn("class_id", "text", (column) => ownedBy("classes")(column).primaryKey())
      .addColumn("platform_id", "text", ownedBy("lti_platforms"))
      .addColumn("deployment_id", "text", required)
      .addColumn("context_id", "text", required)
      .addColumn("course_id", "text", required)
      .addColumn("line_items_url", "text")
      .addColumn("members_url", "text")
      .addColumn("scopes_json", "text", required)
      .addColumn("roster_due_at", "bigint", zero)
      .addColumn("roster_at", "bigint")
      .addColumn("roster_error", "text")
      .addUniqueConstraint("lti_contexts_once", ["platform_id", "deployment_id", "context_id", "course_id"]),
    schema
      .createTable("lti_members")
      .addColumn("class_id", "text", ownedBy("lti_contexts", "class_id"))
      .addColumn("subject", "text", required)
      .addColumn("enrolment_id", "text", ownedBy("enrolments"))
      .addColumn("left_at", "bigint")
      .addPrimaryKeyConstraint("lti_members_key", ["class_id", "subject"]),
    schema
      .createTable("lti_links")
      .addColumn("id", "text", key)
      .addColumn("platform_id", "text", ownedBy("lti_platforms"))
      .addColumn("course_id", "text", ownedBy("courses"))
      .addColumn("title", "text", required)
      .addColumn("target_json", "text", required),
    schema
      .createTable("lti_line_items")
      .addColumn("id", "text", key)
      .addColumn("class_id", "text", ownedBy("lti_contexts", "class_id"))
      .addColumn("link_id", "text", ownedBy("lti_links"))
      .addColumn("resource_link_id", "text", required)
      .addColumn("title", "text", required)
      .addColumn("url", "text")
      .addColumn("graded_to", "bigint", zero)
      .addColumn("due_at", "bigint", zero)
      .addColumn("error", "text")
      .addUniqueConstraint("lti_line_items_once", ["class_id", "resource_link_id"]),
    schema
      .createTable("lti_grades")
      .addColumn("line_item_id", "text", ownedBy("lti_line_items"))
      .addColumn("subject", "text", required)
      .addColumn("enrolment_id", "text", ownedBy("enrolments"))
      .addColumn("score_json", "text", required)
      .addColumn("changed_at", "bigint", required)
      .addColumn("due_at", "bigint")
      .addColumn("leased_until", "bigint", zero)
      .addColumn("attempts", "integer", zero)
      .addColumn("error", "text")
      .addColumn("sent_at", "bigint")
      .addColumn("sent_json", "text")
      .addPrimaryKeyConstraint("lti_grades_key", ["line_item_id", "subject"]),
    schema.createIndex("lti_grades_by_due").on("lti_grades").column("due_at"),
  ];
  for (const statement of statements) await statement.execute();
}
