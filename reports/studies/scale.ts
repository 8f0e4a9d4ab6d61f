import { capitalised, idWords } from "../../analysis/figures.ts";
import type { ScaleResult, ScaleRow } from "../../analysis/scale/scale.ts";
import { whiskers } from "../charts/plots.ts";
import { type Content, chart, columnsOf, labelsOf, metricCells, note, type Section, section, table } from "./content.ts";

export function labelWords({ difficulty, isKept = true }: { difficulty: string; isKept?: boolean }): string {
  return `${idWords(difficulty)}${isKept ? "" : " (nearest)"}`;
}

function roomsOf({ name, encounters = [], isOwn }: ScaleRow): Section | false {
  const items = encounters.flatMap((room, index) =>
    room.foes.length === 0
      ? []
      : [{ term: `${index + 1}. ${room.name}`, text: `${capitalised(room.change)}. ${capitalised(labelWords(room))}.` }],
  );
  return !isOwn && items.length > 0 && section(name, { type: "terms", items });
}

export function scaleContent({ rows, measures }: ScaleResult): Content {
  const isDay = rows.some(({ encounters }) => encounters !== undefined);
  const head = ["Party", ...(isDay ? [] : ["Change"]), "Label"];
  const cells = rows.map((row) => [
    row.name,
    ...(isDay ? [] : [row.isOwn ? "as written" : row.change]),
    labelWords(row),
    ...metricCells(row.metrics, measures),
  ]);
  const parties = rows.map(({ name, partyWords }) => `${name}: ${partyWords}.`).join(" ");
  return {
    kind: "scaling",
    sections: [section(undefined, table([...head, ...labelsOf(measures)], cells, head.length), note(parties)), ...rows.map(roomsOf)],
    charts: measures.slice(0, 2).map((measure) => {
      const points = rows.map(({ name, metrics }) => ({ at: name, ...metrics[measure.id] }));
      return chart(measure.id, measure.label, "With each party's changes made. Each line is a 95% interval.", whiskers(points, measure));
    }),
    rows: rows.map(({ players, level, change, lineup, difficulty, isKept, metrics }) => ({
      ...{ players, level, change, foes: lineup, difficulty, isKept },
      ...columnsOf(metrics),
    })),
  };
}
