import { existsSync } from "node:fs";
import { dirname, relative, resolve } from "node:path";
import { defineConfig } from "vitest/config";
import { TEST_BUILD } from "./vite.config.ts";

/** Sends a test's import of a source file to its built twin, which Node loads by itself. */
function builtTwin(name: string, importer: string | undefined): string | undefined {
  if (importer === undefined || !name.startsWith(".")) return undefined;
  const twin = resolve(TEST_BUILD, relative(".", resolve(dirname(importer), name)).replace(/\.ts$/, ".mjs"));
  return existsSync(twin) ? twin : undefined;
}

export default defineConfig({
  plugins: [{ name: "built-source", enforce: "pre", resolveId: builtTwin }],
  test: {
    include: ["tests/**/*.test.ts"],
    globalSetup: "tests/support/build.ts",
    testTimeout: 120_000,
    hookTimeout: 60_000,
    isolate: false,
    maxWorkers: "100%",
  },
});
