import { chmodSync } from "node:fs";
import { defineConfig, type UserConfig } from "vite";

const node: UserConfig = {
  plugins: [{ name: "executable", writeBundle: () => chmodSync("dist/cli.js", 0o755) }],
  build: {
    ssr: true,
    target: "node20",
    rolldownOptions: {
      input: { cli: "cli/main.ts", index: "library/node.ts" },
      // Chunks stay beside the entries, since they find the worker and the viewer by relative URL.
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js", topLevelVar: false },
    },
  },
};

/** CommonJS, because V8 treats a function in a function's scope as constant and one in a module's as not: fights run a tenth faster. */
const worker: UserConfig = {
  ssr: { noExternal: true },
  build: {
    ssr: "workers/node.worker.ts",
    target: "node20",
    emptyOutDir: false,
    rolldownOptions: { output: { format: "cjs", strict: true, entryFileNames: "node.worker.cjs", topLevelVar: false } },
  },
};

/** The script that every HTML report carries inside it. */
const viewer: UserConfig = {
  build: {
    emptyOutDir: false,
    lib: { entry: "reports/html/viewer.ts", name: "havenlab", formats: ["iife"], fileName: () => "viewer.js" },
  },
};

const browser: UserConfig = {
  worker: { format: "iife" },
  build: {
    emptyOutDir: false,
    lib: { entry: "library/browser.ts", formats: ["es"], fileName: () => "browser.js" },
  },
};

const BUILDS: Record<string, UserConfig> = { node, worker, viewer, browser };

export default defineConfig(({ mode }) => ({ logLevel: "warn", ...BUILDS[mode] }));
