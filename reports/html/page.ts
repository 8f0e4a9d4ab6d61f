// A fight's result as one file that needs no network.
import { figure, intervalText } from "../../analysis/figures.ts";
import type { Presentation } from "../../analysis/presentation.ts";
import { chartsOf, fluidSpec } from "../charts/specs.ts";
import { type Block, printable } from "../document.ts";
import { replayStory } from "../listings.ts";
import { breakdownTable, columnNotes, mainExamples, metricsTable, runLine } from "../summary.ts";
import { blockMarkup, html, Markup } from "./markup.ts";
import style from "./style.css?raw";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:";
const MOST_REPLAY_EVENTS = 2000;

export interface PageOptions {
  /** The built viewer.ts. */
  viewer: string;
  /** The command that made the result. */
  command?: string;
}

export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : /["$`\\!]/.test(word) ? `'${word.replace(/'/g, "'\\''")}'` : `"${word}"`;
}

function headlines({ result, metrics, headlines: ids }: Presentation): Markup[] {
  return ids.flatMap((wanted) =>
    metrics
      .filter(({ id }) => id === wanted)
      .map(
        ({ id, label, unit }) =>
          html`<div><span>${label}</span><b>${figure(result.metrics[id], unit)}</b><small>${intervalText(result.metrics[id], unit)}</small></div>`,
      ),
  );
}

function charts(presentation: Presentation): Markup[] {
  return chartsOf(presentation).map(({ id, title, about, views }) => {
    const holders = views.map((view) => html`<div class="view" data-spec="${JSON.stringify(fluidSpec(view))}"></div>`);
    return html`<figure id="${id}"><figcaption><h3>${title}</h3><p class="note">${about}</p></figcaption>${holders}</figure>`;
  });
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
    const story = replay.events.length > MOST_REPLAY_EVENTS ? [tooLong] : replayStory(replay).slice(1);
    return html`<details class="replay"><summary>${label} <small>fight ${fight}</small></summary>${story.map(blockMarkup)}</details>`;
  });
}

function reproduction({ result }: Presentation, command: string | undefined): Markup {
  const scenario = JSON.stringify({ formatVersion: result.formatVersion, ...result.scenario }, null, 2);
  return html`${command === undefined ? "" : html`<p>This report was made by:</p><pre>${printable(command)}</pre>`}
<p>For the same numbers on any machine, save <a download="scenario.json" href="data:application/json,${encodeURIComponent(scenario.toWellFormed())}">the whole scenario</a> and run:</p>
<pre>npx havenlab fight scenario.json --seed ${shellWord(printable(result.seed))} --fights ${result.fights}</pre>`;
}

export function fightPage(presentation: Presentation, { viewer, command }: PageOptions): string {
  const { result, assumptions, credit } = presentation;
  const name = printable(result.scenario.name);
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${name} · havenlab</title>
<style>${new Markup(style)}</style>
</head>
<body>
<header>
<p class="brand">havenlab encounter report</p>
<h1>${name.replaceAll(" × ", "\u00a0×\u00a0")}</h1>
<p class="lead">${result.verdict}</p>
<div class="headlines">${headlines(presentation)}</div>
<p class="note">${runLine(result)}</p>
${result.warnings.length === 0 ? "" : html`<aside><h3>Read this first</h3>${blockMarkup({ type: "list", lines: result.warnings })}</aside>`}
</header>
<main>
<h2>Charts</h2>
<p class="note">Whiskers and bands are 95% intervals. Point at a mark for its figures, or click a curve's legend to pick it out.</p>
<noscript><p>The charts need JavaScript. The tables below do not.</p></noscript>
<div class="grid">${charts(presentation)}</div>
<h2>Tables</h2>
<div class="grid">${tables(presentation)}</div>
<h2>Fights, roll by roll</h2>
${replays(presentation)}
<h2>What was assumed</h2>
<section>${assumptions.map(({ heading, items }) => html`<h3>${heading}</h3>${blockMarkup({ type: "terms", items })}`)}</section>
<h2>How to reproduce it</h2>
<section>${reproduction(presentation, command)}</section>
</main>
<footer class="note">Made with havenlab. ${credit}</footer>
<script>${new Markup(viewer.replace(/<(?=\/script|!--)/gi, "\\x3c"))}</script>
</body>
</html>
`.text;
}
