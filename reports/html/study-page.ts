import { printable } from "../document.ts";
import type { Report } from "../studies/report.ts";
import { documentPage } from "./document-page.ts";
import { blockMarkup, html } from "./markup.ts";
import { assumptionsMarkup, chartsMarkup, commandMarkup, type PageOptions, shell } from "./shell.ts";

/** More than these at the top would push the answer off the first screen, so the rest follow it. */
const WARNINGS_FIRST = 4;
const NARROW_COLUMNS = 3;
/** With more columns of words than this, a phone shows each row as a card. */
const WORD_COLUMNS = 2;

export function studyPage(report: Report, { viewer, command }: PageOptions): string {
  if (report.isDocument) return documentPage(report);
  const { kind, charts, sections, notes, warnings, assumptions } = report;
  const cards = sections.map(({ heading, blocks }) => {
    const narrow = blocks.some((block) => block.type === "table" && block.head.length <= NARROW_COLUMNS);
    const wordy = blocks.some((block) => block.type === "table" && (block.numbersFrom ?? 0) > WORD_COLUMNS);
    return html`<section class="${narrow ? "" : wordy ? "wide" : "full"}">${heading === undefined ? "" : html`<h3>${printable(heading)}</h3>`}${blocks.map(blockMarkup)}</section>`;
  });
  const later = warnings.length > WARNINGS_FIRST ? warnings.slice(WARNINGS_FIRST - 1) : [];
  const first =
    later.length === 0 ? warnings : [...warnings.slice(0, WARNINGS_FIRST - 1), `${later.length} more are listed after the tables.`];
  const main = html`${charts.length === 0 ? "" : html`<h2>Charts</h2>${chartsMarkup(charts)}`}
${cards.length === 0 ? "" : html`<h2>Tables</h2><div class="grid">${cards}</div>`}
${later.length === 0 ? "" : html`<h2>More warnings</h2><aside>${blockMarkup({ type: "list", lines: later })}</aside>`}
<h2>How it was measured</h2>
<section>${notes.map((text) => blockMarkup({ type: "text", text }))}${commandMarkup(command)}</section>
${assumptions.length === 0 ? "" : assumptionsMarkup(assumptions)}`;
  return shell(kind, { ...report, warnings: first }, { main }, viewer);
}
