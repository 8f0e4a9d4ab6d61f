import { execSync } from "node:child_process";
import { hasChromium } from "./browser.ts";

// Workers and the command run from dist/, so it must match the source.
export default function build() {
  if (process.env.HAVENLAB_SKIP_BUILD === undefined) execSync("npm run build", { stdio: "pipe" });
  execSync("npx vite build --mode tests", { stdio: "pipe" });
  return () => {
    if (!hasChromium)
      console.warn(
        "Skipped the tests of the app, the notebooks, the reports' pages and Web Workers: put Chromium on PATH, or its path in CHROMIUM.",
      );
  };
}
