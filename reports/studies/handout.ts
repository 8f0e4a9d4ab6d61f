import { capitalised, listed, roughFigure } from "../../analysis/figures.ts";
import type { HandoutResult, Room } from "../../analysis/handout.ts";
import type { Estimate } from "../../analysis/intervals.ts";
import { present } from "../../analysis/presentation.ts";
import type { Measure } from "../../analysis/study.ts";
import type { Block } from "../document.ts";
import { outlookOf } from "../outlook.ts";
import { type Content, columnsOf, labelsOf, metricCells, type Section, section, table } from "./content.ts";
import { labelWords } from "./scale.ts";

/** A drop or a threat that is rarer than this goes without remark. */
const WORTH_A_REMARK = 0.02;

function rate(estimate: Estimate): string {
  return roughFigure(estimate, "rate");
}

function dayLine({ reached, health, through }: NonNullable<Room["inTheDay"]>): string | undefined {
  if (reached === undefined || health === undefined || through === undefined) return undefined;
  const parties = reached.value === 1 ? "Every party gets here" : `${capitalised(rate(reached))} of parties get here`;
  return `${parties}, with ${Math.round(100 * health.value)}% of ${reached.value === 1 ? "its" : "their"} health on average, and ${rate(through)} of those get through.`;
}

function watchFor({ result, inTheDay, creatures }: Room, [win, risk, wear]: readonly Measure[]): string[] {
  const { outlook: plan } = present(result);
  if (plan === undefined) return [];
  const { usualRounds, endangered, threats } = outlookOf(result, plan);
  const [first, last] = usualRounds ?? [];
  const inDanger = endangered.filter(({ drops }) => drops.value >= WORTH_A_REMARK).slice(0, 2);
  return [
    `A fresh party succeeds in ${rate(result.metrics[win.id])} of tries, with a disaster in ${rate(result.metrics[risk.id])}.`,
    `The party ends with ${Math.round(100 * result.metrics[wear.id].value)}% of its health gone, on average.`,
    creatures.length > 0 && `The fight usually takes ${first === last ? first : `${first} to ${last}`} round${last === 1 ? "" : "s"}.`,
    inDanger.length > 0 && `Most in danger: ${listed(inDanger.map(({ name, drops }) => `${name} (drops in ${rate(drops)})`))}.`,
    inDanger.length > 0 && threats.length > 0 && `The main threat is “${threats[0].at}”.`,
    inTheDay && inTheDay.reached?.value !== 0 && dayLine(inTheDay),
  ].filter((line) => typeof line === "string");
}

function creatureBlocks({ heading, about, card }: Room["creatures"][number]): Block[] {
  const abilities = card.abilities.map(({ name, crit, text }) => ({ term: `${crit ? "Crit: " : ""}${name}`, text }));
  return [
    { type: "heading", text: heading },
    { type: "text", text: `${card.stats.map(([label, value]) => `${label}\u00a0${value}`).join(" · ")}.${about && ` ${about}`}` },
    ...(abilities.length === 0 ? [] : [{ type: "terms", items: abilities } as const]),
  ];
}

function roomSection(room: Room, index: number, { rooms, measures }: HandoutResult): Section {
  const { name, notes, facts, creatures, result, xp, scaling } = room;
  const sidebar: Block[] = [
    { type: "heading", text: "What to watch for" },
    { type: "list", lines: watchFor(room, measures) },
  ];
  const changes = scaling.map((row) => ({
    term: row.party,
    text: `${capitalised(row.change)}${row.isKept ? "" : `; it is then ${labelWords({ difficulty: row.difficulty })}, and not quite as written`}.`,
  }));
  if (changes.length > 0) sidebar.push({ type: "heading", text: "Scaling" }, { type: "terms", items: changes });
  return {
    heading: rooms.length === 1 ? "The encounter" : `${index + 1}. ${name}`,
    blocks: [
      { type: "lead", text: `${capitalised(labelWords({ difficulty: result.difficulty ?? "" }))} · ${xp} XP` },
      ...(notes === undefined ? [] : [{ type: "text", text: notes } as const]),
      ...(facts.length === 0 ? [] : [{ type: "terms", items: facts } as const]),
      ...creatures.flatMap(creatureBlocks),
    ],
    sidebar,
  };
}

export function handoutContent(result: HandoutResult): Content {
  const { party, facts, rooms, scaled, measures } = result;
  const others = scaled.map((row) => [row.name, row.partyWords, labelWords(row), ...metricCells(row.metrics, measures)]);
  return {
    kind: "handout",
    isDocument: true,
    sections: [
      section(undefined, { type: "terms", items: [{ term: "Written for", text: `${party}.` }, ...facts] }),
      ...rooms.map((room, index) => roomSection(room, index, result)),
      section("The whole adventure, scaled", table(["Party", "Tested with", "Label", ...labelsOf(measures)], others, 3)),
    ],
    charts: [],
    rows: rooms.map(({ name, xp, result: { difficulty, metrics } }) => ({ name, difficulty, award: xp, ...columnsOf(metrics) })),
  };
}
