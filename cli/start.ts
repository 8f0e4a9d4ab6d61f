#!/usr/bin/env node
// What the `havenlab` command runs. The command itself is a CommonJS bundle, which Node loads faster.
import nodeModule from "node:module";

// From Node 22 on, the compiled code is kept for the next run.
(nodeModule as { enableCompileCache?(): void }).enableCompileCache?.();
nodeModule.createRequire(import.meta.url)("./command.cjs");
