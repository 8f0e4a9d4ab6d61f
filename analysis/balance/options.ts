import { z } from "zod";
import type { Source } from "../../scenario/source.ts";
import {
  commaList,
  type Option,
  positiveNumber,
  repeatable,
  runOptions,
  smallShare,
  text,
  type ValuesOf,
  wholeNumbers,
} from "../options.ts";

export const BALANCE_OPTIONS = {
  only: commaList("--only <list>", "only these parts: classes, descriptors, races, weapons, schools, monsters, options or pace"),
  levels: wholeNumbers("--levels <range>", "party levels (default: 1,3,5,7,10)"),
  /** A rules file or a saved report, as text or as plain data. The command reads it from a file. */
  baseline: { schema: z.union([z.string(), z.looseObject({})], "must be text or a set of keys and values") } as Option<string | object>,
  shard: text("--shard <I/N>", "play only part I of N, as JSON for havenlab merge"),
  even: text("--even <table>", "search for small changes that even out a table, such as classes"),
  vary: repeatable("--vary <path=range>", "with --even: a lever, as in overrides.classes.rogue.hitDice=1..3, or a path alone"),
  within: positiveNumber("--within <ratio>", "with --even: the spread that is even enough (default: 1.25 for classes, else 1.1)"),
  drift: smallShare("--drift <share>", "with --even: how far overall difficulty may move (default: 10%)"),
  ...runOptions("fights for each row of the first table, in each standard fight; the rest grows with it"),
};

export type BalanceOptions = ValuesOf<typeof BALANCE_OPTIONS>;
/** Once the baseline has been read. */
export type ReadOptions = Omit<BalanceOptions, "baseline"> & { baseline?: Source };
