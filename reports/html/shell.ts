// What every report's page has: one file that needs no network.
import type { Assumptions } from "../../analysis/presentation.ts";
import { type Caption, type Chart, fluidSpec } from "../charts/specs.ts";
import { printable } from "../document.ts";
import { blockMarkup, html, Markup } from "./markup.ts";
import style from "./style.css?raw";

const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:";
/** More than these differ so much in height that rows would leave large gaps. */
const FEW_CHARTS = 6;

export interface PageOptions {
  /** The built viewer.ts. */
  viewer: string;
  /** The command that made the result. */
  command?: string;
}

export function shellWord(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : /["$`\\!]/.test(word) ? `'${word.replace(/'/g, "'\\''")}'` : `"${word}"`;
}

export function chartsMarkup(charts: readonly Chart[]): Markup {
  const figures = charts.map(({ id, title, about, views, wide }) => {
    const holders = views.map((view) => html`<div class="view" data-spec="${JSON.stringify(fluidSpec(view))}"></div>`);
    return html`<figure id="${id}"${wide ? html` class="wide"` : ""}><figcaption><h3>${printable(title)}</h3><p class="note">${about}</p></figcaption>${holders}</figure>`;
  });
  return html`<noscript><p>The charts need JavaScript. The tables below do not.</p></noscript>
<div class="${charts.length > FEW_CHARTS ? "columns" : "grid"}">${figures}</div>`;
}

export function assumptionsMarkup(assumptions: readonly Assumptions[]): Markup {
  return html`<h2>What was assumed</h2>
<section>${assumptions.map(({ heading, items }) => html`<h3>${heading}</h3>${blockMarkup({ type: "terms", items })}`)}</section>`;
}

export function commandMarkup(command: string | undefined): Markup {
  return command === undefined ? html`` : html`<p>This report was made by:</p><pre>${printable(command)}</pre>`;
}

export function pageHead(name: string, css: string): Markup {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<title>${printable(name)} · havenlab</title>
<style>${new Markup(css)}</style>
</head>`;
}

export function shell(kind: string, caption: Caption, parts: { headlines?: Markup[]; main: Markup }, viewer: string): string {
  const { verdict, warnings, run, credit } = caption;
  const name = printable(caption.name);
  const [answer = "", ...rest] = printable(verdict).split(/(?<=\.)(?= [A-Z“])/);
  return html`${pageHead(name, style)}
<body>
<header>
<p class="brand">havenlab ${kind}</p>
<h1>${name.replaceAll(" × ", "\u00a0×\u00a0")}</h1>
<p class="lead"><span>${answer}</span>${rest.join("")}</p>
${parts.headlines === undefined ? "" : html`<div class="headlines">${parts.headlines}</div>`}
<p class="note">${printable(run)}</p>
${warnings.length === 0 ? "" : html`<aside><h3>Read this first</h3>${blockMarkup({ type: "list", lines: warnings })}</aside>`}
</header>
<main>
${parts.main}
</main>
<footer class="note">Made with havenlab. ${credit}</footer>
<script>${new Markup(viewer.replace(/<(?=\/script|!--)/gi, "\\x3c"))}</script>
</body>
</html>
`.text;
}
