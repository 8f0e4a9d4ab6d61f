import { expect, test } from "vitest";
import { SeededBag } from "../../../../sim/dice/dice.ts";
import { keyOf } from "../../../../sim/dice/seed.ts";
import { BOOK } from "../../../../sim/havenshield/bestiary/book/index.ts";
import { Recorder } from "../../../../sim/havenshield/replay/recorder.ts";
import { playFight } from "../../../../sim/havenshield/rules/round.ts";
import { createFight } from "../../../../sim/havenshield/trials/create-fight.ts";
import { resolve } from "../../../support/battle.ts";

function ending(fight, number) {
  const outcome = playFight(fight, number, null);
  const { uses, damage, drops, healthLost } = fight.counts;
  const people = fight.everyone.slice(0, fight.present).map(({ health, state, dice }) => [health, state, dice.position]);
  const byCause = fight.encounter.compiler.causes.map(({ index }) => [uses[index], damage[index], drops[index]]);
  return JSON.stringify([outcome, fight.round, people, byCause, [...healthLost]]);
}

test("against every monster, the short path ends a fight as the full rules do", () => {
  const party = ["warrior", "warrior", "rogue"].map((id) => ({ class: id, level: 2, luck: 0, items: [], rank: "front" }));
  let plain = 0;
  for (const { id } of BOOK) {
    const { scenario } = resolve({ party, foes: [{ monster: id, count: 2 }] });
    const [short, full] = [undefined, new Recorder()].map((recorder) => createFight(scenario, new SeededBag(keyOf(id)), { recorder }));
    for (let number = 0; number < 12; number++) expect(ending(short, number), id).toBe(ending(full, number));
    expect(full.inPlay.isPlain).toBe(false);
    if (short.inPlay.isPlain) plain++;
  }
  expect(plain).toBeGreaterThan(20);
});
