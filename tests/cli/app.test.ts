import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { start } from "../support/command.ts";

test("app serves its own files on loopback, refuses a port in use, and stops on Ctrl-C", async () => {
  const { child, done } = start(["app", "--port", "0"]);
  try {
    const { hostname, port } = new URL(String(await once(child.stdout, "data")));
    const status = (path, headers) =>
      new Promise((resolve) => get({ hostname, port, path, headers, agent: false }, (reply) => resolve(reply.resume().statusCode)));
    expect(hostname).toBe("127.0.0.1");
    expect(await status("/", { range: "bytes=9-2" })).toBe(200);
    expect(await Promise.all(["/../cli.js", "/%2e%2e/cli.js", "/assets/", "/%"].map((path) => status(path)))).toEqual([404, 404, 404, 404]);
    expect(await start(["app", "--port", port]).done).toMatchObject({ code: 2, stderr: expect.stringContaining("is in use") });
  } finally {
    child.kill("SIGINT");
  }
  expect((await done).code).toBe(130);
});
