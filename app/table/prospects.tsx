// The odds where running is not the question: the rest of a day, or a room with nobody to fight.

import type { JSX } from "preact";
import { runFight } from "../../analysis/fight.ts";
import { trialsText } from "../../analysis/figures.ts";
import { present } from "../../analysis/presentation.ts";
import type { TableFile } from "../../sim/havenshield/table/seats.ts";
import { playable } from "../model/journey.ts";
import type { Work } from "../model/work.ts";
import { Tile } from "../result/verdict.tsx";
import { subjectOf } from "../state/desk.ts";
import { inStages, pool, useJob } from "../state/lab.ts";
import { Fault, Warnings } from "../ui/blocks.tsx";

const STAGES = [20, 200, 2000];
const SHOWN = { win: "Gets through", failed: "Objective missed", turnedBack: "Turns back", disaster: "A disaster" };

export function Prospects({ current }: { current: Work }): JSX.Element {
  const { scenario, seed } = current;
  const task = inStages(STAGES, async (fights, signal) =>
    present(await runFight(subjectOf(playable(scenario as TableFile)).loaded, pool, { seed, fights, signal })),
  );
  const { value, status, fault } = useJob(task, [current]);
  return (
    <section class="card prospects" aria-labelledby="prospects" data-status={status}>
      <h2 id="prospects">
        {scenario.encounters ? "The rest of the day" : "From here"} {status === "partial" && <small>still playing</small>}
      </h2>
      {value && (
        <div class={status === "stale" ? "stale" : undefined}>
          <dl class="tiles many">
            {Object.entries(SHOWN).map(
              ([id, label]) =>
                value.metrics.some((metric) => metric.id === id) && (
                  <Tile key={id} id={id} label={label} estimate={value.result.metrics[id]} unit="rate" />
                ),
            )}
          </dl>
          <p class="note">{trialsText(value.result.fights, value.words)} from how things stand now. Small figures are 95% intervals.</p>
          <Warnings warnings={value.result.warnings.filter((warning) => warning.includes("Minor Heal"))} />
        </div>
      )}
      <Fault text={fault} />
    </section>
  );
}
