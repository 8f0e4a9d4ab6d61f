// The switches for readings of the bestiary.
import { options } from "../../switches.ts";

export const MONSTER_SWITCHES = {
  packOdds: options("167", "Who counts towards odds such as Pack Attack's: the whole side, or only the creature's own kind.", [
    "side",
    "kind",
  ]),
  groupSaves: options(
    "145-146",
    "Whether a group's fear, stench or aura asks for one save, as the Crypt Goblin's does, or one for each creature.",
    ["once", "each-creature"],
  ),
};
