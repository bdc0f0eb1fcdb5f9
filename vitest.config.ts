import { defineConfig } from "vitest/config";
import type { Reporter } from "vitest/node";
import { postgresPrograms } from "./test/support/postgres.ts";

/** CI has all the data and tools, so a skipped test there means that something is not being tested. */
const failOnSkip: Reporter = {
  onTestRunEnd(modules) {
    for (const test of modules.flatMap((module) => [...module.children.allTests("skipped")])) {
      console.error(`Skipped: ${test.fullName}`);
      if (process.env.TUTORLOOP_NO_SKIPS) process.exitCode = 1;
    }
  },
};

const timeouts = { testTimeout: 60_000, hookTimeout: 120_000 };

const onPostgres = {
  name: "postgres",
  include: ["test/{store,server}/**/*.test.ts"],
  globalSetup: "test/support/shared-postgres.ts",
};

export default defineConfig({
  test: {
    projects: [
      { test: { ...timeouts, name: "sqlite", include: ["test/**/*.test.ts"] } },
      ...(postgresPrograms ? [{ test: { ...timeouts, ...onPostgres } }] : []),
    ],
    globalSetup: "test/support/scratch-root.ts",
    reporters: ["default", failOnSkip],
  },
});
