import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { baseline, check, compare, dice, fight, openLab, rank, suggest } from "../../library/node.ts";

const scenario = { party: "warrior:3", foes: "goblin" };

async function withOwnWorkers() {
  const lab = openLab({ workers: 1 });
  try {
    await lab.fight(scenario, { workers: 2 });
  } finally {
    lab.close();
  }
}

test.each([
  ["needs --baseline", () => check({ scenario }, { tolerance: 0.1 })],
  ["needs --bestiary", () => check({ scenario }, { waivers: { a: "b" } })],
  ["--strict is for a check", () => baseline({ scenario }, { strict: true })],
  ["options.hd: its min is above its max", () => rank("monsters", { hd: { min: 5, max: 3 } })],
  ["options.setting.foes: has no effect", () => rank("monsters", { setting: scenario })],
  ["setting.foes: has no effect", () => dice({}, { foes: "ogre" })],
  ["at least one shape", () => suggest(scenario, { shapes: [] })],
  ["variants.0.rules: does not go with 'set'", () => compare(scenario, [{ set: ["foes.0.count=2"], rules: { escalation: "off" } }])],
  ["options.threads: is no option", () => openLab({ threads: 2 })],
  ["give this to openLab", withOwnWorkers],
])("%s", (message, call) => expect((async () => call())()).rejects.toThrow(message));

test.each(["duel", "birthright/border-battle", "birthright/barony", "birthright/spider-hunt"])(
  "%s refuses a backward range",
  async (name) => {
    const text = readFileSync(`examples/${name}.yaml`, "utf8").replace(/^expect:.*\n( .*\n)*/m, "");
    const metric = name.endsWith("barony") ? "treasury" : "rounds";
    await expect(fight(`${text}expect: { ${metric}: { min: 3, max: 2 } }`)).rejects.toThrow(`expect.${metric}: its min is above its max`);
  },
);

test("a saved result with a backward range still opens", async () => {
  const saved = await fight(scenario, { fights: 5 });
  const again = await fight({ ...saved, scenario: { ...saved.scenario, expect: { win: { min: 0.9, max: 0.1 } } } }, { fights: 5 });
  expect(again.warnings.join()).toContain("its min is above its max");
});
