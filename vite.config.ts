import { defineConfig, type UserConfig } from "vite";

const node: UserConfig = {
  build: {
    target: "node20",
    rolldownOptions: {
      input: { cli: "cli/main.ts", index: "library/node.ts", "node.worker": "workers/node.worker.ts" },
      // Chunks stay beside the entries, since they find the worker and the viewer by relative URL.
      output: { entryFileNames: "[name].js", chunkFileNames: "[name]-[hash].js" },
    },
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
  worker: { format: "es" },
  build: {
    emptyOutDir: false,
    lib: { entry: "library/browser.ts", formats: ["es"], fileName: () => "browser.js" },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => ({
  logLevel: "warn",
  ...(isSsrBuild ? node : mode === "viewer" ? viewer : browser),
}));
