import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { wholeNumber } from "../../analysis/options.ts";
import { InputError } from "../../sim/errors.ts";
import { interruptibly } from "../exit.ts";
import { addCommand } from "../flags.ts";

const BUILT_APP = "./app";
const LOOPBACK = "127.0.0.1";
/** Fixed, since a browser keeps saved work by address. */
const DEFAULT_PORT = 4286;
const HIGHEST_PORT = 65_535;

async function serve({ port = DEFAULT_PORT }: { port?: number }): Promise<void> {
  if (port > HIGHEST_PORT) throw new InputError(`--port: must be from 0 to ${HIGHEST_PORT}`);
  const [{ createServer }, { default: sirv }] = await Promise.all([import("node:http"), import("sirv")]);
  const folder = fileURLToPath(new URL(BUILT_APP, import.meta.url));
  // It lists the folder once, and serves nothing that is not on that list.
  // No ETag: sirv's is only a size and a time, which another version served on this port could share.
  const files = sirv(folder, { setHeaders: (response) => response.setHeader("Cache-Control", "no-cache") });
  const server = createServer((request, response) => {
    // sirv throws on a range that runs backwards, and the app has no use for ranges.
    delete request.headers.range;
    files(request, response);
  }).listen(port, LOOPBACK);
  await once(server, "listening").catch(({ code }: NodeJS.ErrnoException) => {
    throw new InputError(`--port: ${port} ${code === "EADDRINUSE" ? "is in use" : `cannot be opened (${code})`}; choose another`);
  });
  await interruptibly(() => {
    process.stdout.write(`http://${LOOPBACK}:${(server.address() as AddressInfo).port}/\n`);
    process.stderr.write(`Open that address in a browser; Ctrl-C stops the server.\nTo host the app elsewhere, copy ${folder}\n`);
    return once(server, "close");
  });
}

export function addApp(program: Command): void {
  const port = wholeNumber("--port <n>", `0 for any that is free (default: ${DEFAULT_PORT})`);
  addCommand(program, "app", "serve the app to a browser on this machine", { port }).action(serve);
}
