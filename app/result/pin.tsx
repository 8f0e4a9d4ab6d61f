// What a change does, against a pinned result, on the same dice.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type CompareResult, runCompare } from "../../analysis/compare/compare.ts";
import { figure, trialsText } from "../../analysis/figures.ts";
import { usualFights } from "../../analysis/sampling.ts";
import { isClear } from "../../analysis/significance.ts";
import { gapCell, table } from "../../reports/studies/content.ts";
import { wordsOf } from "../../sim/systems.ts";
import { isSame, titleOf, type Work } from "../model/work.ts";
import { opened, pinned, subjectOf, work } from "../state/desk.ts";
import { replaceWork } from "../state/edits.ts";
import { inStages, pool, useJob } from "../state/lab.ts";
import { run } from "../state/run.ts";
import { Blocks, Fault } from "../ui/blocks.tsx";

/** As shares of the verdict's fights. The last is all of them, so that both give the same figures. */
const STAGES = [1 / 200, 1 / 20, 1];
const FEWEST_FIGHTS = 100;

/** The comparison waits for the first estimate, so that it never holds that up. */
const underWay = computed(() => run.value.status === "partial" || run.value.status === "done");

export function PinButton(): JSX.Element | null {
  if (opened.value.fault !== undefined || isSame(pinned.value?.scenario, work.value.scenario)) return null;
  return (
    <button
      type="button"
      class="pin"
      aria-label={pinned.value ? "Pin this instead" : "Pin to compare"}
      onClick={() => replaceWork("pin it", { pinned: work.value })}
    >
      Pin <span class="roomy">{pinned.value ? "this instead" : "to compare"}</span>
    </button>
  );
}

/** Until it is done, its own figures would differ from the verdict's, so it shows only the change. */
function Differences({ result, isDone }: { result: CompareResult; isDone: boolean }): JSX.Element {
  const { base, differences, measures, fights, scenario } = result;
  const [change] = differences;
  const rows = measures.map(({ id, label, ...scale }) => {
    const { text, aside } = gapCell(change.metrics[id], scale);
    return [
      label,
      ...[base, change.own].map(({ metrics }) => (isDone ? figure(metrics[id], scale) : "…")),
      { text: isClear(change.metrics[id]) ? text : "may be none", aside },
    ];
  });
  return (
    <Blocks
      blocks={[
        { type: "text", text: change.statement },
        table(["Measure", "Pinned", "Now", "Change"], rows),
        { type: "note", text: `${trialsText(fights, wordsOf(scenario))} of each, on the same dice.` },
      ]}
    />
  );
}

function Pinned({ base }: { base: Work }): JSX.Element {
  const { subject } = opened.value;
  const { seed, scenario, fights: wanted = usualFights(scenario) } = work.value;
  const unchanged = isSame(base.scenario, scenario);
  const ready = underWay.value;
  const compare =
    subject &&
    inStages(
      STAGES.map((share) => Math.min(wanted, Math.max(FEWEST_FIGHTS, Math.round(share * wanted)))),
      (fights, signal) => runCompare(subjectOf(base.scenario), [{ name: "With your changes", subject }], pool, { seed, fights, signal }),
    );
  const { value, status, fault } = useJob(unchanged || !ready ? undefined : compare, [base, subject, seed, wanted, ready]);
  const title = useMemo(() => titleOf(base), [base]);
  return (
    <section class="pinned" aria-label="Against the pinned result" data-status={status}>
      <h3>Pinned: {title}</h3>
      {unchanged && <p role="status">Now change anything, and its effect will appear here.</p>}
      <div class={status === "stale" ? "stale" : undefined}>
        {value && subject && !unchanged && <Differences result={value} isDone={status === "done"} />}
      </div>
      <Fault text={fault} />
      <div class="row">
        {!unchanged && (
          <button type="button" onClick={() => replaceWork("go back to the pin", { work: base })}>
            Go back to it
          </button>
        )}
        <button type="button" class="quiet" onClick={() => replaceWork("unpin it", { pinned: undefined })}>
          Unpin
        </button>
      </div>
    </section>
  );
}

export function Comparison(): JSX.Element | null {
  const base = pinned.value;
  return base && base.scenario.system === work.value.scenario.system ? <Pinned base={base} /> : null;
}
