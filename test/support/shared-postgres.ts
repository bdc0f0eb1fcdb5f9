import type { TestProject } from "vitest/node";
import { Cluster } from "./postgres.ts";

/** Starts the server of the `postgres` project. No test stops it or cuts its power, so it need not wait for the disk. */
export default async function startPostgres(project: TestProject): Promise<() => void> {
  const cluster = await Cluster.create(["fsync=off", "full_page_writes=off", "max_connections=200"]);
  project.provide("postgres", cluster.url);
  return () => cluster.remove();
}
