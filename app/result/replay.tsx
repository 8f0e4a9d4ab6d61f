// One fight, a step at a time.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Presentation, TrialWords } from "../../analysis/presentation.ts";
import type { ReplayResult } from "../../analysis/replay.ts";
import { mainExamples } from "../../reports/summary.ts";
import { capitalised } from "../../sim/names.ts";
import type { Piece } from "../../sim/system.ts";
import { systemNamed } from "../../sim/systems.ts";
import { MAX_FIGHTS } from "../../sim/tally/tally.ts";
import { Blocks } from "../ui/blocks.tsx";
import { Select } from "../ui/fields.tsx";
import { NumberField } from "../ui/number-field.tsx";
import { replayIsWanted } from "./watch.tsx";

/** A line of the story, and the lines set in beneath it. */
interface Step {
  section: number;
  lines: string[];
  /** How many lines are told by its end. */
  told: number;
}

/** The line-up is one step. */
function stepsOf({ sections }: ReplayResult): Step[] {
  const steps: Step[] = [];
  let told = 0;
  for (const [section, { lines }] of sections.entries()) {
    for (const [index, line] of lines.entries()) {
      if (index === 0 || (section > 0 && !line.startsWith(" "))) steps.push({ section, lines: [], told });
      const step = steps[steps.length - 1];
      step.lines.push(line);
      step.told = ++told;
    }
  }
  return steps;
}

function Board({ pieces }: { pieces: readonly Piece[] }): JSX.Element {
  return (
    <div class="board">
      {[...new Set(pieces.map(({ side }) => side))].map((side) => (
        <div key={side}>
          <h3>{side}</h3>
          {pieces
            .filter((piece) => piece.side === side)
            .map(({ name, health, most, out, conditions }) => (
              <p key={name} class={out ? "piece out" : "piece"}>
                <span>
                  {name} <small>{conditions.join(", ")}</small>
                </span>
                <small>{out ?? `${health} of ${most}`}</small>
                <progress aria-hidden="true" max={most} value={out ? 0 : health} />
              </p>
            ))}
        </div>
      ))}
    </div>
  );
}

function Story({ replay, system, words }: { replay: ReplayResult; system: string; words: TrialWords }): JSX.Element {
  const steps = useMemo(() => stepsOf(replay), [replay]);
  const [wanted, setAt] = useState(0);
  const log = useRef<HTMLDivElement>(null);
  const last = steps.length - 1;
  const at = Math.min(wanted, last);
  const { section, told } = steps[at];
  // The field as the last finished round left it.
  const finished = steps[at + 1]?.section === section ? section - 1 : section;
  const picture = replay.sections.findLast((each, index) => index <= Math.max(0, finished) && each.picture !== undefined)?.picture;
  const nextSection = steps[Math.min(last, at + 1)].section;
  useLayoutEffect(() => log.current?.scrollTo({ top: at === 0 ? 0 : log.current.scrollHeight }), [at]);
  const transport = useRef<HTMLDivElement>(null);
  const isWanted = replayIsWanted.value;
  useLayoutEffect(() => {
    if (!isWanted) return;
    replayIsWanted.value = false;
    transport.current?.querySelector<HTMLElement>(".main")?.focus({ preventScroll: true });
    transport.current?.closest(".details")?.scrollIntoView();
    transport.current?.scrollIntoView({ block: "nearest" });
  }, [isWanted]);
  const button = (label: string, to: number, kind?: string): JSX.Element => (
    <button type="button" class={kind} aria-disabled={to === at} onClick={() => setAt(to)}>
      {label}
    </button>
  );
  return (
    <div class="story">
      <div>
        <h3>{replay.sections[section].heading}</h3>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <div class="log" role="log" tabIndex={0} ref={log}>
          {steps.slice(0, at + 1).map(
            (step, index) =>
              step.section === section && (
                <div key={step.told} class={index === at ? "latest" : undefined}>
                  {step.lines.map((line, place) => (
                    <p key={place} class={line.startsWith(" ") ? "follows" : undefined}>
                      {line}
                    </p>
                  ))}
                </div>
              ),
          )}
        </div>
        {/* Beneath the story, so that whoever can reach the buttons can see the step that they bring. */}
        <div class="row transport" ref={transport}>
          {button("Back", Math.max(0, at - 1))}
          {button("Next step", Math.min(last, at + 1), "main")}
          {button(
            `Whole ${words.step}`,
            steps.findLastIndex((step) => step.section === nextSection),
          )}
          <input
            type="range"
            aria-label={`Step of the ${words.one}`}
            min={0}
            max={last}
            value={at}
            onInput={({ currentTarget }) => setAt(currentTarget.valueAsNumber)}
          />
        </div>
      </div>
      {picture !== undefined && <Blocks blocks={[{ type: "picture", lines: picture }]} />}
      <Board pieces={systemNamed(system).board?.(replay, told) ?? []} />
    </div>
  );
}

export function ReplayPanel({ presentation }: { presentation: Presentation }): JSX.Element {
  const { result, words } = presentation;
  const examples = [...mainExamples(result), ...result.examples.filter(({ id }) => id.includes(":"))];
  const labels = [...new Set(examples.map(({ label }) => label))];
  const [choice, setChoice] = useState<string | number>("");
  const example = typeof choice === "number" ? undefined : (examples.find(({ label }) => label === choice) ?? examples[0]);
  const fight = example?.fight ?? Number(choice);
  const { replay: play } = presentation;
  const replay = useMemo(() => play(fight), [play, fight]);
  return (
    <>
      <div class="form">
        <Select
          label="Watch"
          blank={example ? undefined : `A ${words.one} by its number`}
          options={labels}
          words={String}
          value={example?.label}
          onChange={(label) => setChoice(label ?? fight)}
        />
        <NumberField
          label={`${capitalised(words.one)} number`}
          min={0}
          max={MAX_FIGHTS - 1}
          value={fight}
          onChange={(number) => setChoice(number ?? 0)}
        />
      </div>
      <Story key={fight} replay={replay} system={result.scenario.system} words={words} />
    </>
  );
}
