// Once the fight is over: furies end, poison bites again, and the dying live or die.
import { ESCAPE, LOSS, WIN } from "../../../fights/outcomes.ts";
import { BERSERK, type Combatant, DEAD, DYING, RAGING, SENSELESS, type Side, STABLE, SWALLOWED } from "./combatant.ts";
import type { Fight } from "./fight.ts";
import { bleed, endFury, giveFirstAid, HEAL_LEVEL, recordHarmSource } from "./injury.ts";
import { cure, poolFor, secondDose } from "./powers.ts";
import { die, fall } from "./states.ts";
import { rollToSurvive } from "./wounds.ts";

/** A character who is still critical after this many hourly survival rolls is taken to live. */
const MOST_HOURS = 100;

function isDown({ state }: Combatant): boolean {
  return state === DYING || state === STABLE || state === SENSELESS || state === SWALLOWED;
}

/** Any cure stops the bleeding, but only Heal mends lethal damage. */
function tend(fight: Fight, helper: Combatant, who: Combatant): void {
  const least = fight.rules.woundPoints ? HEAL_LEVEL : 0;
  const power = helper.kind.cures.find((each) => (each.special.cureLevel ?? 1) >= least && poolFor(fight, helper, each) >= 0);
  if (power !== undefined && helper.side.tactics.powers) cure(fight, helper, who, power);
  else giveFirstAid(fight, helper, who);
}

/** Each round, or under the wound points rule each hour, everyone on their feet tends the one who is nearest to death. */
function tendTheDying(fight: Fight, side: Side, tended: boolean, whoMatters: (who: Combatant) => boolean): void {
  const { woundPoints } = fight.rules;
  const dying = (): Combatant[] => side.members.filter((who) => who.state === DYING && whoMatters(who));
  for (const who of dying()) if (who.kind.regeneration > 0 && !woundPoints) fall(fight, who, STABLE);
  for (let time = 0; time < MOST_HOURS && dying().length > 0; time++) {
    for (const helper of tended ? side.members.filter(({ canAct }) => canAct) : []) {
      const [worst] = dying()
        .filter(({ doomed }) => doomed || !woundPoints)
        .sort((a, b) => a.hp - b.hp);
      if (worst !== undefined) tend(fight, helper, worst);
    }
    for (const who of dying()) {
      if (!woundPoints) bleed(fight, who);
      else if (who.doomed) die(fight, who);
      else rollToSurvive(fight, who);
    }
  }
}

/** The strongest scion among the winners takes each heart. */
function stealBlood(fight: Fight, winners: Side): void {
  const thief = winners.members.filter(({ canAct }) => canAct).sort((a, b) => b.kind.bloodline - a.kind.bloodline)[0];
  for (const who of winners.enemy.members) {
    if (thief === undefined || !isDown(who) || who.kind.bloodline === 0) continue;
    fight.events?.push({ type: "coup-de-grace", who: thief.name, target: who.name });
    fight.credit(thief.kind.cause);
    recordHarmSource(who, thief, thief.kind.cause, true);
    die(fight, who);
  }
}

const everyone = (): boolean => true;
const isScion = ({ kind }: Combatant): boolean => kind.bloodline > 0;

export function aftermath(fight: Fight, outcome: number): void {
  const { party, foes } = fight;
  const beaten = outcome === LOSS || outcome === ESCAPE;
  const winners = outcome === WIN ? party : beaten ? foes : null;
  if (winners?.tactics.bloodtheft) stealBlood(fight, winners);
  for (const who of party.members) {
    if (who.state !== DEAD && (who.fury === RAGING || who.fury === BERSERK)) endFury(fight, who);
    if (isDown(who) && beaten && fight.rules.afterWipe === "die") die(fight, who);
  }
  if (party.dying > 0) tendTheDying(fight, party, !beaten, everyone);
  for (const who of party.members) while (who.doses.length > 0) secondDose(fight, who);
  if (party.dying > 0) tendTheDying(fight, party, !beaten, everyone);
  // Of the foes, only a scion's death changes anything.
  if (foes.dying > 0 && foes.members.some(isScion)) tendTheDying(fight, foes, outcome !== WIN, isScion);
}
