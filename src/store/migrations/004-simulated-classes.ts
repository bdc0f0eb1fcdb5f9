import type { Db } from "../tables.ts";

export async function simulatedClasses({ schema }: Db): Promise<void> {
  await schema
    .alterTable("classes")
    .addColumn("simulated", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
}
