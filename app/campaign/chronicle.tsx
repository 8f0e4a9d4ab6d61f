// One campaign's story, and the fights of any of its nights.
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Presentation } from "../../analysis/presentation.ts";
import type { Block } from "../../reports/document.ts";
import { replayStory } from "../../reports/listings.ts";
import { Blocks } from "../ui/blocks.tsx";
import { Select } from "../ui/fields.tsx";

/** The whole story is prose, where a night's rolls are a log. */
function asParagraphs(block: Block): Block[] {
  return block.type === "lines" ? block.lines.map((text) => ({ type: "text", text })) : [block];
}

export function Chronicle({ presentation }: { presentation: Presentation }): JSX.Element {
  const { result, words, replay } = presentation;
  const [[chosen, night], choose] = useState<[example: string, night?: number]>([result.examples[0].id]);
  const example = result.examples.find(({ id }) => id === chosen) ?? result.examples[0];
  const whole = useMemo(() => replay(example.fight), [presentation, example]);
  const nights = whole.events.filter(({ type }) => type === "night").map((_, index) => index + 1);
  const shown = night !== undefined && night <= nights.length ? night : undefined;
  const told = useMemo(() => (shown === undefined ? whole : replay(example.fight, shown)), [whole, shown]);
  const story = replayStory(told, words).slice(1);
  return (
    <>
      <div class="form">
        <Select
          label="Campaign"
          value={example.id}
          options={result.examples.map(({ id }) => id)}
          words={(id) => result.examples.find((each) => each.id === id)?.label ?? id}
          onChange={(id) => choose([id ?? chosen])}
        />
        <Select
          label="Night"
          value={shown}
          options={nights}
          blank="The whole story"
          words={(count) => `Night ${count}, roll by roll`}
          onChange={(count) => choose([example.id, count])}
        />
      </div>
      <Blocks blocks={shown === undefined ? story.flatMap(asParagraphs) : story} />
    </>
  );
}
