// Creatures by how far each is from the yardstick of its label, in rating and in lethality.
import { figure, intervalText } from "../../analysis/figures.ts";
import type { Estimate } from "../../analysis/intervals.ts";
import { printable } from "../document.ts";
import type { View } from "./marks.ts";
import { guide } from "./plots.ts";
import { INK, PALETTE, QUIET_BAR } from "./theme.ts";

const FAMILIES = ["Deadlier than it rates", "Not clearly so"];
/** In points. Most creatures are within a few of the yardstick, so the axis is nearly logarithmic past 1. */
const TICKS = [-100, -30, -10, -3, -1, 0, 1, 3, 10, 30, 100];
/** In points. A creature this far over the yardstick is named, even if its rating explains it. */
const NAMED_FROM = 15;
/** As shares of an axis: between two names, and along one on a phone. */
const ROOM_FOR_A_NAME = 0.035;
const LENGTH_OF_A_NAME = 0.3;

export interface LethalityPoint {
  name: string;
  deadly: boolean;
  /** Its rating less its label. */
  gap: number;
  chance: Estimate;
  yardstick: Estimate;
}

function symlog(points: number): number {
  return Math.sign(points) * Math.log1p(Math.abs(points));
}

export function lethalityChart(points: readonly LethalityPoint[], scale: string): View {
  const values = points.map(({ name, deadly, gap, chance, yardstick }) => ({
    name: printable(name),
    family: FAMILIES[deadly ? 0 : 1],
    gap,
    more: 100 * (chance.value - yardstick.value),
    lethality: `${figure(chance, "rate")} (${intervalText(chance, "rate")})`,
    usual: figure(yardstick, "rate"),
    label: "",
  }));
  const [gaps, heights] = [values.map(({ gap }) => gap), values.map(({ more }) => more)];
  const across = [Math.min(-1.5, ...gaps) - 0.5, Math.max(1.5, ...gaps) + 0.5];
  const up = [1.3 * Math.min(-1, ...heights), 1.3 * Math.max(3, ...heights)];
  const [length, room] = [LENGTH_OF_A_NAME * (across[1] - across[0]), ROOM_FOR_A_NAME * (symlog(up[1]) - symlog(up[0]))];
  const deadly = values.filter((_, index) => points[index].deadly).sort((a, b) => b.more - a.more);
  for (const dot of [...deadly, ...values.filter(({ more }) => more >= NAMED_FROM)]) {
    const isCrowded = values.some(
      (other) => other.label !== "" && Math.abs(dot.gap - other.gap) <= length && Math.abs(symlog(other.more) - symlog(dot.more)) < room,
    );
    if (!isCrowded) dot.label = dot.name;
  }
  const x = {
    field: "gap",
    type: "quantitative",
    title: `Rating less ${scale}`,
    scale: { domain: across, nice: false },
    axis: { tickMinStep: 1, format: "d" },
  };
  const y = {
    field: "more",
    type: "quantitative",
    title: `Lethality less the usual for its ${scale}, in points`,
    scale: { type: "symlog", domain: up, nice: false },
    axis: { values: TICKS, format: "d" },
  };
  const color = { field: "family", type: "nominal", scale: { domain: FAMILIES, range: [PALETTE[1], QUIET_BAR] } };
  const tooltip = [
    { field: "name", title: "Creature" },
    { field: "lethality", title: "Lethality" },
    { field: "usual", title: `Usual for its ${scale}` },
  ];
  // Names run towards the middle, so that none leaves the chart.
  const names = (align: "left" | "right"): View => ({
    transform: [{ filter: `datum.gap ${align === "left" ? "<=" : ">"} ${across[1] - length}` }],
    mark: { type: "text", align, dx: align === "left" ? 6 : -6, fontSize: 11, color: INK },
    encoding: { x, y, text: { field: "label" } },
  });
  return {
    data: { values },
    height: 480,
    layer: [
      guide("x", 0),
      guide("y", 0),
      { mark: { type: "circle", size: 45, opacity: 1 }, encoding: { x, y, color, tooltip } },
      names("left"),
      names("right"),
    ],
  };
}
