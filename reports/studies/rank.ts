import { counted, figure, gapFigure, idWords, intervalText, ratingText } from "../../analysis/figures.ts";
import { studyWordsOf } from "../../analysis/presentation.ts";
import type { ContestResult } from "../../analysis/rank/contest.ts";
import type { Meeting, MonsterReport } from "../../analysis/rank/monster.ts";
import { deadliestFirst, gapOf, type LevelCount, type MonsterRanking, type MonsterRow } from "../../analysis/rank/monsters.ts";
import { WORTH_SCALE } from "../../analysis/rank/worth.ts";
import { lethalityChart } from "../charts/lethality.ts";
import { curves, heatMap, scatter, whiskers } from "../charts/plots.ts";
import type { Chart } from "../charts/specs.ts";
import { PALETTE, QUIET_BAR } from "../charts/theme.ts";
import type { Cell } from "../document.ts";
import {
  type Content,
  chart,
  columnsOf,
  gapCell,
  labelsOf,
  metricCells,
  note,
  type Section,
  section,
  table,
  wideChart,
} from "./content.ts";

function standingsOn(scale: string): Record<"stronger" | "weaker" | "fair", string> {
  return { stronger: `Stronger than its ${scale}`, weaker: `Weaker than its ${scale}`, fair: `Near its ${scale}` };
}

const PAST_THE_SCALE = "At least this";
const MOST_CURVES = 8;

function ratingCell(row: MonsterRow): Cell {
  const { rating, bound } = row;
  return {
    text: ratingText(row),
    aside: rating === null || bound !== undefined ? undefined : `${rating.low.toFixed(1)}–${rating.high.toFixed(1)}`,
  };
}

function lethalityCell({ lethality: { chance } }: MonsterRow): Cell {
  return { text: figure(chance, "rate"), aside: intervalText(chance, "rate") };
}

function lethalitySection(heading: string, rows: readonly MonsterRow[], scale: string): Section | false {
  const body = rows.map((row) => {
    const { count, level, yardstick, limit } = row.lethality;
    return [
      row.name,
      `${count} at level ${level}`,
      String(row.label),
      ratingText(row),
      lethalityCell(row),
      figure(yardstick, "rate"),
      figure(limit, "rate"),
    ];
  });
  return section(heading, table(["Creature", "Met as", scale, "Rating", "Lethality", `Usual for its ${scale}`, "Limit"], body, 2));
}

function countCell({ count, status }: LevelCount, most: number): string {
  if (count !== null) return count.value.toFixed(count.value < 9.95 ? 1 : 0);
  return status === "cannot-be-hurt" ? "immune" : status === "fewer-than-one" ? "<1" : `>${most}`;
}

function countsSection(heading: string, rows: readonly MonsterRow[], most: number, scale: string): Section | false {
  const head = ["Creature", scale, "Rating", "Lethality", ...rows[0].counts.map(({ level }) => `L${level}`)];
  const body = rows.map((row) => [
    row.name,
    String(row.label),
    ratingCell(row),
    lethalityCell(row),
    ...row.counts.map((count) => countCell(count, most)),
  ]);
  const about =
    "Under each level: how many of it a party of that level beats half of the time. Immune: nothing that the party has can hurt it.";
  return section(heading, table(head, body), note(about));
}

function monsterRows(rows: readonly MonsterRow[]): object[] {
  return rows.map(({ id, name, kind, hd, label, rating, bound, misrated, causes, counts, lethality, deadly }) => ({
    id,
    name,
    kind,
    hd,
    label,
    ...columnsOf({ rating }),
    bound,
    misrated,
    causes: causes?.join("; "),
    ...Object.fromEntries(counts.map(({ level, count, status }) => [`level${level}`, count?.value ?? status])),
    ...columnsOf({ lethality: lethality.chance, yardstickLethality: lethality.yardstick }),
    deadly,
  }));
}

function causeText({ causes = [], traits = [] }: MonsterRow): string {
  const named = causes.slice(0, 2).flatMap((name) => traits.filter((trait) => trait.name === name));
  return named.length === 0
    ? "no one thing"
    : named.map(({ name, adds }) => `${name} ${adds.value > 0 ? "+" : "−"}${Math.abs(adds.value).toFixed(1)}`).join(", ");
}

function ratingChart(rows: readonly MonsterRow[], scale: string): Chart {
  const standings = standingsOn(scale);
  const points = rows.flatMap(({ label, name, rating, bound, misrated }) => {
    const isOpen = bound === "at-least" && misrated === undefined;
    const series = isOpen ? PAST_THE_SCALE : standings[misrated ?? "fair"];
    return rating === null ? [] : [{ at: label, name, named: isOpen || misrated !== undefined, series, ...rating }];
  });
  const view = scatter(
    points,
    `Printed ${scale}`,
    { label: "Measured rating", unit: "number" },
    { [standings.stronger]: PALETTE[1], [standings.weaker]: PALETTE[0], [standings.fair]: QUIET_BAR, [PAST_THE_SCALE]: PALETTE[2] },
  );
  return wideChart(
    "ratings",
    `Measured against printed ${scale}`,
    "One dot for each creature. On the dashed line, the label is right.",
    view,
  );
}

function bothChart(rows: readonly MonsterRow[], scale: string): Chart | false {
  const points = rows.flatMap(({ name, label, rating, deadly, lethality: { chance, yardstick } }) =>
    rating === null ? [] : [{ name, deadly, gap: rating.value - label, chance, yardstick }],
  );
  const about = `A plain creature is where the lines cross. Further right is harder to beat than its ${scale} says, and higher brings disaster more often.`;
  return points.length > 0 && wideChart("lethality", "Rating and lethality", about, lethalityChart(points, scale));
}

export function rankingContent({ rows, mostCounted, scale }: MonsterRanking): Content {
  const misrated = rows.filter((row) => row.misrated !== undefined).sort((a, b) => Math.abs(gapOf(b).value) - Math.abs(gapOf(a).value));
  const causes = (way: "stronger" | "weaker"): Section | false => {
    const body = misrated
      .filter((row) => row.misrated === way)
      .map((row) => [row.name, causeText(row), String(row.label), ratingCell(row)]);
    return section(standingsOn(scale)[way], table(["Creature", `Cause, and what it adds in ${scale}`, scale, "Rating"], body, 2));
  };
  const immune = rows
    .filter((row) => row.cannotBeHurtAt.length > 0)
    .map((row) => [row.name, row.cannotBeHurtAt.join(", "), String(row.label), ratingCell(row)]);
  return {
    kind: "bestiary ranking",
    sections: [
      causes("stronger"),
      causes("weaker"),
      lethalitySection(`Deadlier than its ${scale} and rating suggest`, deadliestFirst(rows), scale),
      section("The party cannot hurt these", table(["Creature", "At levels", scale, "Rating"], immune, 2)),
      countsSection("Every creature", rows, mostCounted, scale),
    ],
    charts: [rows.some(({ rating }) => rating !== null) && ratingChart(rows, scale), bothChart(rows, scale)],
    rows: monsterRows(rows),
  };
}

export function monsterContent(result: MonsterReport): Content {
  const {
    rows: [row],
    meetings,
    measures,
    mostCounted,
    scale,
  } = result;
  const { one } = studyWordsOf(result);
  const own = meetings.filter(({ id }) => id === row.id);
  const peers = meetings.filter(({ id }) => id !== row.id);
  const peerLevel = peers[0]?.level;
  const beside = [...own.filter(({ level }) => level === peerLevel), ...peers];
  const levelOf = ({ level }: Meeting): string => `Level ${level}`;
  const nameOf = ({ name }: Meeting): string => name;
  const meetingTable = (first: string, label: (meeting: Meeting) => string, some: readonly Meeting[]) =>
    table(
      [first, "Foes", "Label", ...labelsOf(measures)],
      some.map((each) => [label(each), String(each.count), idWords(each.difficulty ?? ""), ...metricCells(each.metrics, measures)]),
      3,
    );
  const traits = (row.traits ?? []).toSorted((a, b) => Math.abs(b.adds.value) - Math.abs(a.adds.value));
  const traitAbout = `An ability is set against going without it, and a stat against the usual one for its ${scale}.`;
  const traitTable = table(
    ["Trait", `Adds, in ${scale}`],
    traits.map(({ name, adds }) => [name, gapCell(adds, "number")]),
  );
  const counts = row.counts.flatMap(({ level, count }) => (count === null ? [] : [{ at: level, ...count }]));
  const risk = measures[2] ?? measures[0];
  const riskChart = (id: string, by: string, about: string, some: readonly Meeting[], series: (meeting: Meeting) => string): Chart => {
    const points = some.map((each) => ({ at: each.count, series: series(each), ...each.metrics[risk.id] }));
    return chart(id, `${risk.label}, ${by}`, about, curves(points, "How many", risk));
  };
  const countCurve = curves(counts, "Party level", { label: "How many", unit: "number" });
  const traitWhiskers = whiskers(
    traits.map(({ name, isAbility, adds }) => ({ at: name, series: isAbility ? "Ability" : "Stat", ...adds })),
    { label: `${scale} added`, unit: "number", difference: true },
  );
  const lethalityWhiskers = whiskers(
    [
      { at: row.name, ...row.lethality.chance },
      { at: `Usual for ${scale} ${row.label}`, ...row.lethality.yardstick },
    ],
    { label: "Chance of a disaster", unit: "rate" },
  );
  const byCount = beside.toSorted((a, b) => a.count - b.count);
  return {
    kind: "monster report",
    sections: [
      countsSection(`An even ${one}`, [row], mostCounted, scale),
      lethalitySection("How often it brings disaster", [row], scale),
      section("What its rating comes from", traitTable, note(traitAbout)),
      section("Meeting it", meetingTable("Party", levelOf, own)),
      section(`Beside its book peers, at level ${peerLevel}`, meetingTable("Creature", nameOf, byCount)),
    ],
    charts: [
      counts.length > 0 && chart("counts", `An even ${one}`, "How many a party of each level beats half of the time.", countCurve),
      traits.length > 0 && chart("traits", "What its rating comes from", traitAbout, traitWhiskers),
      chart(
        "lethality",
        "Lethality",
        `${row.lethality.count} of each, against a party of level ${row.lethality.level}.`,
        lethalityWhiskers,
      ),
      riskChart("levels", "by level", "Alone and in groups.", own, levelOf),
      peers.length > 0 && riskChart("peers", "beside its peers", `Against a party of level ${peerLevel}.`, beside, nameOf),
    ],
    rows: [...monsterRows([row]), ...meetings.map(({ metrics, ...meeting }) => ({ ...meeting, ...columnsOf(metrics) }))],
  };
}

export function contestContent(result: ContestResult): Content {
  const { rows, matches } = result;
  const { many } = studyWordsOf(result);
  const levels = rows[0].levels.map(({ level }) => level);
  const quantity = { label: "More foes beaten", ...WORTH_SCALE, difference: true };
  const body = rows.map((row) => [
    row.name,
    gapCell(row.rating, WORTH_SCALE),
    ...row.levels.map(({ rating }) => gapFigure(rating, WORTH_SCALE)),
  ]);
  const byLevel = rows.flatMap(({ name, levels: all }) => all.map(({ level, rating }) => ({ at: level, series: name, ...rating })));
  const overall = rows.map(({ name, rating, clear }) => ({ at: name, series: clear ? "Clearly over 1%" : "Not clearly", ...rating }));
  const fights = levels.map((level) => ({
    term: `Level ${level}`,
    text: matches.flatMap((match) => (match.level === level ? [counted(match.count, match.name)] : [])).join("; "),
  }));
  const overallView = whiskers(overall, quantity, { "Clearly over 1%": PALETTE[0], "Not clearly": QUIET_BAR });
  const levelView = rows.length > MOST_CURVES ? heatMap(byLevel, "Level", null, quantity) : curves(byLevel, "Level", quantity);
  return {
    kind: "ranking",
    sections: [
      section(undefined, table(["", quantity.label, ...levels.map((level) => `Level ${level}`)], body)),
      section(`The standard ${many}`, { type: "terms", items: fights }),
    ],
    charts: [
      chart("overall", "Over all levels", "How many more foes the party beats with each.", overallView),
      chart("levels", "By level", `Each level has ${many} of its own.`, levelView),
    ],
    rows: rows.flatMap(({ id, name, rating, levels: all }) =>
      [{ level: "all", rating }, ...all].map((each) => ({ id, name, level: each.level, ...columnsOf({ rating: each.rating }) })),
    ),
  };
}
