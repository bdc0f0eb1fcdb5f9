import type { ColumnDefinitionBuilder as Column } from "kysely";
import type { Db } from "../tables.ts";

const required = (column: Column): Column => column.notNull();

export async function passingState({ schema }: Db): Promise<void> {
  const statements = [
    schema
      .createTable("held")
      .addColumn("id", "text", (column) => column.primaryKey().notNull())
      .addColumn("kind", "text", required)
      .addColumn("owner", "text", required)
      .addColumn("number", "bigint", required)
      .addColumn("revision", "bigint", required)
      .addColumn("expires_at", "bigint", required)
      .addColumn("bytes", "bytea", required),
    schema
      .createTable("held_chunks")
      .addColumn("held_id", "text", (column) => column.notNull().references("held.id").onDelete("cascade"))
      .addColumn("name", "text", required)
      .addColumn("number", "integer", required)
      .addColumn("bytes", "bytea", required)
      .addPrimaryKeyConstraint("held_chunks_key", ["held_id", "name", "number"]),
    schema
      .createTable("tries")
      .addColumn("key_hash", "text", (column) => column.primaryKey().notNull())
      .addColumn("count", "integer", required)
      .addColumn("expires_at", "bigint", required),
    schema.createIndex("tries_by_expiry").on("tries").column("expires_at"),
  ];
  for (const statement of statements) await statement.execute();
}
