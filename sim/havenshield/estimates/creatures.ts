// What it is worth to have more creatures in the fight.
import { PLAIN } from "../../dice/pair.ts";
import type { Kind } from "../encounter/kind.ts";
import { shareLeftBy } from "../rules/traits.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { Side } from "../state/side.ts";
import { HARM } from "../terms/tags.ts";
import { chanceOf, chanceToLand, damageOfRoutine, expectedDamage } from "./blows.ts";
import type { Outlook } from "./outlook.ts";
import { LEAST_STRIKING, type Strength } from "./strength.ts";

/** What spells are taken to make of a creature's damage. */
const WITH_SPELLS = 1.5;
/** What a blow drawn by the last one standing is worth against one never struck, since it only makes the fight longer. */
const BLOWS_DRAWN = 0.8;
// Found by play: what its Crits and abilities make of its damage; what the blows that it keeps from friends count for,
// since it also keeps its summoner casting; and the share that counts of the harm that it could do once they have fallen.
const WITH_CRITS = 1.2;
const COVER = 1.4;
const LAST_STAND = 0.6;
// Also found by play: the share of its cover that is lost against harm to several at once, and how much its poor saves count against it.
const COVER_LOST_TO_AREAS = 0.3;
const WORSE_SAVES = 2.5;

/** What one of this kind would lose in a round if all of `enemies` attacked it. */
function strainOn(fight: Fight, kind: Kind, enemies: Strength, like: Combatant): number {
  let strain = 0;
  for (let index = 0; index < enemies.groupCount; index++) {
    const { first: who, size } = enemies.groups[index];
    const { attacks, escalationDamage } = who.kind;
    const dealt =
      attacks.length === 0
        ? expectedDamage(fight, who, like, 0, 0, PLAIN)
        : damageOfRoutine(attacks, (fight.escalation.step + 0.5) * escalationDamage - kind.ap, null, 0) *
          chanceOf(kind.defense - attacks[0].attk + 7, PLAIN);
    const tags = (attacks[0]?.tags ?? HARM.weapon) | who.kind.nature;
    strain += size * (dealt * shareLeftBy(kind.resists, tags) + who.memory.menace);
  }
  return Math.max(1, strain);
}

/** A caster's spells take the place of its attacks. */
function harmToSeveral({ kind, memory }: Combatant): number {
  if (!kind.strikesMany || memory.menace <= 0) return 0;
  return kind.hasPowers ? memory.output : memory.menace;
}

/** How much of a newcomer's cover is left against this side. Only harm that falls on one at a time is drawn away from the others. */
function coverLeftAgainst(enemies: Strength): number {
  return Math.max(0, 1 - (COVER_LOST_TO_AREAS * enemies.total(harmToSeveral)) / enemies.output);
}

/** The share of a side's harm that comes of enslaving its enemies. A creature saves against that far worse than a character does. */
function shareEnslaving(enemies: Strength): number {
  return Math.min(1, enemies.total(({ kind, memory }) => (kind.enslaves ? memory.menace : 0)) / enemies.output);
}

/** The share of the enemies' blows that so many newcomers to the front rank would draw. */
function shareDrawn(number: number, { count, inBack }: Side, enemies: Strength): number {
  const front = count - inBack + number;
  const open = enemies.opennessOf(front);
  return number * (open / (count + number) + (1 - open) / front);
}

/** What so many more in the front rank spare the rest of our side in a round. They also keep enemies from the back rank. */
function worthOfCover(outlook: Outlook, number: number, { standing, count, inBack }: Side): number {
  const front = count - inBack + number;
  const open = outlook.theirs.opennessOf(front);
  let worth = 0;
  for (let index = 0; index < count; index++) {
    const who = standing[index];
    const share = open / (count + number) + (who.back ? 0 : (1 - open) / front);
    worth += (outlook.shareOfBlows(who) - share) * who.memory.strain * who.memory.healthWorth;
  }
  return worth;
}

/** They act from the next round, and draw their share of the blows. Negative if `side` is the enemy's. */
export function worthOfCreatures(fight: Fight, kind: Kind, number: number, side: Side, summoner: Combatant): number {
  const { outlook } = fight.policy;
  const areFriends = side === outlook.side;
  const own = areFriends ? outlook.ours : outlook.theirs;
  const enemies = areFriends ? outlook.theirs : outlook.ours;
  const target = enemies.mainstay;
  if (target === null || own.mainstay === null || number <= 0) return 0;
  const { attacks } = kind;
  const damage = damageOfRoutine(attacks, (fight.escalation.step + 0.5) * kind.escalationDamage, target, kind.nature);
  const chance = damage === 0 ? 0 : chanceToLand(null, attacks[0].attk, target, PLAIN);
  const output =
    ((kind.hasPowers ? WITH_SPELLS : 1) * number * Math.min(damage, attacks.length * target.maxHealth) * chance * own.output) /
    target.memory.strain;
  const strain = strainOn(fight, kind, enemies, own.mainstay);
  const endurance = (number * (kind.health + strain / (2 * Math.max(1, side.enemy.count)))) / strain;
  if (!areFriends) {
    const share = output / own.output;
    // They are killed first, or left until last.
    const cost = Math.min(endurance * (1 + share), share * (outlook.length + endurance));
    return -enemies.output * Math.max(LEAST_STRIKING * endurance, cost);
  }
  const drawn = shareDrawn(number, side, enemies);
  const active = Math.min(outlook.span(summoner, outlook.length), endurance / drawn);
  // One that outlasts the rest of its side then draws every blow.
  const alone = Math.min(endurance - active * drawn, 0.5 * Math.max(0, active * (1 - drawn) - own.endurance));
  const spared = COVER * active * worthOfCover(outlook, number, side) + BLOWS_DRAWN * alone * own.output * outlook.pressure;
  // What it has left then goes into finishing a fight that the others have lost.
  const lastStand = LAST_STAND * Math.min(1, outlook.danger) * Math.min((endurance - active * drawn) * output, enemies.health);
  const worth = WITH_CRITS * output * Math.max(0, active - 0.5) + spared * coverLeftAgainst(enemies) + lastStand;
  return worth / (1 + WORSE_SAVES * shareEnslaving(enemies));
}

/** One who is dead will stand again after so many rounds, if the fight lasts that long. */
export function worthOfRising(fight: Fight, who: Combatant, rounds: number): number {
  const likely = Math.max(0, Math.min(1, (fight.policy.outlook.length - rounds) / 2));
  return likely * worthOfCreatures(fight, who.kind, 1, who.home, who);
}
