import type { JSX } from "preact";
import type { Block } from "../../reports/document.ts";
import { blockMarkup } from "../../reports/html/markup.ts";

/** A report's blocks, as its own page draws them. `blockMarkup` escapes every text. */
export function Blocks({ blocks }: { blocks: readonly Block[] }): JSX.Element {
  return <div class="blocks" dangerouslySetInnerHTML={{ __html: blocks.map((block) => blockMarkup(block).text).join("") }} />;
}

export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element | null {
  return warnings.length === 0 ? null : (
    <aside class="warnings" aria-label="Warnings">
      <Blocks blocks={[{ type: "list", lines: [...warnings] }]} />
    </aside>
  );
}

export function Fault({ text }: { text: string | undefined }): JSX.Element | null {
  return text === undefined ? null : (
    <p class="fault" role="alert">
      {text}
    </p>
  );
}
