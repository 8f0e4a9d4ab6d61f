import { figure } from "../../analysis/figures.ts";
import type { LeagueResult, LeagueRow } from "../../analysis/rank/league.ts";
import { heatMap, whiskers } from "../charts/plots.ts";
import { estimateCell } from "../summary.ts";
import { type Content, columnsOf, note, section, table, wideChart } from "./content.ts";

/** Those that clearly beat it, the surest first. */
function countersOf({ against }: LeagueRow): string {
  const counters = against.filter(({ rating }) => rating.high < 0.5).sort((a, b) => a.rating.value - b.rating.value);
  const named = counters.slice(0, 2).map(({ name }) => name);
  return `${named.join(", ")}${counters.length > 2 ? ` and ${counters.length - 2} more` : ""}`;
}

export function leagueContent({ rows }: LeagueResult): Content {
  const lines = rows.map((row) => [
    row.name,
    countersOf(row) || "none",
    String(row.cost),
    row.count.toFixed(1),
    estimateCell(row.rating, "rate"),
    figure(row.attacking, "rate"),
    figure(row.defending, "rate"),
  ]);
  const numbered = (place: number): string => `${place + 1}. ${rows[place].name}`;
  // A unit against itself is an even match by symmetry, which also keeps the rows and the columns in one order.
  const cells = rows.flatMap(({ against }, place) =>
    rows.map(({ id }, column) => ({
      at: String(column + 1),
      series: numbered(place),
      ...(against.find((other) => other.id === id)?.rating ?? { value: 0.5, low: 0.5, high: 0.5 }),
    })),
  );
  const share = { label: "Battles won", unit: "rate" } as const;
  const ratings = rows.map(({ name, rating }) => ({ at: name, ...rating }));
  const head = ["Unit", "Beaten by", "Cost", "Units", "Wins", "Attacking", "Defending"];
  const aboutCounters = "How often the unit of the row beats the unit whose number is under the column, for equal gold.";
  return {
    kind: "ranking",
    sections: [section(undefined, table(head, lines, 2), note("Cost is in GB, with upkeep. Over 50% is better than its price."))],
    charts: [
      wideChart("ratings", "Worth its gold", "Against an equal sum of each other unit, attacking and defending.", whiskers(ratings, share)),
      wideChart("counters", "Who counters whom", aboutCounters, heatMap(cells, "Against", null, share, true)),
    ],
    rows: rows.map(({ id, price, upkeep, cost, count, rating, attacking, defending, against }) => ({
      id,
      price,
      upkeep,
      cost,
      count,
      ...columnsOf({ rating, attacking, defending }),
      ...Object.fromEntries(against.map((other) => [`against ${other.id}`, other.rating.value])),
    })),
  };
}
