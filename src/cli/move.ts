import { moveToPostgres } from "../store/move.ts";
import { describePostgres } from "../store/postgres.ts";

export async function runMove({
  data: folder,
  database,
  json,
}: {
  data: string;
  database: string;
  json?: boolean;
}): Promise<void> {
  const tables = await moveToPostgres(folder, database);
  const rows = Object.values(tables).reduce((sum, count) => sum + count, 0);
  console.log(
    json
      ? JSON.stringify({ rows, tables })
      : `Copied ${rows} rows to ${describePostgres(database)}, and checked each one.\n` +
          `Serve with --database from now on. ${folder} is unchanged: delete it once you are sure, as erasures will not reach it.`,
  );
}
