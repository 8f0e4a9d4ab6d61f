// npm runs `prepare` again on every `npx havenlab` in a checkout, which must not rebuild under a running command.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const alreadyBuilt = process.env.npm_command === "exec" && existsSync("dist/cli.js");
// To stderr, so that `npm pack --json` stays JSON.
if (!alreadyBuilt) execSync("npm run build", { stdio: ["ignore", 2, 2] });
