// `start`, with its names looked up.

import type { z } from "zod";
import { InputError, under } from "../../errors.ts";
import { hint, kebab, listed, NameIndex, squash, suggestionFor } from "../../names.ts";
import { wholeHazard } from "../bestiary/hazards.ts";
import type { Listed } from "../characters/labels.ts";
import { everyoneIn, isAwaited } from "../characters/labels.ts";
import { COMMON_CONDITIONS } from "../compile/common-conditions.ts";
import { EscalationRules } from "../encounter/house-rules.ts";
import { effectsOf, LIMITS, POWER_LISTS } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario, Start } from "../scenario.ts";
import type { startSchema } from "../schema/start.ts";
import { type Effect, flatten } from "../vocabulary/effects.ts";
import type { ConditionEffect } from "../vocabulary/types.ts";
import { abilitiesOf } from "../vocabulary/walk.ts";
import { lookUp } from "./plot.ts";

function findOne(members: readonly Listed[], name: string): Listed {
  const found = lookUp(members, name);
  if (found.length > 1) throw new InputError(`there are ${found.length} of '${name}'; say which, as in ${found[0].label}`);
  return found[0];
}

function conditionsIn(effects: readonly Effect[]): ConditionEffect[] {
  return effects.filter((effect) => "condition" in effect);
}

/** By name: one that a creature in the fight gives, then a common one, then a spell's, an item's or a power's. */
function conditionNamed(
  name: string,
  givers: readonly Listed[],
  book: Rulebook,
): { is: ConditionEffect; from?: string; byLevel?: boolean } {
  const offers: ReturnType<typeof conditionNamed>[] = [
    ...givers.flatMap(({ label, group: block }) =>
      conditionsIn((block === undefined ? [] : abilitiesOf(block)).flatMap(({ rules }) => rules.flatMap((rule) => flatten(rule.do)))).map(
        (is) => ({ is, from: label }),
      ),
    ),
    ...Object.values<ConditionEffect>(COMMON_CONDITIONS).map((is) => ({ is })),
    ...book.powers.flatMap((power) =>
      conditionsIn(effectsOf(power)).map((is) => ({ is, byLevel: power.kind === "spell" && /\b(level|mag)\b/.test(JSON.stringify(is)) })),
    ),
  ];
  const found = offers.find(({ is }) => squash(is.condition) === squash(name));
  if (found !== undefined) return found;
  throw new InputError(
    `no condition '${name}' in this fight; ${hint(name, [...new Set(offers.map(({ is }) => is.condition))], "write it out, as { condition: dazed, disadvantage: all }")}`,
  );
}

function spentId(name: string, { group: block }: Listed, book: Rulebook): string {
  const power = POWER_LISTS.map((key) => book.find(key, name)).find(
    (each) => each !== undefined && LIMITS.some((limit) => each[limit] !== undefined),
  );
  const own = (block === undefined ? [] : abilitiesOf(block))
    .filter(({ rules }) => rules.some(({ uses }) => uses !== undefined))
    .map((ability) => kebab(ability.name));
  const known = [...(block === undefined ? SPENT_KEYS : ["usage"]), ...own];
  const id =
    new NameIndex(known.flatMap((each) => [[each, each] as const, [`${each} points`, each] as const])).find(name) ??
    (block === undefined || power?.kind === "spell" ? power?.id : undefined);
  if (id !== undefined) return id;
  throw new InputError(
    `'${name}' is nothing of theirs that runs out; ${hint(name, [...known, ...book.powers.map(suggestionFor)], `use ${listed(known, "or")}, or a limited power's or item's name`)}`,
    [name],
  );
}

function resolveOrder(written: readonly string[], members: readonly Listed[], down: readonly string[]): string[] {
  const order = written.flatMap((name, index) => under([index], () => lookUp(members, name).map(({ label }) => label)));
  const twice = order.find((label, index) => order.indexOf(label) < index);
  const absent = members.map(({ label }) => label).filter((label) => !order.includes(label));
  const comesLate = (label: string): boolean => members.some((each) => each.label === label && each.group?.arrives !== undefined);
  const missing = absent.filter((label) => !down.includes(label) && !comesLate(label));
  if (twice !== undefined) throw new InputError(`has ${twice} twice`);
  if (missing.length > 0) throw new InputError(`leaves out ${listed(missing)}; list everyone who is standing`);
  return [...order, ...absent];
}

function resolveHealth(name: string, left: number, members: readonly Listed[]): [string, number] {
  const { label, group: block } = findOne(members, name);
  if (block === undefined) throw new InputError("is a character; give its entry a 'currentHealth'");
  if (left > block.health) throw new InputError(`is above the maximum 'health' of ${block.health}`);
  return [label, left];
}

/** A wave goes by the label of its first member. */
function wavesNamed(name: string, members: readonly Listed[]): string[] {
  const groups = new Set(lookUp(members, name).flatMap(({ group }) => (group?.arrives === undefined ? [] : [group])));
  if (groups.size === 0) throw new InputError("is there from the start; only an entry with 'arrives' comes late");
  return [...groups].map((group) => members.find((member) => member.group === group)?.label ?? "");
}

function hazardNamed(name: string, { hazards = [] }: HavenshieldScenario): string {
  const known = hazards.map((hazard) => wholeHazard(hazard, true).name);
  const found = known.find((each) => squash(each) === squash(name));
  if (found === undefined) throw new InputError(`no hazard '${name}'; ${known.length === 0 ? "this fight has none" : hint(name, known)}`);
  return found;
}

function refuseChangesToTheAwaited(start: Start, members: readonly Listed[]): void {
  const { down = [], health = {}, conditions = [], spent = {} } = start;
  const touched = [...down, ...Object.keys(health), ...conditions.map(({ who }) => who), ...Object.keys(spent)];
  const awaited = members.find((member) => touched.includes(member.label) && isAwaited(member, members, start));
  if (awaited !== undefined)
    throw new InputError(`${awaited.label} has not come yet, so nothing can have happened to it; if it has, give its round in 'arrivals'`);
}

export function resolveStart(written: z.output<typeof startSchema>, scenario: HavenshieldScenario, book: Rulebook): Start {
  const members = everyoneIn(scenario);
  const { order, next, down: fallen = [], health, conditions, spent, arrivals, harmless, ...numbers } = written;
  const down = [...new Set(fallen.map((name, index) => under(["down", index], () => findOne(members, name).label)))];
  const start: Start = { ...numbers, ...(down.length === 0 ? {} : { down }) };
  const rolled = members.find(({ group }) => typeof group?.count === "string");
  if (rolled !== undefined)
    throw new InputError(`needs to know how many there are of ${rolled.family}; give the number in place of ${rolled.group?.count}`);
  for (const foe of [false, true]) {
    const side = members.filter((member) => (member.side === "foes") === foe);
    if (side.length > 0 && side.every(({ label }) => down.includes(label)))
      throw new InputError("leaves one side with nobody standing, so the fight is over", ["down"]);
  }
  if (arrivals !== undefined)
    start.arrivals = Object.fromEntries(
      Object.entries(arrivals).flatMap(([name, round]) =>
        under(["arrivals", name], () => wavesNamed(name, members).map((label) => [label, round])),
      ),
    );
  if (harmless !== undefined) start.harmless = harmless.map((name, index) => under(["harmless", index], () => hazardNamed(name, scenario)));
  if ((numbers.escalation ?? 0) > new EscalationRules(scenario.overrides?.escalation).cap)
    throw new InputError("is above the escalation's cap", ["escalation"]);
  if (next !== undefined && order === undefined) throw new InputError("needs 'order' too", ["next"]);
  if (order !== undefined) start.order = under(["order"], () => resolveOrder(order, members, down));
  if (next !== undefined) start.next = under(["next"], () => findOne(members, next).label);
  if (health !== undefined)
    start.health = Object.fromEntries(
      Object.entries(health).map(([name, left]) => under(["health", name], () => resolveHealth(name, left, members))),
    );

  const standing = members.filter(({ label }) => !down.includes(label));
  const resolved = conditions?.map(({ who, is, from, rounds }, index) =>
    under(["conditions", index], () => {
      const source = from === undefined ? undefined : under(["from"], () => findOne(members, from));
      const found =
        typeof is === "string"
          ? under(["is"], () => conditionNamed(is, source === undefined ? [...standing, ...members] : [source], book))
          : { is };
      if (found.byLevel && source === undefined) throw new InputError("depends on its caster; add 'from'");
      const bearer = under(["who"], () => findOne(members, who).label);
      return { who: bearer, is: found.is, from: source?.label ?? found.from ?? bearer, ...(rounds === undefined ? {} : { rounds }) };
    }),
  );
  if (resolved !== undefined) start.conditions = resolved;
  if (spent !== undefined) {
    const entries = Object.entries(spent).map(([name, all]) =>
      under(["spent", name], () => {
        const member = findOne(members, name);
        return [member.label, Object.fromEntries(Object.entries(all).map(([what, uses]) => [spentId(what, member, book), uses]))];
      }),
    );
    start.spent = Object.fromEntries(entries);
  }
  refuseChangesToTheAwaited(start, members);
  return start;
}

export const SPENT_KEYS = ["usage", "luck", "health-surge", "minor-spells"] as const;
