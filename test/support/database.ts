import { inject, onTestFinished } from "vitest";
import { freshDatabase, runSql } from "./postgres.ts";
import { scratchFolder } from "./shared-data.ts";

declare module "vitest" {
  interface ProvidedContext {
    /** The URL of the server that the `postgres` project's tests share. */
    postgres?: string;
  }
}

const server = inject("postgres");

export const onPostgres = server !== undefined;

/** An empty place for a store until this test ends: a folder or, in the `postgres` project, a database's URL. */
export async function freshPlace(options?: string): Promise<string> {
  if (server === undefined) return scratchFolder();
  const url = await freshDatabase(server, options);
  onTestFinished(async () => {
    await runSql(server, `drop database ${new URL(url).pathname.slice(1)} with (force)`);
  });
  return url;
}
