// One game night: its fights, what they cost, and the rest that follows.
import { lowestBit } from "../../bits.ts";
import { GRADES, gradeOf, LOSS, WIN } from "../../fights/outcomes.ts";
import { OWN_MAGIC, RELEASED } from "../encounter/abilities.ts";
import { CAMP } from "../encounter/encounter.ts";
import { recover, takeRest, tendWounds } from "../rules/between-fights.ts";
import { ailmentsOf, type PartyState, partyStateOf } from "../rules/party-state.ts";
import type { CampaignScenario } from "../scenario.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { LASTING_HARMS } from "../terms/ability-words.ts";
import { usualCount } from "../terms/adventure.ts";
import { type Fate, USUAL_TURN_BACK } from "../terms/campaign.ts";
import { DEAD, FINAL_HARMS, LASTING, REMOVED, STANDING } from "../terms/statuses.ts";
import { type Day, type DayWatcher, isSpent } from "../trials/day.ts";
import { XP_BY_GRADE } from "../trials/metrics.ts";
import type { Adventurer } from "./adventurer.ts";
import { BETWEEN_FIGHTS, type CampaignEvent } from "./events.ts";
import type { Outing } from "./menu.ts";

const PASSING = LASTING["passing-madness"] | LASTING["passing-transformation"];
/** These can be taken twice over, so their marks are wiped once noted. The injuries themselves are conditions, and stay. */
const STACKING = LASTING.maimed | LASTING.injury;

export function foeOf({ encounters, isOwn }: Outing, index: number): string {
  return isOwn ? encounters[index].name : encounters[index].foes[0].name;
}

function fateOf(fight: Fight, { state, hero, felledBy }: Combatant, foe: string): Fate | undefined {
  const harms = hero?.lasting.harms ?? 0;
  if (state !== DEAD)
    return FINAL_HARMS.find((harm) => harms & LASTING[harm]) ?? (state === REMOVED && harms & LASTING.undeath ? "undeath" : undefined);
  if (foe === BETWEEN_FIGHTS || felledBy?.harmIndex === OWN_MAGIC || felledBy?.harmIndex === RELEASED) return "own-magic";
  if (hero?.outOfAction === 1) return "table";
  return fight.party.loyal === 0 && fight.rules.written.afterWipe === "die" ? "left" : "outright";
}

export class Night implements DayWatcher {
  /** What its fights have earned so far. */
  xp = 0;
  isWipe = false;
  /** The fight that holds the party just now. Null until the first. */
  fight: Fight | null = null;
  private outcome = WIN;
  private outing: Outing | null = null;
  private isBoss = false;
  /** By slot, the bits of `LASTING` that it had when last looked at. */
  private readonly harms: number[];
  private readonly regained = new Set<number>();

  constructor(
    private readonly scenario: CampaignScenario,
    private readonly party: readonly Adventurer[],
    private readonly events: CampaignEvent[],
  ) {
    this.harms = party.map(() => 0);
  }

  /** Rests after the last outing, and says whether the party goes on to another. */
  goesOn(): boolean {
    const { fight } = this;
    if (fight === null) return true;
    const turnBack = this.scenario.turnBack ?? USUAL_TURN_BACK;
    const isHopeless = (): boolean => isSpent(fight, { deaths: Math.min(turnBack.deaths ?? Infinity, this.party.length) });
    if (this.outcome !== WIN || isHopeless()) return false;
    takeRest(fight, this.scenario.campaign.rest, this.regained);
    tendWounds(fight);
    this.takeStock(fight, BETWEEN_FIGHTS);
    return !isHopeless() && !isSpent(fight, turnBack);
  }

  meet(outing: Outing, day: Day, number: number, firstPart: number, isBoss: boolean): void {
    const party: PartyState = this.fight === null ? this.party.map((who) => who.setOut()) : partyStateOf(this.fight);
    this.outing = outing;
    this.isBoss = isBoss;
    this.outcome = day.play(number, this, { party, firstPart });
    this.fight = day.fights[day.last];
    if (this.outcome === WIN) return;
    recover(this.fight);
    this.isWipe = this.outcome === LOSS;
    if (this.isWipe) this.events.push({ type: "wipe", foe: foeOf(outing, day.last) });
  }

  arrived(fight: Fight): void {
    this.takeStock(fight, BETWEEN_FIGHTS);
  }

  fightEnded(fight: Fight, index: number, outcome: number): void {
    const outing = this.outing as Outing;
    const { name, foes } = outing.encounters[index];
    const damageTaken = fight.counts.healthLost[CAMP.characters];
    const dropped = fight.characters.filter(({ hero }) => hero?.dropped).length;
    const health = this.party.reduce((sum, { sheet }) => sum + sheet.health, 0);
    const grade = gradeOf(outcome, dropped, this.party.length, damageTaken, health);
    const hd = foes.reduce((sum, group) => sum + usualCount(group.count) * group.hd, 0);
    if (!fight.encounter.isEmpty) {
      this.xp += XP_BY_GRADE[grade];
      this.events.push({ type: "fight", name, outcome, grade: GRADES[grade], hd, damageTaken, isBoss: this.isBoss });
    }
    this.takeStock(fight, foeOf(outing, index));
  }

  /** Notes who has been lost or harmed since the last look. */
  private takeStock(fight: Fight, foe: string): void {
    for (let slot = 0; slot < this.party.length; slot++) {
      const [adventurer, who] = [this.party[slot], fight.characters[slot]];
      const harms = who.hero?.lasting.harms ?? 0;
      const fresh = harms & ~this.harms[slot];
      this.harms[slot] = harms & ~STACKING;
      if (who.hero !== null) who.hero.lasting.harms &= ~STACKING;
      if (adventurer.isLost || (who.state === STANDING && fresh === 0)) continue;
      const fate = fateOf(fight, who, foe);
      adventurer.isLost = fate !== undefined;
      if (fate !== undefined) this.events.push({ type: "lost", who: adventurer.name, fate, foe, by: who.felledBy?.ability ?? undefined });
      for (let rest = fate === undefined ? fresh : 0; rest !== 0; rest &= rest - 1)
        this.events.push({ type: "harm", who: adventurer.name, harm: LASTING_HARMS[lowestBit(rest)], foe });
    }
  }

  /** A long rest for each day until the next game night. After the first, the party's own healers do what they can. */
  restUp(): void {
    const { fight } = this;
    if (fight === null) return;
    const needsRest = ({ state, health, maxHealth, supplies }: Combatant): boolean =>
      state === STANDING && (health < maxHealth || supplies.usage < supplies.maxUsage);
    for (const { hero } of fight.characters) if (hero !== null) hero.lasting.harms &= ~PASSING;
    recover(fight);
    takeRest(fight, "long", this.regained);
    if (fight.characters.some((who) => needsRest(who) || ailmentsOf(fight, who).length > 0)) tendWounds(fight);
    this.takeStock(fight, BETWEEN_FIGHTS);
    fight.recorder?.hush(true);
    for (let day = 1; day < this.scenario.campaign.downtime && fight.characters.some(needsRest); day++)
      takeRest(fight, "long", this.regained);
    fight.recorder?.hush(false);
  }
}
