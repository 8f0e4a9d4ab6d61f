// Which blood abilities a scion may have, and which a generated one takes.
import { InputError } from "../../../errors.ts";
import { listed, titleCase } from "../../../names.ts";
import type { Derivation } from "../block.ts";
import type { Pick } from "../characters/choices.ts";
import { abilityName, BLOOD_ABILITIES, type Blood, fights, splitAbility } from "./abilities.ts";
import { abilitySlots, RANKS, type Rank } from "./strength.ts";

export function allows(derivation: Derivation, ability: string): boolean {
  const [id, rank] = splitAbility(ability);
  return BLOOD_ABILITIES[id].ranks[rank]?.includes(derivation) ?? false;
}

/** Throws unless a scion of this score can have them all. A greater slot may hold a lesser ability (p. 15). */
export function checkAbilities(abilities: readonly string[], score: number): void {
  const ids = abilities.map((ability) => splitAbility(ability)[0]);
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (twice !== undefined) throw new InputError(`has ${titleCase(twice)} twice; keep the greater`);
  if (ids.includes("major-regeneration") && !ids.includes("regeneration"))
    throw new InputError("Major Regeneration needs Regeneration too (p. 19)");
  const slots = abilitySlots(score);
  const wanted = abilities
    .filter((ability) => splitAbility(ability)[0] !== "bloodmark" || score < 14)
    .map((ability) => RANKS.indexOf(splitAbility(ability)[1]))
    .sort((a, b) => b - a);
  if (wanted.some((rank, index) => rank > RANKS.indexOf(slots[index])))
    throw new InputError(
      `a bloodline of ${score} has ${slots.length === 0 ? "no abilities" : `room for ${listed(slots)}`} (p. 14), and so not ${listed(abilities.map(abilityName))}`,
    );
}

const fighting = new Map<string, (readonly [id: string, ability: string])[]>();

/** Remembered, since a scion is generated for every fight. */
function fightingAbilities(blood: Blood, level: number, rank: Rank): readonly (readonly [id: string, ability: string])[] {
  const key = `${blood.derivation} ${blood.score} ${level} ${rank}`;
  const known =
    fighting.get(key) ??
    Object.keys(BLOOD_ABILITIES)
      .map((id) => [id, `${id}:${rank}`] as const)
      .filter(([, ability]) => allows(blood.derivation, ability) && fights(ability, blood, level));
  fighting.set(key, known);
  return known;
}

/** At random among those that bear on a fight, each of the greatest rank that has any left. */
export function chooseAbilities(blood: Blood, level: number, pick: Pick): string[] {
  const taken = new Map<string, string>();
  const slots = abilitySlots(blood.score);
  for (let slot = slots.shift(); slot !== undefined; slot = slots.shift()) {
    for (let rank = RANKS.indexOf(slot); rank >= 0; rank--) {
      const open = fightingAbilities(blood, level, RANKS[rank]).filter(
        ([id]) => !taken.has(id) && (id !== "major-regeneration" || slots[0] === "great"),
      );
      if (open.length === 0) continue;
      const [id, ability] = pick(open);
      taken.set(id, ability);
      if (id === "major-regeneration") taken.set("regeneration", `regeneration:${slots.shift()}`);
      break;
    }
  }
  return [...taken.values()];
}
