// The switches for readings of the bestiary.
import { options } from "../../switches.ts";

export const MONSTER_SWITCHES = {
  packOdds: options("167", "Who counts towards odds such as Pack Attack's: the whole side, or only the creature's own kind.", [
    "side",
    "kind",
  ]),
  groupSaves: options(
    "145-146",
    "Whether each creature's fear, stench, screech or gaze asks for its own save, or every group asks for one, as Crypt Goblins do.",
    ["each-creature", "once"],
  ),
  undeadRise: options(
    "186, 200",
    "Whether a Skeleton or an Octospine rises unless a Full Action destroys its bones (or a blunt blow crushed the Skeleton), always, or never.",
    ["unless-destroyed", "always", "never"],
  ),
  feyCharm: options("161", "Whether a Forest Fey, which shuns violence, has those it charms leave or fight their friends.", [
    "leave",
    "fight",
  ]),
  breathLine: options("133, 191", "Whether a Behir's straight line of breath catches one in each rank, or everyone in range.", [
    "one-per-rank",
    "everyone",
  ]),
  helplessDefense: options(
    "47, 193",
    "Whether a paralysed character's Defense Roll, made only to see if the hit is a Crit, is plain or has Disadvantage as if stunned.",
    ["plain", "disadvantage"],
  ),
};
