// An attack as a stat block writes it: "2 claws +30 2d8+6", "greataxe +18/13 1d12+14 17-20/x3".
import { InputError } from "../../../errors.ts";
import { NameIndex } from "../../../names.ts";
import { Amount } from "../amount.ts";
import type { Attack } from "../block.ts";
import { ARMS, WEAPONS, type Weapon } from "../characters/gear.ts";

const MAX_LENGTH = 200;
export const MAX_SWINGS = 12;
const LINE =
  /^(?:(\d+) )?(\p{L}[\p{L}' -]*?) ?([+-] ?\d+(?: ?\/ ?[+-]?\d+)*) (?:melee |ranged )?(\d*d\d+(?: ?[+-] ?\d+)?|\d+)(?:[ /]+(?:crit\.? )?(?:(\d+)(?:-20)?)?[ /]*(?:x(\d))?)?$/u;

const KNOWN = new NameIndex<Weapon>(Object.entries({ ...ARMS, mace: WEAPONS["light-mace"] }));
const NATURAL = new NameIndex(["bite", "claw", "gore", "sting", "talon"].map((name) => [name, { natural: true }]));
const BLUNT = new NameIndex(["fist", "slam", "wing", "tail", "tail slap", "fluke", "kick", "hoof", "hooves"].map((name) => [name, true]));

/** What an attack of this name has unless it says otherwise. */
export function usualFor(name: string): Partial<Attack> {
  const weapon = KNOWN.find(name);
  if (weapon === undefined) return BLUNT.find(name) ? { natural: true, blunt: true } : (NATURAL.find(name) ?? {});
  const { threat, multiplier, blunt, range } = weapon;
  return { threat, multiplier, ...(blunt && { blunt }), ...(range !== undefined && { range, strength: 0 }) };
}

export function parseAttack(text: string): Attack {
  const plain = text
    .slice(0, MAX_LENGTH + 1)
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .replace(/×/g, "x")
    .replace(/[\s(),]+/g, " ")
    .trim();
  const [, count = "1", name, bonuses, damage, threat, multiplier] = (text.length > MAX_LENGTH ? null : LINE.exec(plain)) ?? [];
  if (name === undefined)
    throw new InputError(
      `cannot read the attack '${text.slice(0, 60)}'; write a name, the bonus and the damage, as in "longsword +6/+1 1d8+3 19-20/x2"`,
    );
  const swings = bonuses.replace(/ /g, "").split("/").map(Number);
  if (Number(count) < 1 || Number(count) * swings.length > MAX_SWINGS)
    throw new InputError(`'${text.slice(0, 60)}' must have from 1 to the limit of ${MAX_SWINGS} swings`);
  return {
    name,
    bonus: Array.from({ length: Number(count) }, () => swings).flat(),
    damage: String(new Amount(damage)),
    ...usualFor(name),
    ...(threat !== undefined && { threat: Number(threat) }),
    ...(multiplier !== undefined && { multiplier: Number(multiplier) }),
  };
}

export function attackLine({ name, bonus, damage, threat = 20, multiplier = 2 }: Attack): string {
  const alike = bonus.length > 1 && bonus.every((each) => each === bonus[0]);
  const bonuses = (alike ? [bonus[0]] : bonus).map((each) => `${each < 0 ? "" : "+"}${each}`).join("/");
  const critical = threat === 20 && multiplier === 2 ? "" : ` ${threat === 20 ? "20" : `${threat}-20`}/x${multiplier}`;
  return `${alike ? `${bonus.length} ` : ""}${name} ${bonuses} ${damage}${critical}`;
}
