// A page that is made to be printed. It has no charts, and so no script.

import { printable } from "../document.ts";
import type { Report } from "../studies/report.ts";
import style from "./document.css?raw";
import { blockMarkup, html } from "./markup.ts";
import { pageHead } from "./shell.ts";

export function documentPage({ name, verdict, sections, warnings, notes, run, credit }: Report): string {
  const parts = sections.map(({ heading, blocks, sidebar }) => {
    const title = heading === undefined ? "" : html`<h2>${printable(heading)}</h2>`;
    const aside = sidebar === undefined ? "" : html`<aside>${sidebar.map(blockMarkup)}</aside>`;
    return html`<section>${title}<div class="columns"><div>${blocks.map(blockMarkup)}</div>${aside}</div></section>`;
  });
  return html`${pageHead(name, style)}
<body>
<h1>${printable(name)}</h1>
<p class="verdict">${printable(verdict)}</p>
${parts}
${warnings.length === 0 ? "" : html`<section><h2>Warnings</h2>${blockMarkup({ type: "list", lines: warnings })}</section>`}
<footer class="note">${printable([...notes, run, "Made with havenlab.", credit].join(" "))}</footer>
</body>
</html>
`.text;
}
