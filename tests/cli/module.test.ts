import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { built, start, workspace } from "../support/command.ts";

const { run, json, write } = workspace();
const SCENARIO = { party: "warrior:3, rogue:3", foes: "ogre" };
const FIGHT = ["fight", write("duel.json", SCENARIO), "--fights", "600"];
const rain = write(
  "acid rain.mjs",
  "export function roundEnds(table) { for (const who of table.fighters) table.hurt(who, table.roll(6)); }",
);

describe.concurrent("--module", { timeout: 60_000 }, () => {
  test("gives the same bytes on any workers, from a saved result, and through the library", async () => {
    const [one, two] = await Promise.all(
      ["1", "2"].map((workers) => run(...FIGHT, "--module", rain, "--workers", workers, "--format", "json")),
    );
    expect(two.stdout).toBe(one.stdout);
    const result = JSON.parse(one.stdout);
    expect(result.warnings[0]).toContain("The module acid rain.mjs changed the rules");

    const again = ["fight", write("saved.json", one.stdout), "--fights", "600"];
    const options = { fights: 600, workers: 2, module: pathToFileURL(rain) };
    const script = write(
      "library.mjs",
      `import { fight } from ${JSON.stringify(pathToFileURL(built("index.js")))};
       console.log(JSON.stringify(await fight(${JSON.stringify(SCENARIO)}, ${JSON.stringify(options)})));`,
    );
    const [given, without, library] = await Promise.all([
      run(...again, "--module", rain, "--format", "json"),
      json(...again),
      start([], { script }).done,
    ]);
    expect(given.stdout).toBe(one.stdout);
    expect(without.metrics.healthLost.high).toBeLessThan(result.metrics.healthLost.low);
    expect(JSON.parse(library.stdout)).toEqual(result);
  });

  test("a replay follows it", async () => {
    write("doom.mjs", "export function roundBegins(table) { table.hurt(table.fighters.at(-1), 1000); }");
    const { events } = await json("replay", "duel.json", "--fight", "0", "--module", "doom.mjs");
    expect(events.filter(({ type }) => type === "attack" || type === "end")).toEqual([{ type: "end", outcome: "win" }]);
  });

  test.each([
    ["missing.mjs", undefined, "cannot load the module missing.mjs"],
    ["broken.mjs", "export function (", "cannot load the module broken.mjs"],
    ["throws.mjs", "export function roundEnds() { throw new Error('oops'); }", "in the module's roundEnds: oops"],
  ])("%s is explained in one line", async (name, code, message) => {
    if (code !== undefined) write(name, code);
    const { stderr, ...rest } = await run(...FIGHT, "--module", name, "--workers", "2");
    expect([rest.code, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(message)]]);
  });

  test("a scenario cannot name one", async () => {
    write("named.json", { ...SCENARIO, module: rain });
    expect(await run("fight", "named.json")).toMatchObject({ code: 2, stderr: expect.stringContaining("unknown key 'module'") });
  });
});
