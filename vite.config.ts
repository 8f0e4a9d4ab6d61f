import { chmodSync } from "node:fs";
import { defineConfig, type Plugin, type UserConfig } from "vite";
import { offline } from "./app/offline.config.ts";
import { codeCache } from "./cli/code-cache.config.ts";
import { notices } from "./notices/plugin.ts";

// What every run needs is bundled, since Node takes longer to find their hundreds of files than to play a fight.
const ssr: UserConfig["ssr"] = { noExternal: true, external: ["@resvg/resvg-js", "cli-progress", "sirv", "vega", "vega-lite"] };

const node: UserConfig = {
  ssr,
  plugins: [notices("licenses/library.md"), { name: "executable", writeBundle: () => chmodSync("dist/cli.js", 0o755) }],
  build: {
    ssr: true,
    target: "node20",
    rolldownOptions: {
      input: { cli: "cli/start.ts", index: "library/node.ts" },
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js", topLevelVar: false },
    },
  },
};

/** CommonJS, because V8 treats a function in a function's scope as constant and one in a module's as not: fights run a tenth faster. */
function commonJs(entry: string, name: string, licenses: string, ...plugins: Plugin[]): UserConfig {
  // Chunks stay beside the entry, since they find the worker and the viewer by relative URL.
  const files = { entryFileNames: `${name}.cjs`, chunkFileNames: `${name}-[name].cjs` };
  return {
    ssr,
    plugins: [notices(`licenses/${licenses}.md`), ...plugins],
    build: {
      ssr: entry,
      target: "node20",
      emptyOutDir: false,
      rolldownOptions: { output: { format: "cjs", strict: true, topLevelVar: false, ...files } },
    },
  };
}

const command = commonJs("cli/main.ts", "command", "command", codeCache("dist/command.cjs"));
const worker = commonJs("workers/node.worker.ts", "node.worker", "worker");

/** The script that every HTML report carries inside it. */
const viewer: UserConfig = {
  plugins: [notices("licenses/viewer.md", { script: "viewer.js" })],
  build: {
    emptyOutDir: false,
    lib: { entry: "reports/html/viewer.ts", name: "havenlab", formats: ["iife"], fileName: () => "viewer.js" },
  },
};

const browser: UserConfig = {
  plugins: [notices("licenses/browser.md", { script: "browser.js" })],
  worker: { format: "iife" },
  build: {
    emptyOutDir: false,
    lib: { entry: "library/browser.ts", formats: ["es"], fileName: () => "browser.js" },
  },
};

/** Relative addresses throughout, so that it works under any path of any static host. */
const app: UserConfig = {
  root: "app",
  base: "./",
  plugins: [notices("licenses.md", { also: ["workbox.md"] }), offline],
  worker: { format: "iife", rolldownOptions: { output: { topLevelVar: false } } },
  build: { outDir: "../dist/app", emptyOutDir: true, chunkSizeWarningLimit: 2600 },
};

const BUILDS: Record<string, UserConfig> = { node, command, worker, viewer, browser, app };

export default defineConfig(({ mode }) => ({ logLevel: "warn", ...BUILDS[mode] }));
