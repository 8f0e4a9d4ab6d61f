import { defineConfig } from "vitest/config";

const hooks = new URL("tests/support/typescript-hooks.mjs", import.meta.url);
const register = `import { register } from "node:module"; register(${JSON.stringify(hooks)});`;

export default defineConfig({
  test: {
    include: ["tests/**/*.test.ts"],
    experimental: { viteModuleRunner: false, nodeLoader: false },
    execArgv: ["--import", `data:text/javascript,${encodeURIComponent(register)}`],
    globalSetup: "tests/support/build.mjs",
    // Tests also read examples and the manual, and run the built command, none of which shows among their imports.
    forceRerunTriggers: ["**/!(*.test.ts|scenario.schema.json)"],
    setupFiles: "tests/support/setup.ts",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    isolate: false,
    maxWorkers: "100%",
  },
  server: { watch: { ignored: ["**/dist/**"] } },
});
