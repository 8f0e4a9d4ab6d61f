import { execSync } from "node:child_process";

// Workers and the command run from dist/, so it must match the source.
export default function build() {
  if (process.env.HAVENLAB_SKIP_BUILD === undefined) execSync("npm run build", { stdio: "pipe" });
  execSync("npx vite build --mode tests", { stdio: "pipe" });
}
