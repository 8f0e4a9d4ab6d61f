import type { EvenResult } from "../../analysis/balance/even/even.ts";
import type { Proposal } from "../../analysis/balance/even/proposals.ts";
import { ratioText, strengthText } from "../../analysis/balance/words.ts";
import { gapFigure } from "../../analysis/figures.ts";
import { WORTH_SCALE } from "../../analysis/rank/worth.ts";
import { whiskers } from "../charts/plots.ts";
import type { Block } from "../document.ts";
import { toYaml } from "../yaml.ts";
import { contestBlocks } from "./balance.ts";
import { levelsChart } from "./balance-charts.ts";
import { type Content, chart, columnsOf, gapCell, type Section, section, table } from "./content.ts";

const AS_THEY_STAND = "As the rules stand";

export function rulesFileOf({ table: evened }: EvenResult, { rules }: Proposal, index: number): string {
  return toYaml({ name: `Proposal ${index + 1} for the ${evened}`, ...rules });
}

function sideEffectsOf({ pace }: Proposal): string {
  const moved = pace.rows.flatMap((row) =>
    row.change && (row.moved === "up" || row.moved === "down") ? [`${row.label} ${gapFigure(row.change, row)}`] : [],
  );
  const rest = moved.length === 0 ? "Length and swing do not clearly move." : `In the same fights as before: ${moved.join("; ")}.`;
  return `${pace.strength ? strengthText(pace.strength) : ""} ${rest}`;
}

function proposalSection(result: EvenResult, proposal: Proposal, index: number): Section | false {
  const file: Block = { type: "picture", lines: rulesFileOf(result, proposal, index).trimEnd().split("\n") };
  const tables = contestBlocks(proposal.rows, { about: "", levels: proposal.levels });
  return section(`Proposal ${index + 1}`, file, { type: "text", text: sideEffectsOf(proposal) }, ...tables);
}

export function evenContent(result: EvenResult): Content {
  const { proposals, spread, within } = result;
  const overview = proposals.map(({ set, spread: after, isEven, keepsDifficulty, pace }, index) => [
    `Proposal ${index + 1}`,
    String(set.length),
    ratioText(after),
    isEven,
    pace.strength ? gapCell(pace.strength.change, WORTH_SCALE) : "",
    keepsDifficulty ? "yes" : "no",
  ]);
  const head = ["", "Levers moved", "Spread", `Within ${within}`, "Foes beaten", "Difficulty kept"];
  const points = [spread, ...proposals.map((each) => each.spread)].map(({ value, low, high }, index) => ({
    at: index === 0 ? AS_THEY_STAND : `Proposal ${index}`,
    ...{ value, low, high },
  }));
  return {
    kind: "search for a fix",
    sections: [
      section(undefined, table(head, [[AS_THEY_STAND, "0", ratioText(spread), "", "", ""], ...overview])),
      ...proposals.map((proposal, index) => proposalSection(result, proposal, index)),
    ],
    charts: [
      chart("spreads", "Spreads", "How many times the weakest the strongest is.", whiskers(points, { label: "Spread", unit: "number" })),
      proposals.length > 0 && proposals[0].levels !== undefined && levelsChart("before", AS_THEY_STAND, proposals[0].rows, "before"),
      ...proposals.map(
        ({ rows, levels }, index) => levels !== undefined && levelsChart(`proposal-${index + 1}`, `Proposal ${index + 1}`, rows),
      ),
    ],
    rows: [{ set: [], spread, pace: undefined }, ...proposals].map((each, index) => ({
      proposal: index,
      set: each.set.join("; "),
      ...columnsOf({ spread: each.spread, foesBeaten: each.pace?.strength?.change ?? null }),
    })),
  };
}
