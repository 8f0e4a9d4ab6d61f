import { type Block, type Cell, cellOf, printable } from "./document.ts";

function escaped(text: string): string {
  return printable(text)
    .replace(/[\\`*_[\]<>|~&#]/g, "\\$&")
    .replace(/^([-+]) /, "\\$1 ")
    .replace(/^(\d+)([.)] )/, "$1\\$2");
}

function cell(given: string | Cell): string {
  const { text, aside } = cellOf(given);
  return aside === undefined ? escaped(text) : `${escaped(text)} (${aside})`;
}

function markdownOf(block: Block): string {
  switch (block.type) {
    case "lead":
      return `**${escaped(block.text)}**`;
    case "heading":
      return `${"#".repeat(block.level ?? 3)} ${escaped(block.text)}`;
    case "text":
    case "note":
      return escaped(block.text);
    case "lines":
    case "list":
      return block.lines.map((line) => `${line.startsWith("  ") ? "  " : ""}- ${escaped(line.trim())}`).join("\n");
    case "picture":
      return ["```", ...block.lines.map((line) => printable(line).replaceAll("`", "'")), "```"].join("\n");
    case "terms":
      return block.items
        .map(({ term, text }) => (term === "" ? `  - ${escaped(text)}` : `- **${escaped(term)}:** ${escaped(text)}`))
        .join("\n");
    case "table": {
      const { head, rows, numbersFrom = head.length } = block;
      const rule = head.map((_, column) => (column >= numbersFrom ? "---:" : "---"));
      return [head.map(escaped), rule, ...rows.map((row) => row.map(cell))].map((row) => `| ${row.join(" | ")} |`).join("\n");
    }
  }
}

export function toMarkdown(blocks: readonly Block[]): string {
  return `${blocks.map(markdownOf).join("\n\n")}\n`;
}
