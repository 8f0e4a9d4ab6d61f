// What a stat block says that could have no effect.
import type { InputError, Path } from "../../../errors.ts";
import { faultsAt } from "../../common.ts";
import { type Affliction, type Block, ENERGIES, type Special } from "../block.ts";
import { lacksTrigger } from "./traits.ts";

const ON_A_HIT: readonly Special["when"][] = ["hit", "critical", "sneak-attack"];
const FOR_GOOD: readonly (Affliction | undefined)[] = ["dead", "petrified", "swallowed"];
/** Only weapons bring these, and a weapon allows no save and meets no resistance. */
const OF_WEAPONS = ["arrows", "criticals"];

function roundsFault({ condition, rounds }: Pick<Special, "condition" | "rounds">): string | false {
  if (rounds === undefined) return false;
  if (condition === undefined) return "is how long a 'condition' lasts; add one, or for the time between uses write 'recharge'";
  return FOR_GOOD.includes(condition) && `does nothing, since being ${condition} does not wear off; remove it`;
}

function inSpecial(special: Special, block: Block, at: Path): InputError[] {
  const { name, when, heal, damage, targets, shares = name, tags = [], lesser = [] } = special;
  const unused = (keys: readonly (keyof Special)[], applies: boolean, message: string): InputError[] =>
    faultsAt(at, Object.fromEntries(keys.map((key) => [key, applies && Boolean(special[key]) && message])));
  const lender = block.specials.find((other) => other.name === shares)?.shares ?? shares;
  const isEnergy = damage !== undefined && ENERGIES.some((energy) => tags.includes(energy));
  const needed = when === "wrath" ? "the blood ability divine wrath" : "'sneakAttack'";
  return [
    ...unused(["with"], !ON_A_HIT.includes(when), "names the attack that sets it off, so it needs 'when: hit' or 'when: critical'"),
    ...unused(["heal"], when !== "action" && when !== "full-round", "is always an action that cures one ally; remove 'when'"),
    ...unused(
      ["save", "lesser", "hitDice", "maxHd", "only", "catchesAllies", ...(targets === "1" ? [] : (["targets"] as const))],
      heal !== undefined,
      "does nothing on a cure, which always works on one ally; remove it",
    ),
    ...unused(["cureLevel"], heal === undefined, "is the level of a cure; add 'heal', or remove it"),
    ...unused(["closeDc"], special.dc === undefined, "adds to a 'dc'; add that and a 'save'"),
    ...unused(["energyShare"], !isEnergy, "needs 'damage', and an energy such as fire among its 'tags'"),
    ...unused(
      ["onSave"],
      damage === undefined && ["half", "full"].includes(special.onSave ?? ""),
      "is a share of 'damage'; add that, or remove it",
    ),
    ...unused(
      ["uses", "recharge", "shares", ...(targets === "1" ? [] : (["targets"] as const))],
      when === "touched",
      "does nothing on what befalls each one who touches it; remove it",
    ),
    ...unused(["recharge"], when === "presence", "does nothing on a presence, which works once; remove it, or write 'when: action'"),
    ...unused(["hitDice", "catchesAllies"], targets === undefined, "is for an area; add 'targets', the most that it catches"),
    ...unused(["uses"], shares !== name, `does nothing, since it draws on the uses of ${shares}; give them there`),
    ...unused(["shares"], lender !== shares, `${shares} has no uses of its own; write ${lender}`),
    ...faultsAt(at, {
      rounds: roundsFault(special),
      when:
        (lacksTrigger(block, special) && `never comes, since ${block.name} lacks ${needed}; add that, or change 'when'`) ||
        (when === "presence" && special.range === undefined && "a presence needs a 'range' in feet to reach anyone"),
    }),
    ...lesser.flatMap((each, index) =>
      faultsAt([...at, "lesser", index], {
        rounds: roundsFault(each),
        maxHd: lesser.slice(0, index).some(({ maxHd }) => maxHd >= each.maxHd) && "is covered by an earlier entry; list the lowest first",
      }),
    ),
  ];
}

export function ineffectiveInBlock(block: Block, at: Path): InputError[] {
  const { specials, melee, twoWeapons = 0, vulnerable = [], sr = {}, saveBonus = {} } = block;
  const ofWeapons = (dangers: readonly string[]): string | false => {
    const found = dangers.find((danger) => OF_WEAPONS.includes(danger));
    return found !== undefined && `does nothing against ${found}, which only 'immune' takes; remove it`;
  };
  return [
    ...specials.flatMap((special, index) => inSpecial(special, block, [...at, "specials", index])),
    ...melee.flatMap(({ closeDamage }, index) =>
      faultsAt([...at, "melee", index], { closeDamage: Boolean(closeDamage) && "is for a ranged attack; add it to 'damage'" }),
    ),
    ...faultsAt(at, {
      twoWeapons:
        twoWeapons > 0 && melee.flatMap(({ bonus }) => bonus).length === 1 && "needs a second attack in 'melee'; add one, or write 0",
      derivation: block.derivation !== undefined && block.bloodline === undefined && "needs a 'bloodline' score too",
      vulnerable: ofWeapons(vulnerable),
      sr: ofWeapons(Object.keys(sr)),
      saveBonus: ofWeapons(Object.keys(saveBonus)),
    }),
  ];
}
