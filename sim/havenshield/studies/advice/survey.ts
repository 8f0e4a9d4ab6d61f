// What a few fights show: how much work one is, what is used in it, and what could be.
import type { Side } from "../../../advice.ts";
import { SeededBag } from "../../../dice/dice.ts";
import { keyOf } from "../../../dice/seed.ts";
import type { Option } from "../../encounter/option.ts";
import type { Power } from "../../powers/power.ts";
import { Recorder } from "../../replay/recorder.ts";
import { knows } from "../../rules/casting.ts";
import { lineUp } from "../../rules/line-up.ts";
import { playFight } from "../../rules/round.ts";
import type { HavenshieldScenario } from "../../scenario.ts";
import type { CharacterEntry } from "../../schema/characters.ts";
import type { Combatant } from "../../state/combatant.ts";
import type { Fight } from "../../state/fight.ts";
import { MAGIC_BLAST } from "../../terms/schools.ts";
import { createFight } from "../../trials/create-fight.ts";
import { Day } from "../../trials/day.ts";

const FIGHTS = 60;
/** Long fights show as much in fewer. The rest of the parties are only rolled, to see what they know. */
const ENOUGH = { fights: 20, events: 6000 };
/** About the microseconds for each event of a replay. Spells are the dearest choices, and experts weigh them on every turn. */
const WORK = { withSpells: { byHabit: 1.8, weighing: 4.2 }, without: { byHabit: 0.6, weighing: 1.3 } };

/** Generating a character, and lining it up. */
const WORK_OF_A_CHARACTER = 5;

export const surveyDice = (): SeededBag => new SeededBag(keyOf("survey"));

export interface Sightings {
  work: number;
  /** The most often used first. */
  used: Record<Side, Power[]>;
  /** By party entry: what a turn could go on, the most often known first. */
  known: Map<CharacterEntry, Known[]>;
}

export interface Known {
  option: Option;
  /** Of the entry's characters, over all the fights. */
  share: number;
}

class Watcher extends Recorder {
  readonly uses: Record<Side, Map<Power, number>> = { party: new Map(), foes: new Map() };
  readonly known = new Map<CharacterEntry, Map<string, Known>>();
  private fight: Fight | null = null;

  override begin(fight: Fight): void {
    super.begin(fight);
    this.fight = fight;
  }

  override use(who: Combatant, option: Option, targets: readonly Combatant[]): void {
    super.use(who, option, targets);
    const { power } = option;
    const uses = this.uses[who.home === this.fight?.party ? "party" : "foes"];
    if (power.id !== MAGIC_BLAST) uses.set(power, (uses.get(power) ?? 0) + 1);
  }

  noteKnown(who: Combatant, entry: CharacterEntry): void {
    const all = this.known.get(entry) ?? new Map<string, Known>();
    this.known.set(entry, all);
    const options = [...who.kind.fullOptions, ...who.kind.quickOptions].filter((option) => knows(who, option) && option.id !== MAGIC_BLAST);
    for (const [id, option] of new Map(options.map((each) => [each.id, each])))
      all.set(id, { option, share: (all.get(id)?.share ?? 0) + 1 / (FIGHTS * entry.count) });
  }
}

export function survey(scenario: HavenshieldScenario): Sightings {
  const recorder = new Watcher();
  const day = scenario.encounters === undefined ? null : new Day(scenario, surveyDice(), { recorder });
  const fight = day?.fights[0] ?? createFight(scenario, surveyDice(), { recorder });
  let [played, events] = [0, 0];
  for (let number = 0; number < FIGHTS; number++) {
    const isPlayed = played < ENOUGH.fights || events < ENOUGH.events;
    if (!isPlayed) lineUp(fight, number);
    else if (day === null) playFight(fight, number, null);
    else day.play(number, null);
    for (const who of fight.characters) if (who.hero !== null) recorder.noteKnown(who, who.hero.entry);
    const seen = recorder.events.splice(0).length;
    if (isPlayed) [played, events] = [played + 1, events + seen];
  }
  const byShare = (all: Map<string, Known>): Known[] => [...all.values()].sort((a, b) => b.share - a.share);
  const byUses = (uses: Map<Power, number>): Power[] => [...uses].sort((a, b) => b[1] - a[1]).map(([power]) => power);
  const used = { party: byUses(recorder.uses.party), foes: byUses(recorder.uses.foes) };
  const { byHabit, weighing } = [...used.party, ...used.foes].some(({ kind }) => kind === "spell") ? WORK.withSpells : WORK.without;
  return {
    work:
      ((scenario.tactics.party.powers === "all" ? weighing : byHabit) * events) / played + WORK_OF_A_CHARACTER * fight.characters.length,
    used,
    known: new Map([...recorder.known].map(([entry, all]) => [entry, byShare(all)])),
  };
}
