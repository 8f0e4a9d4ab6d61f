// Which encounters of one kind of monster have which label, for a standard party. `npm run rate-diet` keeps the answers.
import { loadScenario } from "../../scenario/load.ts";
import { SeededBag } from "../../sim/dice/dice.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import { FIGHT_METRICS, gradeIn } from "../../sim/fights/metrics.ts";
import { GRADES, GRADING, WIN } from "../../sim/fights/outcomes.ts";
import { BOOK } from "../../sim/havenshield/bestiary/book/index.ts";
import { playFight } from "../../sim/havenshield/rules/round.ts";
import { partyCanHurt } from "../../sim/havenshield/tactics/can-hurt.ts";
import { createFight } from "../../sim/havenshield/trials/create-fight.ts";
import { XP_BY_GRADE } from "../../sim/havenshield/trials/metrics.ts";
import { summarise, summaryFor } from "../../sim/havenshield/trials/summary.ts";
import { abilitiesOf } from "../../sim/havenshield/vocabulary/walk.ts";

const STANDARD_CLASSES = ["warrior", "mage", "rogue", "warrior", "rogue", "mage"];
const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 18, 22];
/** The most foes for each character, how far their HD may be below and above the party's level, and how many counts are tried. */
export const USUAL = { foes: 2.5, below: 2, above: 5, tries: 1 };
export const WIDER = { foes: 4, below: 3, above: 5, tries: 2 };
const PILOT_FIGHTS = 30;
/**
 * For each grade: the mean XP that a count is picked for, and how far it may be from that; and the fights that confirm its label.
 * The XP keeps out what has a label only for a rare calamity, and is otherwise no fight at all.
 */
const WANTED = [
  { xp: 0.15, within: 0.15, fights: 400 },
  { xp: 0.85, within: 0.3, fights: 300 },
  { xp: 1.65, within: 0.55, fights: 600 },
  { xp: 3.3, within: 0.8, fights: 200 },
  { xp: 5, within: 0.8, fights: 100 },
];
const LOOK = 50;
/** A label is kept if it holds this many standard errors either way, and given up once it is out by as many. */
const ERRORS = 1;

export function standardParty(size, level) {
  return { party: STANDARD_CLASSES.slice(0, size).map((calling) => ({ class: calling, level })), gear: "by-level" };
}

/** Monsters that can come at a party on land, and that are simulated in full. No label counts a level that is drained for good. */
export function candidatesAt(level, { below, above }) {
  return BOOK.filter(
    (monster) =>
      monster.kind === "monster" &&
      Math.ceil(monster.hd) >= level - below &&
      monster.hd <= level + above &&
      monster.move + (monster.fly ?? 0) > 0 &&
      !JSON.stringify(monster).includes("drain-level") &&
      abilitiesOf(monster).every(({ status }) => status !== "partial" && status !== "not-simulated"),
  ).map(({ id }) => id);
}

class Sample {
  grades = GRADES.map(() => 0);
  fights = 0;
  wins = 0;
  disasters = 0;
  unhurtable = false;

  constructor(fight, first) {
    this.fight = fight;
    this.first = first;
  }

  playTo(fights) {
    const { fight } = this;
    const summary = summaryFor(fight);
    const watcher = {
      fightBegan: () => {
        summary.maxHealth = fight.characters.reduce((sum, { maxHealth }) => sum + maxHealth, 0);
        this.unhurtable ||= !partyCanHurt(fight, fight.listedFoes[0], false);
      },
      roundEnded() {},
    };
    for (; this.fights < fights && !this.unhurtable; this.fights++) {
      summarise(summary, fight, playFight(fight, this.first + this.fights, watcher));
      this.grades[gradeIn(summary)]++;
      this.wins += Number(summary.outcome === WIN);
      this.disasters += FIGHT_METRICS.disaster.value(summary);
    }
    return this;
  }

  upTo(grade) {
    return this.grades.slice(0, grade + 1).reduce((sum, count) => sum + count, 0);
  }

  get xp() {
    return this.grades.reduce((sum, count, grade) => sum + count * XP_BY_GRADE[grade], 0) / this.fights;
  }

  /** The label, were every rate this many standard errors worse. */
  label(errors) {
    const isPast = (count, limit) => count / this.fights + errors * Math.sqrt((limit * (1 - limit)) / this.fights) >= limit;
    const median = GRADES.findLastIndex((_, grade) => isPast(this.fights - this.upTo(grade - 1), 0.5));
    return Math.max(
      median,
      GRADING.floors.findLastIndex((floor) => isPast(this.disasters, floor)),
    );
  }

  confirms(grade) {
    const { fights, xp, within } = WANTED[grade];
    while (this.fights < fights) {
      this.playTo(this.fights + LOOK);
      if (this.unhurtable || this.label(-ERRORS) > grade || Math.abs(this.xp - xp) > within * (1 + 20 / this.fights)) return false;
    }
    return this.label(-ERRORS) === grade && this.label(ERRORS) === grade && this.wins > 0.55 * this.fights;
  }
}

const foes = new Map();
const parties = new Map();

function fightOf(id, count, size, level) {
  const key = `${size} ${level}`;
  if (!foes.has(id)) foes.set(id, loadScenario({ base: { data: { party: "warrior", foes: [{ monster: id }] } } }).scenario);
  if (!parties.has(key)) parties.set(key, loadScenario({ base: { data: { ...standardParty(size, level), foes: "rat" } } }).scenario.party);
  const scenario = foes.get(id);
  return createFight({ ...scenario, party: parties.get(key), foes: [{ ...scenario.foes[0], count }] }, new SeededBag(keyOf("diet")));
}

/** For each of `grades`, how many of the monster make it, or 0. A few fights pick each count, and others confirm it. */
export function countsByGrade(id, size, level, grades, search) {
  const pilots = [];
  for (const count of COUNTS.filter((each) => each <= Math.ceil(search.foes * size))) {
    const last = pilots.at(-1);
    if (last !== undefined && last.pilot.xp < WANTED[0].xp && count < 1.5 * last.count) continue;
    const pilot = new Sample(fightOf(id, count, size, level), 0).playTo(PILOT_FIGHTS);
    if (pilot.unhurtable) return grades.map(() => 0);
    pilots.push({ count, pilot });
    if (pilot.xp > WANTED[grades.at(-1)].xp - 0.3) break;
  }
  return grades.map((grade) => {
    const miss = ({ pilot }) => Math.abs(pilot.xp - WANTED[grade].xp);
    const near = pilots.filter((each) => miss(each) <= 1.5 * WANTED[grade].within).sort((a, b) => miss(a) - miss(b));
    return near.slice(0, search.tries).find(({ pilot }) => new Sample(pilot.fight, PILOT_FIGHTS).confirms(grade))?.count ?? 0;
  });
}
