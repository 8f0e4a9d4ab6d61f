import stringWidth from "string-width";
import { type Block, cellOf, printable, type TableBlock } from "./document.ts";

export interface TerminalStyle {
  color: boolean;
  width: number;
}

const PLAIN: TerminalStyle = { color: false, width: 100 };

function paint(code: number, text: string, { color }: TerminalStyle): string {
  return color && text !== "" ? `\u001b[${code}m${text}\u001b[0m` : text;
}

const bold = (text: string, style: TerminalStyle): string => paint(1, text, style);
const dim = (text: string, style: TerminalStyle): string => paint(2, text, style);
const gap = (text: string, width: number): string => " ".repeat(Math.max(0, width - stringWidth(text)));

function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of printable(text).split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && stringWidth(`${lines[last]} ${word}`) <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

function table({ head, rows, numbersFrom = head.length }: TableBlock, style: TerminalStyle): string[] {
  const cells = rows.map((row) =>
    row.map(cellOf).map(({ text, aside }) => ({ text: printable(text), aside: aside === undefined ? "" : ` (${aside})` })),
  );
  const widest = (texts: string[]): number => texts.reduce((most, text) => Math.max(most, stringWidth(text)), 0);
  const asides = head.map((_, column) => widest(cells.map((row) => row[column].aside)));
  const widths = head.map((title, column) => Math.max(stringWidth(title) - asides[column], widest(cells.map((row) => row[column].text))));
  const isNumber = (column: number): boolean => column >= numbersFrom;

  const titles = head.map((title, column) => {
    const space = gap(title, widths[column] + asides[column]);
    return isNumber(column) && asides[column] === 0 ? `${space}${title}` : `${title}${space}`;
  });
  const body = cells.map((row) =>
    row.map(({ text, aside }, column) => {
      const space = gap(text, widths[column]);
      return `${isNumber(column) ? `${space}${text}` : `${text}${space}`}${dim(aside, style)}${gap(aside, asides[column])}`;
    }),
  );
  return [bold(titles.join("  ").trimEnd(), style), ...body.map((row) => row.join("  ").trimEnd())];
}

function linesOf(block: Block, style: TerminalStyle): string[] {
  const { width } = style;
  switch (block.type) {
    case "lead":
    case "heading":
      return wrap(block.text, width).map((line) => bold(line, style));
    case "text":
      return wrap(block.text, width);
    case "note":
      return wrap(block.text, width).map((line) => dim(line, style));
    case "lines":
      return block.lines.map(printable);
    case "list":
      return block.lines.flatMap((item) => wrap(item, width - 2).map((line, index) => `${index === 0 ? "- " : "  "}${line}`));
    case "terms": {
      const indent = Math.min(30, Math.max(...block.items.map(({ term }) => stringWidth(printable(term))))) + 2;
      return block.items.flatMap(({ term, text }) =>
        wrap(text, width - indent).map((line, index) =>
          index === 0 ? `${bold(printable(term), style)}${gap(printable(term), indent - 2)}  ${line}` : `${" ".repeat(indent)}${line}`,
        ),
      );
    }
    case "table":
      return table(block, style);
  }
}

export function toTerminal(blocks: readonly Block[], style: TerminalStyle = PLAIN): string {
  const parts = blocks.map(
    (block, index) => `${index > 0 && blocks[index - 1].type !== "heading" ? "\n" : ""}${linesOf(block, style).join("\n")}\n`,
  );
  return parts.join("");
}
