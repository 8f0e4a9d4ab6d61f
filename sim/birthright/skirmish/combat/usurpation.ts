// What becomes of a bloodline when its scion dies by violence, p. 21.
import { modifier, SAVE } from "../block.ts";
import { passes, saveMargin } from "./checks.ts";
import { AWAY, type Combatant, DEAD } from "./combatant.ts";
import type { Fight } from "./fight.ts";

/** The Regency Points in one point of Bloodline. */
const ESSENCE = 8;

/**
 * Shares the points equally among scions of these strengths, each up to twice its own, with the excess going to those who have room.
 * The one at `first`, if any, is served before the rest. A share below a scion's strength is absorbed and wasted.
 */
export function shareOut(released: number, strengths: readonly number[], first = -1): { gains: number[]; left: number } {
  const shares = strengths.map(() => 0);
  const turns = [...strengths.keys()].sort((a, b) => Number(b === first) - Number(a === first) || strengths[a] - strengths[b]);
  let left = released;
  for (const [place, index] of turns.entries()) {
    shares[index] = Math.min(2 * strengths[index], index === first ? left : left / (turns.length - place));
    left -= shares[index];
  }
  return { gains: shares.map((share, index) => (share < strengths[index] ? 0 : Math.floor(share))), left: Math.floor(left) };
}

/** The Bloodline score that an unblooded host gains by a check this far above the DC. */
export function scoreAbsorbed(margin: number, left: number): number {
  return margin < 0 ? 0 : Math.min(1 + margin, Math.floor(left / ESSENCE));
}

/** An opposed check, in which the scion has +10 against any derivation but Azrai's. */
export function keepsDerivation(fight: Fight, scion: Combatant, victim: Combatant): boolean {
  const against = victim.dice.die(20) + modifier(victim.kind.bloodline);
  return passes(fight, scion, "bloodline", modifier(scion.kind.bloodline) + (victim.derivation === "azrai" ? 0 : 10), against);
}

/** Returns how many of the points an unblooded host takes. */
function awakenBloodline(fight: Fight, host: Combatant, { derivation = "azrai", kind }: Combatant, points: number): number {
  if (!fight.rules.newBloodlines || points < ESSENCE || host.kind.bloodline > 0 || host.blooded) return 0;
  const bonus = host.saves[SAVE.fort] + modifier(kind.bloodline) + (derivation === "azrai" ? 5 : 0);
  const score = scoreAbsorbed(saveMargin(fight, host, SAVE.fort, 20, bonus), points);
  host.blooded = score > 0;
  if (host.blooded) fight.events?.push({ type: "blooded", who: host.name, derivation, score });
  return ESSENCE * score;
}

/** The burst reaches at least 64 feet, and so everyone who has not left the fight. */
export function usurp(fight: Fight, victim: Combatant): void {
  const { derivation = "azrai", kind } = victim;
  const near = [...fight.party.members, ...fight.foes.members].filter(({ state }) => state !== DEAD && state !== AWAY);
  const scions = near.filter((who) => who.kind.bloodline > 0);
  const strengths = scions.map((who) => who.kind.bloodline * (fight.rules.usurpationScale === "double" ? 2 : 1));
  const released = ESSENCE * kind.bloodline;
  fight.events?.push({ type: "release", who: victim.name, points: released });
  const thief = victim.bloodtheft ? near.find((who) => who === victim.slayer) : undefined;
  const taken = thief === undefined ? 0 : awakenBloodline(fight, thief, victim, released);
  let { gains, left } = shareOut(released - taken, strengths, scions.indexOf(thief as Combatant));
  for (const [index, scion] of scions.entries()) {
    scion.regency += gains[index];
    fight.events?.push({ type: "regency", who: scion.name, points: gains[index] });
    if (gains[index] < 2 * strengths[index] || scion.derivation === derivation || keepsDerivation(fight, scion, victim)) continue;
    scion.derivation = derivation;
    scion.converted = derivation !== scion.kind.block.derivation;
    fight.events?.push({ type: "converted", who: scion.name, derivation, score: scion.kind.bloodline });
  }
  for (const host of near) if (host !== thief) left -= awakenBloodline(fight, host, victim, left);
}
