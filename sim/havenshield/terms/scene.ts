import { bitsOf } from "../../bits.ts";
import { IS } from "./tags.ts";

export const SCENES = {
  darkness: "Pitch dark. Without darkvision, Attack and Defense Rolls have Disadvantage (pp. 62-63).",
  "dim-light": "Starlight. As darkness, but lowlight vision is enough (p. 62).",
  torchlight: "The party carries a light, and sees in darkness or dim light (p. 68).",
  sunlight: "Direct sun. It hinders Stoneborn Dwarves (p. 10) and burns a Bodak.",
  "open-sky": "Open ground. Flyers take to the air, Centaurs charge, and Stoneborn Dwarves are hindered.",
  fog: "Deep fog or smoke. Attacks on both sides have Disadvantage (p. 47).",
  underwater: "For the abilities that need water.",
  forest: "For the abilities that need woodland.",
  "holy-ground": "For the powers that need it (p. 23).",
  hallowed: "Slain undead do not rise again, as near Holy Mail (p. 74).",
  leader: "The foes' leader is present, which emboldens Hobgoblins.",
  "foes-surprised": "The party alone acts in round 1, and attacks with Advantage (p. 62).",
  "party-surprised": "The party cannot act in round 1, and defends with Disadvantage (p. 62).",
  "party-sneaks": "The foes are surprised if every character's stealth test meets their best Perception (p. 62).",
  "foes-sneak": "Each character who fails a PER test is surprised (p. 62).",
} as const;

export type SceneTag = keyof typeof SCENES;
export const SCENE_TAGS = Object.keys(SCENES) as SceneTag[];
export const SCENE = bitsOf(SCENE_TAGS);

/** A scene has at most one of each list. */
export const CLASHING_SCENES: readonly (readonly SceneTag[])[] = [
  ["darkness", "dim-light", "sunlight"],
  ["foes-surprised", "party-sneaks"],
  ["party-surprised", "foes-sneak"],
];

export const ANY_SURPRISE = SCENE["foes-surprised"] | SCENE["party-surprised"] | SCENE["party-sneaks"] | SCENE["foes-sneak"];

export function canSee(scene: number, tags: number): boolean {
  if (scene & SCENE.torchlight || tags & IS.darkvision) return true;
  return (scene & SCENE.darkness) === 0 && ((scene & SCENE["dim-light"]) === 0 || (tags & IS["lowlight-vision"]) !== 0);
}
