// Keeps the licences of what a build bundles. Vite collects them; this adds ours, and those that Vite cannot see.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const FOLDER = import.meta.dirname;
const read = (name: string): string => readFileSync(join(FOLDER, name), "utf8");

/** `NAME.md` in this folder goes wherever the package NAME does: it has no licence file, or others' code is built into it. */
function unseenIn(collected: string): string[] {
  return readdirSync(FOLDER)
    .filter((name) => name.endsWith(".md") && collected.includes(`\n## ${name.replace(/\.md$/, "")} - `))
    .map(read);
}

interface Options {
  /** A script that travels alone, and so ends with the notices too. */
  script?: string;
  /** Files in this folder, for code that another tool adds to the build. */
  also?: readonly string[];
}

export function notices(fileName: string, { script, also = [] }: Options = {}): Plugin {
  return {
    name: "notices",
    config: () => ({ build: { license: { fileName } } }),
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const file = bundle[fileName];
        if (file?.type !== "asset") return this.error(`Vite wrote no ${fileName}`);
        const collected = String(file.source);
        file.source = [
          `# havenlab\n\n${read("../LICENSE")}`,
          read("../NOTICE.md"),
          collected,
          ...unseenIn(collected),
          ...also.map(read),
        ].join("\n");
        if (script === undefined) return;
        const chunk = bundle[script];
        if (chunk?.type !== "chunk") return this.error(`Vite wrote no ${script}`);
        chunk.code += `\n/*!\n${file.source.replaceAll("*/", "* /")}*/\n`;
      },
    },
  };
}
