import { type Block, type Cell, cellOf, printable } from "../document.ts";

/** Text that is already HTML. */
export class Markup {
  constructor(readonly text: string) {}
}

type Part = string | number | Markup | readonly Part[];

function partText(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (typeof part === "object") return part.map(partText).join("");
  return String(part).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** Escapes whatever is put into it, unless that is `Markup`. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(strings.map((text, index) => (index === 0 ? text : partText(parts[index - 1]) + text)).join(""));
}

/** So few columns fit any screen. */
const NEVER_SCROLLS = 2;

function cell(given: string | Cell, number: boolean, heading: string): Markup {
  const { text, aside } = cellOf(given);
  if (text === "" && aside === undefined) return html`<td></td>`;
  // Words among figures may wrap, and a bare number among words needs its heading where a row is shown as a card.
  const kind = number ? (/\d/.test(text) ? "number" : "number words") : /^\d+$/.test(text) ? "bare" : "";
  return html`<td class="${kind}" data-heading="${heading}">${printable(text)}${aside === undefined ? "" : html`<small>${aside}</small>`}</td>`;
}

export function blockMarkup(block: Block): Markup {
  switch (block.type) {
    case "heading":
      return html`<h3>${printable(block.text)}</h3>`;
    case "lead":
    case "text":
    case "note":
      return html`<p class="${block.type}">${printable(block.text)}</p>`;
    case "lines":
      return html`<pre>${block.lines.map(printable).join("\n")}</pre>`;
    case "picture":
      return html`<pre class="picture" tabindex="0">${block.lines.map(printable).join("\n")}</pre>`;
    case "list":
      return html`<ul>${block.lines.map((line) => html`<li>${printable(line)}</li>`)}</ul>`;
    case "terms":
      return html`<dl>${block.items.map(({ term, text }) => html`${term === "" ? "" : html`<dt>${printable(term)}</dt>`}<dd>${printable(text)}</dd>`)}</dl>`;
    case "table": {
      const { head, rows, numbersFrom = head.length } = block;
      const titles = head.map((title, column) =>
        title === "" ? html`<td></td>` : html`<th class="${column >= numbersFrom ? "number" : ""}">${title}</th>`,
      );
      const body = rows.map((row) => html`<tr>${row.map((each, column) => cell(each, column >= numbersFrom, head[column]))}</tr>`);
      // A wide table scrolls sideways, which the keyboard must be able to do too.
      return html`<div class="scrolls"${head.length > NEVER_SCROLLS ? html` tabindex="0"` : ""}><table><thead><tr>${titles}</tr></thead><tbody>${body}</tbody></table></div>`;
    }
  }
}
