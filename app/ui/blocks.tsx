import type { JSX } from "preact";
import type { Block } from "../../reports/document.ts";
import { blockMarkup } from "../../reports/html/markup.ts";
import { Fold } from "./fold.tsx";

/** A report's blocks, as its own page draws them. `blockMarkup` escapes every text. */
export function Blocks({ blocks }: { blocks: readonly Block[] }): JSX.Element {
  return <div class="blocks" dangerouslySetInnerHTML={{ __html: blocks.map((block) => blockMarkup(block).text).join("") }} />;
}

const OWN_SHEET = /^Made up for /;

/** A half-typed sheet brings a long one for each character, so those are folded away. */
export function Warnings({ warnings }: { warnings: readonly string[] }): JSX.Element | null {
  const [blanks, others] = [true, false].map((wanted) => warnings.filter((warning) => OWN_SHEET.test(warning) === wanted));
  return warnings.length === 0 ? null : (
    <aside class="warnings" aria-label="Warnings">
      {others.length > 0 && <Blocks blocks={[{ type: "list", lines: others }]} />}
      {blanks.length > 0 && (
        <Fold
          title={`${blanks.length === 1 ? "A named character has" : `${blanks.length} named characters have`} blanks, which are rolled`}
          class="inner"
        >
          {() => <Blocks blocks={[{ type: "list", lines: blanks }]} />}
        </Fold>
      )}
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
