// What can be ranked, and which study ranks it.

import { z } from "zod";
import type { Subject } from "../../scenario/subject.ts";
import { InputError } from "../../sim/errors.ts";
import type { Runner } from "../../sim/job.ts";
import { hint, listed, NameIndex } from "../../sim/names.ts";
import { SYSTEMS } from "../../sim/systems.ts";
import type { ValuesOf } from "../options.ts";
import { type ContestResult, rankOptions } from "./contest.ts";
import { LEAGUE_OPTIONS, type LeagueResult, leagueNamed, rankLeague } from "./league.ts";
import { type MonsterReport, rankMonster } from "./monster.ts";
import { type MonsterRanking, RATING_OPTIONS, rankMonsters } from "./monsters.ts";

export const RANKED = ["monsters", ...new Set(SYSTEMS.flatMap(({ studies: { arena, league } }) => arena?.contests ?? league?.name ?? []))];

/** `name` is one monster, to rate in depth. The command takes it as an argument. */
export const RANK_OPTIONS = { name: { schema: z.string() }, ...LEAGUE_OPTIONS, ...RATING_OPTIONS };

export type AnyRankOptions = ValuesOf<typeof RANK_OPTIONS>;

/** Which of `RANKED` was meant, if the options go with it, and the first system that has it. */
export function rankingOf(typed: string, options: AnyRankOptions): { what: string; system?: string } {
  const spellings = RANKED.flatMap((each) => [each, each.replace(/(?<=ss)es$|s$/, "")].map((name) => [name, each] as const));
  const what = new NameIndex(spellings).find(typed);
  if (what === undefined)
    throw new InputError(`nothing to rank as '${typed}'; ${hint(typed, RANKED, `use ${listed(RANKED, "or")}, or monsters NAME for one`)}`);
  const { name, hd, kind, tag } = options;
  if (what !== "monsters" && name !== undefined) throw new InputError(`only monsters are ranked one at a time; drop '${name}'`);
  if ((hd ?? kind ?? tag) !== undefined && (what !== "monsters" || name !== undefined))
    throw new InputError("--hd, --kind and --tag are only for ranking many monsters");
  const foreign = leagueNamed(what) === undefined ? (["budget", "seasons"] as const) : (["levels"] as const);
  const stray = foreign.find((key) => options[key] !== undefined);
  if (stray !== undefined) throw new InputError(`--${stray} does not go with ranking ${what}`);
  return { what, system: SYSTEMS.find(({ studies }) => studies.arena?.contests.includes(what))?.id };
}

export function runRank(
  subject: Subject,
  what: string,
  runner: Runner,
  options: AnyRankOptions,
): Promise<LeagueResult | ContestResult | MonsterRanking | MonsterReport> {
  const league = leagueNamed(what);
  if (league !== undefined) return rankLeague(subject, league, runner, options);
  if (what !== "monsters") return rankOptions(subject, what, runner, options);
  return options.name === undefined ? rankMonsters(subject, runner, options) : rankMonster(subject, options.name, runner, options);
}
