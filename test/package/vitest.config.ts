import { defineConfig } from "vitest/config";

// Apart from `npm test`, which needs no network.
export default defineConfig({
  test: {
    include: ["test/package/*.test.ts"],
    testTimeout: 120_000,
    hookTimeout: 600_000,
    teardownTimeout: 120_000,
    globalSetup: "test/support/scratch-root.ts",
  },
});
