import { readdirSync } from "node:fs";
import { join } from "node:path";
import { config, observable } from "@observablehq/notebook-kit/vite";
import { type Alias, defineConfig } from "vite";
import { notices } from "../notices/plugin.ts";

const root = import.meta.dirname;
const kit = config();
const aliases = kit.resolve?.alias as Alias[];

export default defineConfig({
  root,
  base: kit.base,
  appType: kit.appType,
  plugins: [
    notices("licenses.md"),
    observable({ transformTemplate: (page) => page.replace("</head>", '<link rel="icon" href="data:,"></head>') }),
  ],
  resolve: {
    alias: [
      // Only the kit's own runtime: its npm: and jsr: imports need a network.
      ...aliases.filter(({ find }) => "observable:runtime".match(find)),
      // From source, so that a notebook follows an edit to the rules.
      { find: "havenlab/browser", replacement: join(root, "../library/browser.ts") },
    ],
  },
  // Vite's scan cannot see into cells, and would reload the page on meeting each of these.
  optimizeDeps: { include: ["@observablehq/inputs"], entries: ["kit.ts", "../library/browser.ts", "../workers/web.worker.ts"] },
  worker: { format: "iife", rolldownOptions: { output: { topLevelVar: false } } },
  build: {
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { input: readdirSync(root).flatMap((name) => (name.endsWith(".html") ? [join(root, name)] : [])) },
  },
});
