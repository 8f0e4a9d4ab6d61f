import type { Config } from "vega-lite";

/** Okabe and Ito's colours, which colour-blind readers can tell apart. */
export const PALETTE = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#555555", "#b8a800"];
export const INK = "#1f2430";
export const MUTED = "#5c6473";
export const QUIET_BAR = "#aab2c0";
export const NOTE_LINE = 16;

export const THEME: Config = {
  font: "system-ui, 'DejaVu Sans', sans-serif",
  background: "#ffffff",
  view: { stroke: null },
  axis: {
    labelColor: MUTED,
    titleColor: MUTED,
    titleFontWeight: "normal",
    labelFontSize: 12,
    titleFontSize: 12,
    gridColor: "#eceef2",
    domainColor: "#c5cad3",
    tickColor: "#c5cad3",
  },
  axisY: { labelLimit: 190 },
  legend: {
    orient: "top",
    title: null,
    columns: 3,
    symbolLimit: 12,
    labelColor: INK,
    labelFontSize: 12,
    labelLimit: 180,
    symbolOpacity: 1,
    offset: 8,
  },
  title: {
    anchor: "start",
    color: INK,
    fontSize: 15,
    subtitleColor: MUTED,
    subtitleFontSize: 12,
    subtitleLineHeight: NOTE_LINE,
    subtitlePadding: 6,
    offset: 12,
  },
  concat: { spacing: 28 },
};
