// What happens to the party between two rooms at the table: the fallen come round or die (pp. 46-47), and the rest heal (p. 41).

import { type Dice, sumOfD6 } from "../../sim/dice/dice.ts";
import { COMMON_CONDITIONS } from "../../sim/havenshield/compile/common-conditions.ts";
import { Rulebook } from "../../sim/havenshield/powers/rulebook.ts";
import { isStanding, type Seat, seatsOf, type TableFile, withHealth, withStart } from "../../sim/havenshield/table/seats.ts";
import type { OUT_OF_ACTION_RESULTS } from "../../sim/havenshield/terms/choices.ts";
import { castOf, withNamesFollowed, withoutStaleNames } from "./cast.ts";
import { rosterOf, withPartyCarried, withSpentChanged } from "./journey.ts";
import { patched, unlessEmpty } from "./work.ts";

export type Fate = (typeof OUT_OF_ACTION_RESULTS)[number];

export interface Answered {
  file: TableFile;
  /** What came of it, for the GM. */
  told: string[];
}

function fullHealthOf({ party }: TableFile): number {
  return party.reduce((sum, { health = 0 }) => sum + health, 0);
}

export function healthLeft(file: TableFile): number {
  const characters = seatsOf(file, rosterOf(file)).filter(({ side }) => side === "party");
  return characters.reduce((sum, { health }) => sum + health, 0) / fullHealthOf(file);
}

/** The dead leave the file, so that no later odds roll for them again. The others keep the names that they had. */
function withoutTheDead(file: TableFile, { name, entry = 0 }: Seat): Answered {
  const labels = castOf(file).map(({ label }) => label);
  const relabelled = castOf({ ...file, party: file.party.toSpliced(entry, 1) }).map(({ label }) => label);
  const keepsLabel = (at: number): boolean => at === entry || relabelled[at - Number(at > entry)] === labels[at];
  const named = withNamesFollowed(file, {
    ...file,
    party: file.party.map((each, at) => (keepsLabel(at) ? each : { ...each, name: labels[at] })),
  });
  const { scenario, told } = withoutStaleNames(withNamesFollowed(named, { ...named, party: named.party.toSpliced(entry, 1) }));
  const left = withPartyCarried(file, scenario as TableFile, entry);
  // The plan to turn back counts the dead, and their health as lost.
  const { below, deaths } = file.turnBack ?? {};
  const turnBack = patched(file.turnBack ?? {}, {
    below: below && Math.min(1, (below * fullHealthOf(file)) / Math.max(1, fullHealthOf(left))),
    deaths: deaths && deaths > 1 ? deaths - 1 : undefined,
  });
  const givesUp = deaths === 1 ? ["By its plan, the party now turns back. The odds here are for going on."] : [];
  return {
    file: patched(left, { turnBack: unlessEmpty(turnBack) }),
    told: [`${name} is dead, and leaves the party.`, ...givesUp, ...told],
  };
}

/** For a character who is Out of Action. */
export function withFate(file: TableFile, seat: Seat, fate: Fate): Answered {
  if (fate === "dead") return withoutTheDead(file, seat);
  const risen = withHealth(file, seat, new Rulebook(rosterOf(file)).values.outOfAction.health);
  const ailments = fate === "knocked-out" ? [] : [{ who: seat.name, is: COMMON_CONDITIONS[fate], from: seat.name }];
  return {
    file: withStart(risen, { conditions: [...(risen.start?.conditions ?? []), ...ailments] }),
    told: [`${seat.name} comes round${fate === "knocked-out" ? "" : `, ${fate}`}.`],
  };
}

/** `amount` is what each of those standing regains. */
export function healed(file: TableFile, amount: (seat: Seat, level: number) => number): TableFile {
  const roster = rosterOf(file);
  const cast = castOf(roster as TableFile);
  return seatsOf(file, roster).reduce((changed, seat, slot) => {
    const level = Math.max(1, Math.floor(cast[slot].group?.hd ?? roster.party[slot].level));
    return isStanding(seat) && seat.health < seat.most ? withHealth(changed, seat, seat.health + amount(seat, level)) : changed;
  }, file);
}

/** With no `dice`, the players roll their own healing. */
export function rested(file: TableFile, length: "short" | "long", dice: Dice | undefined): Answered {
  const book = new Rulebook(rosterOf(file));
  const { rests, usage } = book.values;
  const { dice: count, dicePerLevel, healthPerLevel, restoresDaily } = rests[length];
  const gains: string[] = [];
  const mended = healed(file, ({ name }, level) => {
    const [rolled, bonus] = [count + dicePerLevel * level, healthPerLevel * level];
    const amount = dice === undefined ? 0 : sumOfD6(dice, rolled) + bonus;
    gains.push(`${name} ${dice === undefined ? `${rolled}d6${bonus > 0 ? `+${bonus}` : ""}` : amount}`);
    return amount;
  });
  const isDaily = (what: string): boolean =>
    what === "minor-spells" || book.powers.some(({ id, perDay }) => id === what && perDay !== undefined);
  const restocked = withSpentChanged(mended, (what, uses) => {
    if (what === "usage" && length === "long") return usage.longRest === "all" ? 0 : uses - usage.longRest;
    return restoresDaily && isDaily(what) ? 0 : uses;
  });
  const mayRegain =
    length === "short" && usage.shortRestOn !== "never" && Object.values(file.start?.spent ?? {}).some((spent) => spent.usage);
  const told = [
    gains.length > 0 && `${dice === undefined ? "Add this health" : "The rest heals"}: ${gains.join(", ")}.`,
    mayRegain &&
      `Once a day, a caster regains a Usage Point if a d6 shows ${usage.shortRestOn} or more. Change it under the caster's name.`,
  ];
  const conditions = file.start?.conditions?.filter(({ is }) => is.condition !== "shaken" && is.condition !== "winded");
  return { file: withStart(restocked, { conditions }), told: told.filter((words) => words !== false) };
}
