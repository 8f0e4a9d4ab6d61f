// Pasted text as blocks: which cells, which heading and which prose belong to each.
import { type Column, isHeading, isStat, LABELS, type Piece, piecesOf, wordCount } from "./labels.ts";
import { type Line, linesOf } from "./lines.ts";

export interface Cell extends Line {
  column: Column;
}

export interface Block {
  /** The lines above it that could be its name. The likeliest is first. */
  headings: Line[];
  /** Every line between it and the cells of the block before. */
  above: Line[];
  /** In the order of the text. Where two blocks are interleaved, it has the cells of both. */
  cells: Cell[];
  /** Every other line. */
  prose: Line[];
}

export const NEEDED: readonly Column[] = ["hd", "health", "attk", "damage", "defense"];

const LONGEST_CELL = 1000;

function isCell(piece: Piece | undefined): piece is Cell {
  return piece?.column !== undefined;
}

/** Whether a line with no label goes on with the cell above it. */
function continues(cell: Cell, { text, runsIn, flowsOn }: Piece, next: Piece | undefined): boolean {
  if (runsIn || cell.text.length > LONGEST_CELL) return false;
  if (flowsOn) return true;
  if (cell.text === "") return wordCount(text) <= 12 || cell.column === "treasure";
  if (cell.column === "treasure") return /(\d|,|\band)$/.test(cell.text) && /^\p{Ll}[^:]*$/u.test(text) && wordCount(text) <= 3;
  if (cell.column === "name" || wordCount(text) > 6) return false;
  if (/([,+&/(]|\b(and|or|plus|per))$/i.test(cell.text) || /^([(+&,/]|(and|or|plus|per)\b)/.test(text)) return true;
  // A stray number may be the page's or the cell's. Joined to the cell, it has the block refused.
  if (isStat(cell.column)) return /^\d/.test(text) && (isCell(next) || cell.column === "damage");
  if (cell.column === "abilities" && /^[^:.]*,[^:.]*$/.test(text) && !isStat(next?.column)) return true;
  return isHeading(text) && (/^(\p{Ll}|Attack$)/u.test(text) || (isCell(next) && !isStat(next.column)));
}

/** The last cell, if only a few short lines have come since, with those lines. */
function openCell(pieces: readonly Piece[]): Piece | undefined {
  const recent = pieces.slice(-4);
  const since = recent.slice(Math.max(0, recent.findLastIndex(isCell)));
  const isOpen = isCell(since[0]) && since.slice(1).every(({ text }) => wordCount(text) <= 6);
  return isOpen
    ? {
        ...since[0],
        text: since
          .map(({ text }) => text)
          .join(" ")
          .trim(),
      }
    : undefined;
}

/** Each cell with its whole value, however many lines it takes. */
function withValues(lines: readonly Line[]): Piece[] {
  const pieces: Piece[] = [];
  for (const [index, line] of lines.entries())
    for (const piece of piecesOf(line, openCell(pieces), lines[index + 1]?.text ?? "")) pieces.push(piece);
  const joined: Piece[] = [];
  for (const [index, piece] of pieces.entries()) {
    const last = joined.at(-1);
    const saysSpecial = piece.column === "abilities" && piece.text === "" && isStat(pieces[index + 1]?.column);
    if (isCell(last) && saysSpecial && (last.text === "" || /[+&]$/.test(last.text))) last.text = `${last.text} special`.trim();
    else if (isCell(last) && !isCell(piece) && continues(last, piece, pieces[index + 1])) last.text = `${last.text} ${piece.text}`.trim();
    else joined.push(piece);
  }
  return joined;
}

function countOf({ cells }: Block, column: Column): number {
  return cells.filter((cell) => cell.column === column).length;
}

/** It has all that it needs, for as many blocks as have begun in it. */
function isWhole(block: Block): boolean {
  const begun = Math.max(1, countOf(block, "health"));
  return NEEDED.every((column) => countOf(block, column) >= begun);
}

function isTitled({ text }: Line): boolean {
  return !/^\p{Ll}|[ (](?!(of|the|and|in)\b)\p{Ll}/u.test(text);
}

/** A name that is run into the first label is sure. Otherwise the nearest is best, and one without capitals must stand alone. */
function headingsIn(above: readonly Piece[]): Line[] {
  const last = above.at(-1);
  if (last?.runsIn) return [last];
  const titled = above.filter((line) => isHeading(line.text) && isTitled(line)).reverse();
  return titled.length === 0 && above.length === 1 && isHeading(above[0].text) ? [above[0]] : titled;
}

/** Past this many cells a block is refused in any case, and its end is not looked for. */
const MOST_CELLS = 100;

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let loose: Piece[] = [];
  for (const piece of withValues(linesOf(text))) {
    const block = blocks.at(-1);
    // A sentence may break just before "Attk 12 and…".
    const isProse = (cell: Cell): boolean =>
      block !== undefined && loose.length > 0 && isStat(cell.column) && wordCount(cell.text) >= 3 && countOf(block, cell.column) > 0;
    if (!isCell(piece) || isProse(piece)) {
      loose.push(isCell(piece) ? { number: piece.number, text: `${LABELS[piece.column]} ${piece.text}` } : piece);
      continue;
    }
    const isHeaded = piece.column === "name" || (isStat(piece.column) && isHeading(loose.at(-1)?.text ?? ""));
    const opens =
      isHeaded ||
      piece.column === block?.cells[0].column ||
      (piece.column === "initiative" && block !== undefined && countOf(block, "initiative") > 0);
    if (block === undefined || (opens && (block.cells.length > MOST_CELLS || isWhole(block)))) {
      const headings = piece.column === "name" ? [] : headingsIn(loose);
      const [{ number: start } = piece] = headings;
      const earlier = block === undefined ? [] : loose.filter(({ number }) => number < start);
      if (block !== undefined) block.prose = block.prose.concat(earlier);
      blocks.push({ headings, above: loose, cells: [piece], prose: loose.slice(earlier.length) });
    } else {
      block.cells.push(piece);
      for (const line of loose) block.prose.push(line);
    }
    loose = [];
  }
  const last = blocks.at(-1);
  if (last !== undefined) last.prose = last.prose.concat(loose);
  return blocks;
}
