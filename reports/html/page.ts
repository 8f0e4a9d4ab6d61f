// A fight's result as a page.

import { figure, intervalText } from "../../analysis/figures.ts";
import type { Presentation } from "../../analysis/presentation.ts";
import { skillRangeText } from "../../analysis/skill-range.ts";
import { captionOf, chartsOf } from "../charts/specs.ts";
import { type Block, printable } from "../document.ts";
import { replayStory } from "../listings.ts";
import { breakdownTable, columnNotes, mainExamples, metricsTable, READINGS, readingsBlock } from "../summary.ts";
import { blockMarkup, html, type Markup } from "./markup.ts";
import { assumptionsMarkup, chartsMarkup, commandMarkup, type PageOptions, shell, shellWord } from "./shell.ts";

const MOST_REPLAY_EVENTS = 2000;

function headlines({ result, metrics, headlines: ids }: Presentation): Markup[] {
  return ids.flatMap((wanted) =>
    metrics
      .filter(({ id }) => id === wanted)
      .map(
        (spec) =>
          html`<div><span>${spec.label}</span><b>${figure(result.metrics[spec.id], spec)}</b><small>${intervalText(result.metrics[spec.id], spec)}</small></div>`,
      ),
  );
}

function tables(presentation: Presentation): Markup[] {
  const { result } = presentation;
  const planned = presentation.tables.flatMap((plan) => {
    const table = breakdownTable(result, plan);
    if (table === undefined) return [];
    const blocks = [table, ...columnNotes(result, plan)].map(blockMarkup);
    return [html`<section class="${table.head.length > 4 ? "wide" : ""}"><h3>${plan.title}</h3>${blocks}</section>`];
  });
  return [html`<section class="tall"><h3>Every measure</h3>${blockMarkup(metricsTable(presentation))}</section>`, ...planned];
}

function replays(presentation: Presentation): Markup[] {
  return mainExamples(presentation.result).map(({ label, fight }) => {
    const replay = presentation.replay(fight);
    const tooLong: Block = { type: "note", text: `It is too long to show here; havenlab replay --fight ${fight} tells it.` };
    const story = replay.events.length > MOST_REPLAY_EVENTS ? [tooLong] : replayStory(replay, presentation.words).slice(1);
    return html`<details class="replay"><summary>${label} <small>${presentation.words.one} ${fight}</small></summary>${story.map(blockMarkup)}</details>`;
  });
}

function reproduction({ result }: Presentation, command: string | undefined): Markup {
  const scenario = JSON.stringify({ formatVersion: result.formatVersion, ...result.scenario }, null, 2);
  return html`${commandMarkup(command)}
<p>For the same numbers on any machine, save <a download="scenario.json" href="data:application/json,${encodeURIComponent(scenario.toWellFormed())}">the whole scenario</a> and run:</p>
<pre>npx havenlab fight scenario.json --seed ${shellWord(printable(result.seed))} --fights ${result.fights}</pre>`;
}

export function fightPage(presentation: Presentation, { viewer, command }: PageOptions): string {
  const readings = readingsBlock(presentation.result);
  const { skillRange } = presentation.result;
  const main = html`${skillRange === undefined ? [] : html`<p>${skillRangeText(skillRange, presentation.words)}</p>`}${presentation.caveat === undefined ? [] : html`<p>${presentation.caveat}</p>`}
<h2>Charts</h2>
<p class="note">Whiskers and bands are 95% intervals. Point at a mark for its figures, or click a curve's legend to pick it out.</p>
${chartsMarkup(chartsOf(presentation))}
<h2>Tables</h2>
<div class="grid">${tables(presentation)}</div>
<h2>Some ${presentation.words.many}, ${presentation.result.levels ? "in brief" : "roll by roll"}</h2>
${replays(presentation)}
${readings === undefined ? [] : html`<h2>${READINGS}</h2><section>${blockMarkup(readings)}</section>`}
${assumptionsMarkup(presentation.assumptions)}
<h2>How to reproduce it</h2>
<section>${reproduction(presentation, command)}</section>`;
  return shell(`${presentation.words.one} report`, captionOf(presentation), { headlines: headlines(presentation), main }, viewer);
}
