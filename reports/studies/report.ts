// Any study's result as a report.
import type { CheckResult } from "../../analysis/check/check.ts";
import type { BestiaryCompareResult } from "../../analysis/compare/bestiary.ts";
import type { CompareResult } from "../../analysis/compare/compare.ts";
import type { FlightResult } from "../../analysis/compare/flight.ts";
import type { ExactResult } from "../../analysis/exact.ts";
import { backgroundOf, type Presentation } from "../../analysis/presentation.ts";
import type { ContestResult } from "../../analysis/rank/contest.ts";
import type { LeagueResult } from "../../analysis/rank/league.ts";
import type { MonsterReport } from "../../analysis/rank/monster.ts";
import type { MonsterRanking } from "../../analysis/rank/monsters.ts";
import type { SensitivityResult } from "../../analysis/sensitivity.ts";
import type { SuggestResult } from "../../analysis/suggest.ts";
import type { SweepResult } from "../../analysis/sweep.ts";
import type { TuneResult } from "../../analysis/tune/tune.ts";
import type { Caption } from "../charts/specs.ts";
import type { Block } from "../document.ts";
import { checkContent } from "./check.ts";
import { bestiaryCompareContent, compareContent, flightContent } from "./compare.ts";
import type { Content } from "./content.ts";
import { exactContent } from "./exact.ts";
import { leagueContent } from "./league.ts";
import { contestContent, monsterContent, rankingContent } from "./rank.ts";
import { sensitivityContent } from "./sensitivity.ts";
import { suggestContent } from "./suggest.ts";
import { sweepContent } from "./sweep.ts";
import { tuneContent } from "./tune.ts";

export type AnyStudyResult =
  | SweepResult
  | CompareResult
  | FlightResult
  | BestiaryCompareResult
  | SensitivityResult
  | TuneResult
  | SuggestResult
  | ExactResult
  | MonsterRanking
  | MonsterReport
  | ContestResult
  | LeagueResult
  | CheckResult;

export interface Report extends Content, Caption, Pick<Presentation, "assumptions"> {
  notes: string[];
}

function contentOf(result: AnyStudyResult): Content {
  switch (result.command) {
    case "sweep":
      return sweepContent(result);
    case "compare":
      return compareContent(result);
    case "compare-flight":
      return flightContent(result);
    case "compare-bestiary":
      return bestiaryCompareContent(result);
    case "sensitivity":
      return sensitivityContent(result);
    case "tune":
      return tuneContent(result);
    case "suggest":
      return suggestContent(result);
    case "exact":
      return exactContent(result);
    case "rank-monsters":
      return rankingContent(result);
    case "rank-monster":
      return monsterContent(result);
    case "rank-options":
      return contestContent(result);
    case "rank-units":
      return leagueContent(result);
    case "check":
      return checkContent(result);
  }
}

export function reportOf(result: AnyStudyResult): Report {
  const { name, verdict, warnings, notes } = result;
  const intervals = result.command === "check" ? "" : " Ranges are 95% intervals of the estimate, not the spread between fights.";
  const run = "seed" in result ? `Seed ${result.seed}.${intervals}` : "";
  return { ...contentOf(result), ...backgroundOf(result), name, verdict, warnings, notes, run };
}

/** A terminal gets its warnings on stderr; a page of Markdown must carry them. */
export function reportBlocks({ verdict, warnings, sections, notes, run, credit }: Report, medium: "terminal" | "page"): Block[] {
  const page = medium === "page";
  const warned = page && warnings.length > 0 ? [{ heading: "Warnings", blocks: [{ type: "list", lines: warnings } as Block] }] : [];
  return [
    { type: "lead", text: verdict },
    ...[...sections, ...warned].flatMap(({ heading, blocks }): Block[] =>
      heading === undefined ? blocks : [{ type: "heading", text: heading }, ...blocks],
    ),
    { type: "note", text: [...notes, run, page ? credit : ""].filter((text) => text !== "").join(" ") },
  ];
}
