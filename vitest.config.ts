import { defineConfig } from "vitest/config";
import type { Reporter } from "vitest/node";

/** CI has all the data and tools, so a skipped test there means that something is not being tested. */
const failOnSkip: Reporter = {
  onTestRunEnd(modules) {
    for (const test of modules.flatMap((module) => [...module.children.allTests("skipped")])) {
      console.error(`Skipped: ${test.fullName}`);
      if (process.env.TUTORLOOP_NO_SKIPS) process.exitCode = 1;
    }
  },
};

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "test/support/scratch-root.ts",
    reporters: ["default", failOnSkip],
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
