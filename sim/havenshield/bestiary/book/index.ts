import type { BookMonster } from "../monster.ts";
import { A } from "./a.ts";
import { ANIMALS } from "./animals.ts";
import { B } from "./b.ts";
import { C } from "./c.ts";
import { D } from "./d.ts";
import { E_F } from "./e-f.ts";
import { G } from "./g.ts";
import { H_L } from "./h-l.ts";
import { M } from "./m.ts";
import { N_P } from "./n-p.ts";
import { R } from "./r.ts";
import { S } from "./s.ts";
import { T_V } from "./t-v.ts";
import { W_Z } from "./w-z.ts";

export const BOOK: readonly BookMonster[] = [A, B, C, D, E_F, G, H_L, M, N_P, R, S, T_V, W_Z, ANIMALS].flat();

/** Other spellings in the book, and the usual ones where the book's differs. */
export const OTHER_NAMES: Readonly<Record<string, string>> = {
  aboleth: "abolith",
  "bearded devil": "bearded",
  "bone devil": "bone",
  doppleganger: "doppelganger",
  galandrig: "gialandrig",
  "greenwood beast": "beast-of-the-greenwood",
  homunculus: "homunculous",
  "horned devil": "horned",
};

/** Named in the book, with nothing to simulate. */
export const WITHOUT_STAT_BLOCK: Readonly<Record<string, string>> = {
  barbed: "the book describes the Barbed on pp. 129-130 but prints no stat block for it",
  remorhaz: "the Remorhaz is in the book's index (p. 224) but has no entry",
  shark: "the book's Sahuagin calls sharks (p. 196), but it prints no stat block for them",
};
