// A text file of monsters, which holds either a sheet or stat blocks as they were pasted from a book.
import type { Catalogue, PastedBlock } from "../sim/catalogue.ts";
import { InputError } from "../sim/errors.ts";
import { hasHeader, parseSheet, UNREADABLE } from "./sheet.ts";
import { checkSize, type Located, type Source } from "./source.ts";

function parseBlocks(file: string, blocks: readonly PastedBlock[]): Located<unknown[]> {
  const at = ({ name, placeOf }: PastedBlock, key: unknown): string => {
    const { line, label } = placeOf(key);
    return [`${file}:${line}`, name?.slice(0, 60) ?? "the block", label].filter(Boolean).join(": ");
  };
  const entryOf = (block: PastedBlock): unknown => {
    try {
      return block.read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { name: block.name, [UNREADABLE]: `${at(block, error.path[0])}: ${error.message}` };
    }
  };
  return { data: blocks.map(entryOf), locate: ([index, key]) => (index === undefined ? file : at(blocks[Number(index)], key)) };
}

export function parseMonsters(source: Source, { sheet, blocksIn }: Catalogue): Located<unknown[]> {
  const { name, text } = source;
  checkSize(name, text.length);
  if (blocksIn === undefined || /\.[ct]sv$/i.test(name) || hasHeader(text, sheet)) return parseSheet(source, sheet);
  const blocks = blocksIn(text);
  if (blocks.length > 0) return parseBlocks(name, blocks);
  throw new InputError(`${name}: has no stat block and no header row; it needs labels or columns such as ${sheet.needs}`);
}
