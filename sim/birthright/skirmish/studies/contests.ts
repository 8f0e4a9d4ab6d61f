// What `rank classes` and its kin set against what.
import { joining } from "../../../contests.ts";
import type { Contest } from "../../../studies.ts";
import { CLASS_IDS } from "../characters/classes.ts";
import { WEAPONS } from "../characters/gear.ts";
import { RACE_IDS } from "../characters/races.ts";
import type { WrittenGroup } from "../schema.ts";

/** From each level on. None has damage reduction, which would decide a contest by itself. */
const STANDARD_FOES: readonly (readonly [level: number, ids: string[]])[] = [
  [1, ["hobgoblin", "orog", "varsk"]],
  [4, ["orog", "varsk", "kalilah-bint-daouda"]],
  [8, ["varsk", "tieskar-graecher", "nadia-vasily"]],
  [13, ["tieskar-graecher", "nadia-vasily", "forest-giant"]],
  [17, ["aeric-boeruine", "the-wizard", "ice-giant"]],
];

const FIGHTER: WrittenGroup = { class: "fighter" };
const KNIGHT: WrittenGroup = { ...FIGHTER, style: "shield", mount: { monster: "heavy-warhorse" } };
const BLOODLINES = [8, 10, 12, 14, 16, 17, 18, 22, 26, 39];

const KHINASI: WrittenGroup = { ...FIGHTER, race: "khinasi" };
const SWORDSMAN: WrittenGroup = { ...FIGHTER, race: "human", weapon: "longsword" };

export const standardFoes = (level: number): string[] => STANDARD_FOES.findLast(([from]) => from <= level)?.[1] ?? [];

export const CONTESTS: Readonly<Record<string, (companions: readonly object[]) => Omit<Contest, "foes">>> = {
  classes: joining(
    "One of the class joins the party, and is set against an empty place. A knight is a fighter on a heavy warhorse, and a druid brings its animal.",
    FIGHTER,
    [...CLASS_IDS.map((id) => [id, { class: id }] as const), ["knight", KNIGHT]],
  ),
  races: joining(
    "A fighter of the race joins the party, and is set against a Khinasi, whose culture adds nothing in a skirmish.",
    KHINASI,
    RACE_IDS.map((race) => [race, { ...FIGHTER, race }, KHINASI]),
  ),
  weapons: joining(
    "A human fighter with the weapon, unenchanted, and a shield if it leaves a hand free, joins the party, and is set against one with a longsword.",
    SWORDSMAN,
    Object.keys(WEAPONS).map((weapon) => [weapon, { ...SWORDSMAN, weapon }, SWORDSMAN]),
  ),
  bloodlines: joining(
    "A fighter with the Bloodline score joins the party, and is set against an unblooded one, who has the points, a feat and any level to spend elsewhere. Blood abilities are drawn from those that fight.",
    FIGHTER,
    BLOODLINES.map((bloodline) => [`bloodline-${bloodline}`, { ...FIGHTER, bloodline }, FIGHTER]),
    2,
  ),
};
