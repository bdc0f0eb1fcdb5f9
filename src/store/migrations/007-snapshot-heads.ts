import type { Db } from "../tables.ts";

/** Snapshots are a cache, so the old ones are dropped, and made again from the log. */
export async function snapshotHeads({ schema }: Db): Promise<void> {
  await schema.dropTable("snapshots").execute();
  await schema
    .createTable("snapshots")
    .addColumn("class_id", "text", (column) => column.notNull().references("classes.id").onDelete("cascade"))
    .addColumn("part", "text", (column) => column.notNull())
    .addColumn("head", "bigint", (column) => column.notNull())
    .addColumn("estimates_version", "integer", (column) => column.notNull())
    .addColumn("bytes", "bytea", (column) => column.notNull())
    .addPrimaryKeyConstraint("snapshots_key", ["class_id", "part", "head"])
    .execute();
}
