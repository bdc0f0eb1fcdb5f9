import type { Db } from "../tables.ts";

export async function trails({ schema }: Db): Promise<void> {
  await schema
    .createTable("trails")
    .addColumn("enrolment_id", "text", (column) =>
      column.primaryKey().notNull().references("enrolments.id").onDelete("cascade"),
    )
    .addColumn("ledger_version", "integer", (column) => column.notNull())
    .addColumn("head", "integer", (column) => column.notNull())
    .addColumn("bytes", "bytea", (column) => column.notNull())
    .execute();
}
