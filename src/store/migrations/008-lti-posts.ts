import type { Db } from "../tables.ts";

export async function ltiPosts({ schema }: Db): Promise<void> {
  await schema
    .createTable("lti_posts")
    .addColumn("class_id", "text", (column) => column.notNull().references("lti_contexts.class_id").onDelete("cascade"))
    .addColumn("subject", "text", (column) => column.notNull())
    .addColumn("account_id", "text", (column) => column.notNull().references("accounts.id").onDelete("cascade"))
    .addColumn("launched_at", "bigint")
    .addPrimaryKeyConstraint("lti_posts_key", ["class_id", "subject"])
    .execute();
}
