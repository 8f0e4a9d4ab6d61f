import { expect, test } from "vitest";
import { runSweep } from "../../analysis/sweep.ts";
import { runTune } from "../../analysis/tune/tune.ts";
import { runner, subject } from "../support/study.ts";

const changed = (set) => subject({ party: "warrior:3", foes: "ogre" }, [set]);

test.each([
  ["foes.0.count=2", "foes.0.count=1..3"],
  ["Foes[0].Count=2", "foes.*.count=1..3"],
  ["foes.0.health=x2", "foes.0.health=10..12"],
])("--set %s is refused beside --vary %s, which would replace it", async (set, vary) => {
  const message = `--set ${set} has no effect, since --vary`;
  await expect(runSweep(changed(set), runner, { vary: [vary], fights: 5 })).rejects.toThrow(message);
  await expect(runTune(changed(set), runner, { vary, target: "win=50%", fights: 5 })).rejects.toThrow(message);
});

test("a range of factors scales what --set gave", async () => {
  const { scenario } = await runTune(changed("foes.0.health=50"), runner, { vary: "foes.0.health=x2..x2", target: "win=50%", fights: 5 });
  expect(scenario.foes[0].health).toBe(100);
});
