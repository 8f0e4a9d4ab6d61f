import { squash } from "../../names.ts";
import type { Step } from "../encounter/abilities.ts";
import type { Kind } from "../encounter/kind.ts";
import { AIM, type Casting, type Option, TAKES } from "../encounter/option.ts";
import { type Action, type Carried, effectsOf, LIMITS, type Power } from "../powers/power.ts";
import { MAGIC_BLAST, MINOR, MINOR_SPELLS_BY_WORTH } from "../terms/schools.ts";
import { compileAmount } from "../vocabulary/amounts.ts";
import { effectsNamed } from "../vocabulary/effects.ts";
import { bothHold, compileGuard } from "../vocabulary/guards.ts";
import type { Scope } from "../vocabulary/scope.ts";
import type { Casts, Guard } from "../vocabulary/types.ts";
import { compileOption } from "./option.ts";
import { addFiringRule, addTraits } from "./rules.ts";

// Powers into a kind's traits, stocks and options.

/** A rule's `if`. A magic weapon's rules also ask that it be in hand. */
export function guardOf({ compiler, wielded }: Scope, guard: Guard | undefined): Step<boolean> | null {
  const inHand: Step<boolean> | null = wielded === undefined ? null : (_, owner) => owner.hero?.gear.weapon.item === wielded;
  return bothHold(inHand, guard === undefined ? null : compileGuard(compiler, guard));
}

/** Returns its place among the kind's stocks, or −1 if it has no limit. */
function addStock(kind: Kind, power: Power, { count = 1, charges }: Partial<Carried> = {}): number {
  const limit = LIMITS.find((key) => power[key] !== undefined);
  if (limit === undefined) return -1;
  const written = charges ?? power[limit] ?? 0;
  const each = compileAmount(written);
  kind.refillsEachRound ||= limit === "perRound";
  const byLevel = !/[a-z]/i.test(String(written).replace(/level/gi, ""));
  return (
    kind.stocks.push({
      power,
      limit,
      byLevel,
      known: 0,
      knownAt: -1,
      amount: (fight, owner) => count * Math.max(0, each(fight, owner, owner)),
    }) - 1
  );
}

function addOption(scope: Scope, power: Power, action: Action, guard: Step<boolean> | null): Option {
  const { kind } = scope;
  const option = compileOption(scope, power, action, guard);
  kind.reactions |= option.reactions;
  kind.strikesMany ||= option.isEverydayAttack && option.aim === AIM.enemies;
  const { follows } = action;
  const gives = ({ action: { do: effects } }: Option): boolean =>
    effectsNamed("condition", effects).some(({ condition }) => squash(condition) === squash(follows ?? ""));
  const giver = follows === undefined ? undefined : kind.options.findLast((other) => other.power === power && gives(other));
  if (giver !== undefined) giver.follower ??= option;
  kind.options.push(option);
  if (option.mends || option.aim === AIM.fallen) kind.mendingOptions.push(option);
  if (option.reactions !== 0) kind.reactingOptions.push(option);
  if (option.reactions === 0 && !action.between) (option.takes === TAKES.full ? kind.fullOptions : kind.quickOptions).push(option);
  return option;
}

function spellsOf({ compiler: { book }, minorSpells }: Scope, { spells = [], schools = [], known }: Casts): Power[] {
  const wanted = schools.map((name) => book.schoolNamed(name));
  const minor = known === "minor" ? (minorSpells ?? MINOR_SPELLS_BY_WORTH) : [];
  const majors = book.powers.filter(
    ({ kind, school = MINOR }) => kind === "spell" && school !== MINOR && (known === "schools" || wanted.includes(school)),
  );
  return [...[...spells, ...minor].map((name) => book.named("spells", name)), ...majors];
}

export function addSpells(scope: Scope, written: Casts, guard: Step<boolean> | null): void {
  const { compiler, kind } = scope;
  const level = written.level === undefined ? null : compileAmount(written.level);
  kind.hasUsage ||= written.usage ?? false;
  if (kind.block !== null) kind.casterLevel = Math.max(kind.casterLevel, typeof written.level === "number" ? written.level : kind.level);
  for (const [index, spell] of spellsOf(scope, written).entries()) {
    // A Mage's Magic Blast is its ordinary attack.
    if (spell.id === MAGIC_BLAST && (scope.blasts || kind.block !== null)) continue;
    const known = kind.stocks.findIndex(({ power }) => power === spell);
    const major = (spell.school ?? MINOR) !== MINOR;
    const casting: Casting = {
      written,
      usage: written.usage ?? false,
      sure: written.sure ?? false,
      safe: written.safe ?? false,
      addsMag: written.addsMag ?? null,
      ownMinor: written.known === "minor" && (scope.blasts ?? false),
      level,
      major,
      schoolBit: compiler.book.schoolBit(spell.school),
      ownStock: known >= 0 ? known : addStock(kind, spell),
    };
    // A stat block cannot do what needs a character's weapon or form.
    const forCharacters =
      spell.actions.some(({ follows, target }) => follows !== undefined || target === "fallen") ||
      effectsOf(spell).some((effect) => "strike" in effect);
    for (const action of kind.block !== null && forCharacters ? [] : spell.actions) {
      const option = addOption(scope, spell, action, guard);
      option.casting = casting;
      option.school = written.known === "schools" && kind.block === null ? casting.schoolBit : 0;
      option.rank = written.known === "minor" && kind.block === null && scope.minorSpells === undefined ? index + 1 : 0;
      option.cost = written.cost ?? option.cost;
    }
  }
}

/** Gives a character's kind one power, or an item as it is carried. */
export function addPower(base: Scope, power: Power, carried: Partial<Carried> = {}): void {
  const { compiler, kind } = base;
  const stock = addStock(kind, power, carried);
  const scope: Scope = { ...base, cause: compiler.causeOfPower(power), stock, wielded: power.weapon === undefined ? undefined : power.id };
  if (power.weapon !== undefined) kind.wields.push(power.id);
  if (power.luck && stock >= 0) kind.luckStocks.push(stock);
  for (const rule of power.rules) {
    addTraits(scope, rule);
    addFiringRule(scope, rule);
  }
  if (power.holdsSpell && carried.spell !== undefined)
    addSpells(scope, { spells: [carried.spell], level: carried.level, addsMag: true, sure: true, safe: true }, null);
  for (const action of power.actions) addOption(scope, power, action, guardOf(scope, undefined));
}
