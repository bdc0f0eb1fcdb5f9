import type { Db } from "../tables.ts";

export async function pendingWipes({ schema }: Db): Promise<void> {
  await schema
    .createTable("pending_wipes")
    .addColumn("id", "text", (column) => column.primaryKey().notNull())
    .execute();
}
