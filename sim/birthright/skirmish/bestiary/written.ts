// A stat block as it is written down, with whatever follows from the rest left out.
import { kebab } from "../../../names.ts";
import { type Attack, type Block, modifier, SIZES, sizeModifier } from "../block.ts";
import { parseAttack } from "./attack-line.ts";

export type WrittenBlock = Partial<Block> & Pick<Block, "name" | "hd" | "hp" | "ac" | "melee">;

/** `corrected` is what `rules.errata` changes. */
export type BookBlock = WrittenBlock & { corrected?: Partial<Block> };

export function attack(line: string, more: Partial<Attack> = {}): Attack {
  return { ...parseAttack(line), ...more };
}

export function scores(str: number, dex: number, con: number, int: number, wis: number, cha: number): Partial<Block> {
  return { str, dex, con, int, wis, cha };
}

export function saves(fort: number, ref: number, will: number): Partial<Block> {
  return { fort, ref, will };
}

/** Its scores are 10, its saves poor, and its base attack three quarters of its Hit Dice, unless it says otherwise. */
export function completed(written: WrittenBlock): Block {
  const { name, hd, ac, size = "medium", str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10 } = written;
  const { dexAc = modifier(dex) } = written;
  const poor = Math.floor(hd / 3);
  return {
    id: kebab(name),
    kind: "monster",
    size,
    tags: [],
    str,
    dex,
    con,
    int,
    wis,
    cha,
    fort: poor + modifier(con),
    ref: poor + modifier(dex),
    will: poor + modifier(wis),
    initiative: modifier(dex),
    speed: 30,
    reach: [5, 5, 5, 10, 15, 20, 25][SIZES.indexOf(size)],
    dexAc,
    touchAc: Math.min(ac, 10 + dexAc + sizeModifier(size)),
    baseAttack: Math.floor(0.75 * hd),
    feats: [],
    specials: [],
    leavesOut: [],
    ...written,
  };
}
