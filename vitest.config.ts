import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/build.ts",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    isolate: false,
    maxWorkers: "100%",
  },
});
