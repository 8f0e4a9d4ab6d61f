import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import * as library from "../../library/node.ts";
import { built, SAMPLE, workspace } from "../support/command.ts";

const { bestiary, characters, charts, fight, InputError, replay } = library;
const { json } = workspace();
const SCENARIO = { party: SAMPLE[1], foes: SAMPLE[3] };

test("it exports only what it promises", () => {
  expect(Object.keys(library).sort()).toEqual(["InputError", "bestiary", "characters", "charts", "fight", "powers", "replay"]);
});

test("a script that imports the package gets the command's result on workers, and then ends", async () => {
  const script = `import { fight } from "havenlab";
    console.log(JSON.stringify(await fight(${JSON.stringify(SCENARIO)}, { fights: 300, seed: 7, workers: 2 })));`;
  const printed = execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: built(".."), timeout: 50_000 });
  expect(JSON.parse(printed)).toEqual(await json("fight", ...SAMPLE, "--fights", "300", "--seed", "7"));
});

test("YAML text and plain data are the same scenario", async () => {
  const text = `party: ${SCENARIO.party}\nfoes: ${SCENARIO.foes}`;
  expect(await fight(text, { fights: 20 })).toEqual(await fight(SCENARIO, { fights: 20 }));
});

test("a saved result replays with its own seed, and charts as the live one does", async () => {
  const result = await fight(SCENARIO, { fights: 20, seed: "mine" });
  const saved = JSON.parse(JSON.stringify(result));
  expect(replay(saved, 3)).toEqual(replay(SCENARIO, 3, { seed: "mine" }));
  expect(Object.keys(charts(saved))).toContain("rounds-to-kill");
  expect(charts(saved)).toEqual(charts(result));
});

test("a saved result runs again to the same bytes", async () => {
  const result = await fight(SCENARIO, { fights: 5 });
  expect(JSON.stringify(await fight(result, { fights: 5 }))).toBe(JSON.stringify(result));
});

test("rolled characters are a party", async () => {
  const party = characters({ class: "warrior", level: 2 }, { count: 2 });
  const { scenario } = await fight({ party, foes: [{ monster: bestiary()[0].id }] }, { fights: 5 });
  expect(scenario.party.map(({ health }) => health)).toEqual(party.map(({ health }) => health));
});

test.each([
  [{ ...SCENARIO, foes: "gobiln" }, {}, "did you mean goblin?"],
  [null, {}, "is empty"],
  [SCENARIO, { fights: 0 }, "number of fights"],
  [SCENARIO, { workers: 1.5 }, "number of workers"],
  [SCENARIO, { fights: 10, precision: 0.01 }, "not both"],
])("bad input rejects with an InputError: %j %j", async (scenario, options, message) => {
  const error = await fight(scenario, options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});
