import { edgeOf, PLAIN, rollOf } from "../../sim/dice/pair.ts";

/**
 * Dice that fall as a script says, whoever throws them.
 *
 * "3 4" is two dice, and a roll with Advantage or Disadvantage takes three. Commas separate rolls, and each roll must take
 * exactly its group: a test that expects Advantage fails if the rules roll two dice. `#1` is a choice that is no die, such
 * as a random target, counted from 0; where none is scripted, the first is chosen. From its first word on, a group is a comment.
 */
export class ForcedDice {
  groups;
  /** Called when a roll is needed and the script has none left. */
  onEmpty = () => {
    throw new Error("the script of dice ran out");
  };
  /** While set, every die shows this face and the script is left alone. */
  constant;

  constructor(script = "") {
    this.groups = script
      .split(/[,;\n]/)
      .map((group) => /^[#\d\s]*/.exec(group)[0].match(/#?\d+/g) ?? [])
      .filter((group) => group.length > 0);
  }

  stream() {
    return this;
  }

  beginFight() {}

  rewind() {}

  take(count, sides) {
    if (this.constant !== undefined) return Array(count).fill(Math.min(sides, this.constant));
    if (this.groups.length === 0) this.onEmpty();
    const group = this.groups.shift();
    const faces = group.map(Number);
    if (faces.length !== count || !faces.every((face) => face >= 1 && face <= sides)) {
      throw new Error(`the rules rolled ${count}d${sides}, but the script has "${group.join(" ")}"`);
    }
    return faces;
  }

  die(sides) {
    return this.take(1, sides)[0];
  }

  roll(edge) {
    const [first, second, third = 1] = this.take(edgeOf(edge * 216) === PLAIN ? 2 : 3, 6);
    return rollOf(edge, first, second, third);
  }

  pick(count) {
    if (count < 2 || this.constant !== undefined || !this.groups[0]?.[0].startsWith("#")) return 0;
    const choice = Number(this.groups.shift()[0].slice(1));
    if (choice >= count) throw new Error(`the script picks #${choice} of only ${count}`);
    return choice;
  }
}
