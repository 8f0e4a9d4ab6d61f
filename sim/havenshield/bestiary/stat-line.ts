// A stat block in words.
import type { Monster } from "./monster.ts";

export function hdText(hd: number): string {
  return hd === 0.5 ? "1/2" : String(hd);
}

/** Runs of the same attack, in order. */
function runsOf({ attacks, damage }: Monster): { count: number; name: string; damage: number }[] {
  const runs: { count: number; name: string; damage: number }[] = [];
  for (const [index, name] of attacks.entries()) {
    const last = runs.at(-1);
    if (last?.name === name && last.damage === damage[index]) last.count++;
    else runs.push({ count: 1, name, damage: damage[index] });
  }
  return runs;
}

/** As `2 × 15 (claw), 20 (bite)`. */
export function damageText(monster: Monster): string {
  return (
    runsOf(monster)
      .map(({ count, name, damage }) => `${count > 1 ? `${count} × ` : ""}${damage}${name === "attack" ? "" : ` (${name})`}`)
      .join(", ") || "none"
  );
}

export function moveText(monster: Monster): string {
  const others = (["fly", "swim", "climb", "burrow"] as const).flatMap((way) =>
    monster[way] === undefined ? [] : [`${way} ${monster[way]}`],
  );
  return others.length === 0 ? String(monster.move) : `${monster.move} (${others.join(", ")})`;
}

export function statCells(monster: Monster): [label: string, value: string][] {
  const { health, healthRoll, defense, magDefense = defense } = monster;
  return [
    ["HD", hdText(monster.hd)],
    ["Initiative", String(monster.initiative)],
    ["Health", healthRoll === undefined ? String(health) : `${healthRoll}, mean ${health}`],
    ["Attk", String(monster.attk)],
    ["Dmg", damageText(monster)],
    ["Defense", magDefense === defense ? String(defense) : `${defense} (MAG ${magDefense})`],
    ["AP", String(monster.ap)],
    ["Perception", String(monster.perception)],
    ["Size", monster.size],
    ["Move", moveText(monster)],
    ...(monster.escalationDamage === undefined
      ? []
      : [["Dmg for each escalation", String(monster.escalationDamage)] satisfies [string, string]]),
  ];
}

export function statLine(monster: Monster): string {
  return statCells(monster)
    .map(([label, value]) => `${label} ${value}`)
    .join("; ");
}
