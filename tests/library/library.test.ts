import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import * as library from "../../library/node.ts";
import { built, SAMPLE, workspace } from "../support/command.ts";

const { bestiary, characters, charts, fight, InputError, replay } = library;
const { json } = workspace();
const SCENARIO = { party: SAMPLE[1], foes: SAMPLE[3] };

test("it exports only what it promises", () => {
  const studies =
    "advise adviseOptions balance baseline campaign check compare compareBestiary compareFlight dice exact handout merge rank scale sensitivity shard suggest sweep tune";
  expect(Object.keys(library).sort()).toEqual(
    `InputError bestiary characters charts fight openLab overrides powers replay ${studies}`.split(" ").sort(),
  );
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

test("variants may be changes, rules or whole scenarios", async () => {
  const variants = [
    "rules.escalation=off",
    { name: "Calm", rules: { escalation: "off" } },
    { set: ["rules.escalation=off"] },
    { ...SCENARIO, rules: { escalation: "off" } },
  ];
  const { differences } = await library.compare(SCENARIO, variants, { fights: 50 });
  expect(differences.map(({ name }) => name)).toEqual(["rules.escalation=off", "Calm", "rules.escalation=off (3)", "variant 4"]);
  expect(differences[0].metrics.escalation.value).toBeLessThan(0);
  for (const { metrics } of differences) expect(metrics).toEqual(differences[0].metrics);
});

test("shards that have been through JSON merge to the whole", async () => {
  const shards = await Promise.all(["2/2", "1/2"].map((part) => library.shard(SCENARIO, part, { fights: 31 })));
  expect(await library.merge(JSON.parse(JSON.stringify(shards)))).toEqual(await fight(SCENARIO, { fights: 31 }));
});

test("a gate takes scenarios by name, and the baseline that it made", async () => {
  const baseline = JSON.parse(JSON.stringify(await library.baseline({ sample: SCENARIO }, { fights: 1000 })));
  const harder = { ...SCENARIO, foes: "9 ogres" };
  expect(await library.check({ sample: harder }, { baseline, fights: 1000 })).toMatchObject({ passed: false, moved: ["sample"] });
});

test("a study's progress only rises, and a signal stops it", async () => {
  const [seen, controller] = [[], new AbortController()];
  const onProgress = (played, expected) => seen.push([played, expected]) === 5 && controller.abort(new Error("enough"));
  await expect(library.sweep(SCENARIO, { vary: ["foes.0.count=1..9"], onProgress, signal: controller.signal })).rejects.toThrow("enough");
  expect(seen.every(([played, expected], index) => played <= expected && played > (seen[index - 1]?.[0] ?? 0))).toBe(true);
});

test.each([
  [() => library.sweep(SCENARIO), "options.vary: is missing"],
  [() => library.sweep(SCENARIO, { vary: "foes.0.count=1..2" }), "options.vary: must be a list"],
  [() => library.tune(SCENARIO, { vary: "foes.0.count=1..2" }), "options.target: is missing"],
  [() => library.compare(SCENARIO, "rules.escalation=off"), "variants: must be a list"],
  [() => library.compare(SCENARIO, [null]), "variants.0: must be text or"],
  [() => fight(SCENARIO, { figths: 10 }), "options.figths: is no option here; did you mean fights?"],
  [() => fight(SCENARIO, { onProgress: true }), "options.onProgress: must be a function"],
  [() => library.rank("montsers"), "did you mean monsters?"],
  [() => library.check("a.yaml"), "scenarios: must be a set of keys"],
  [() => library.merge({}), "shards: must be a list"],
  [() => library.dice({ defense: 9 }), "question.defense: must be a list"],
  [() => charts(replay(SCENARIO, 0)), "only the result of a fight or of a study"],
])("a wrong argument is an InputError that names it: %s", async (call, message) => {
  const error = await Promise.resolve()
    .then(call)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(message);
});

test("the bestiary, characters and rankings of another system", async () => {
  const system = "birthright-skirmish";
  // The book's 23, and seven mounts and companions.
  expect(bestiary({ system })).toHaveLength(23 + 7);
  expect(characters({ class: "magician" }, { system })).toMatchObject([{ class: "magician", level: 1 }]);
  expect(await library.rank("bloodlines", { levels: [2], fights: 2 })).toMatchObject({ system });
});
