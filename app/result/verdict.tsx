// The answer, in a GM's words.

import type { JSX } from "preact";
import type { FightResult } from "../../analysis/fight.ts";
import { countText, figure, intervalText, trialsText } from "../../analysis/figures.ts";
import type { Estimate } from "../../analysis/intervals.ts";
import type { Presentation, Scale, Unit } from "../../analysis/presentation.ts";
import { usualFights } from "../../analysis/sampling.ts";
import { skillRangeText } from "../../analysis/skill-range.ts";
import { tacticsNote } from "../../analysis/study.ts";
import { type Outlook, outlookOf } from "../../reports/outlook.ts";
import { oddsText } from "../../sim/fights/verdict.ts";
import { capitalised } from "../../sim/names.ts";
import { DAY } from "../../sim/trial-words.ts";
import { HandoutDialog, ScaleDialog } from "../advice/authoring.tsx";
import { PlanDialog } from "../advice/plan.tsx";
import { hasBuilder, patched } from "../model/work.ts";
import { encounters, file, trialWords, work } from "../state/desk.ts";
import { replaceFile } from "../state/edits.ts";
import { faultUnder } from "../state/faults.ts";
import { run } from "../state/run.ts";
import { Fault, Warnings } from "../ui/blocks.tsx";
import { Opener } from "../ui/dialog.tsx";
import { inWords } from "../ui/fields.tsx";
import { GradeBar } from "../ui/grade.tsx";
import { useHoldStill } from "../ui/hold-still.ts";
import { AdventureTables, adventureOf, DayInWords, ObjectiveAnswer } from "./adventure.tsx";
import { FloatingVerdict } from "./brief-verdict.tsx";
import { Comparison, PinButton } from "./pin.tsx";
import { WatchButton } from "./watch.tsx";

const LARGE = { disaster: "A disaster", anyDeath: "Someone dies" };
/** These have a tile only where they can come about. */
const EARLY_ENDS = ["failed", "turnedBack"];

export function Tile({
  id,
  label,
  estimate,
  unit,
  more,
}: {
  id: string;
  label: string;
  estimate: Estimate;
  unit: Unit | Scale;
  more?: string;
}): JSX.Element {
  return (
    <div data-metric={id}>
      <dt>{label}</dt>
      <dd>
        <b>{figure(estimate, unit)}</b> <small>{intervalText(estimate, unit)}</small> {more && <small>{more}</small>}
      </dd>
    </div>
  );
}

interface AnswerProps {
  presentation: Presentation;
  outlook: Outlook;
}

function Tiles({ presentation: { result, metrics, words }, outlook }: AnswerProps): JSX.Element {
  const [first, last] = outlook.usualRounds ?? [];
  const { objective, foes } = adventureOf(result);
  const win = words === DAY ? "Gets through" : objective ? "Objective met" : foes?.length === 0 ? "Gets through" : "The party wins";
  const early = metrics.filter(({ id, unused }) => EARLY_ENDS.includes(id) && !unused).map(({ id, label }) => [id, label]);
  const labels: Record<string, string> = {
    win,
    ...Object.fromEntries(early),
    ...LARGE,
    rounds: words === DAY ? "Rounds in all" : "Rounds",
  };
  const usual = first === undefined ? undefined : `most last ${first === last ? first : `${first} to ${last}`}`;
  return (
    <dl class={early.length === 0 ? "tiles" : "tiles many"}>
      {Object.entries(labels).map(([id, label]) => (
        <Tile
          key={id}
          id={id}
          label={label}
          estimate={result.metrics[id]}
          unit={metrics.find((metric) => metric.id === id)?.unit ?? "rate"}
          more={{ rounds: usual, disaster: oddsText(result.metrics.disaster.value, words.one) }[id]}
        />
      ))}
    </dl>
  );
}

function Cell({ estimate, unit }: { estimate: Estimate; unit: Unit }): JSX.Element {
  return (
    <td class="number">
      {figure(estimate, unit)} <small>{intervalText(estimate, unit)}</small>
    </td>
  );
}

function Danger({ endangered, threats, words, result }: Outlook & Pick<Presentation, "result" | "words">): JSX.Element {
  if (endangered.length === 0)
    return (
      <p>
        Nobody {result.metrics.anyDown.value > 0 && "else "}dropped in any of {trialsText(result.fights, words)}.
      </p>
    );
  return (
    <div class="danger">
      <table>
        <thead>
          <tr>
            <th>Who is in danger</th>
            <th class="number">Drops</th>
            <th class="number">Dies</th>
          </tr>
        </thead>
        <tbody>
          {endangered.map(({ name, drops, dies }) => (
            <tr key={name}>
              <td>{name}</td>
              <Cell estimate={drops} unit="rate" />
              <Cell estimate={dies} unit="rate" />
            </tr>
          ))}
        </tbody>
      </table>
      <table>
        <thead>
          <tr>
            <th>From what</th>
            <th class="number">Drops a {words.one}</th>
          </tr>
        </thead>
        <tbody>
          {threats.map((threat) => (
            <tr key={threat.at}>
              <td>{threat.at}</td>
              <Cell estimate={threat} unit="number" />
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Answer({ presentation, outlook }: AnswerProps): JSX.Element {
  const { result } = presentation;
  const { difficulty, breakdowns, metrics } = result;
  const isDay = "withLimit" in breakdowns;
  const others = [
    "A disaster is a wipe, or a character dead or gone for good. In a wipe all are down or helpless, but not always dead.",
    `There is a wipe in ${figure(metrics.loss, "rate")}, and someone drops in ${figure(metrics.anyDown, "rate")}.`,
    metrics.loss.value > 0 && presentation.outlook?.afterWipe(result.scenario),
    metrics.lastingHarm.value > 0 && `Someone takes lasting harm in ${figure(metrics.lastingHarm, "rate")}.`,
    metrics.escape.value > 0 && `The party escapes in ${figure(metrics.escape, "rate")}.`,
    metrics.draw.value > 0 && `${figure(metrics.draw, "rate")} end in a stalemate.`,
    `Worth ${figure(metrics.xp, "number")} XP on average (p. 43).`,
  ];
  return (
    <>
      <ObjectiveAnswer {...presentation} />
      <h2 data-grade={difficulty}>{inWords(outlook.grade)}</h2>
      {!isDay && <p class="lead">{outlook.gist}</p>}
      <Tiles presentation={presentation} outlook={outlook} />
      {isDay && <DayInWords {...presentation} />}
      <button type="button" class="quiet phone" onClick={() => document.querySelector(".builder")?.scrollIntoView()}>
        Change the party or the foes ↓
      </button>
      {breakdowns.grades && <GradeBar legend grades={breakdowns.grades.rows.map((share) => ({ grade: String(share.at), share }))} />}
      <p class="others">{others.filter(Boolean).join(" ")}</p>
      {result.skillRange && <p class="others skill">{skillRangeText(result.skillRange, presentation.words)}</p>}
      {hasBuilder(file.value) && (
        <div class="row">
          <WatchButton />
          <Opener label="How is this best played?">{(close) => <PlanDialog onClose={close} />}</Opener>
          <Opener label="Scale it">{(close) => <ScaleDialog onClose={close} />}</Opener>
          <Opener label="Print a handout">{(close) => <HandoutDialog onClose={close} />}</Opener>
        </div>
      )}
      <Warnings warnings={result.warnings} />
      <Danger {...outlook} result={result} words={presentation.words} />
      <AdventureTables {...presentation} />
    </>
  );
}

/** For a game that has no words of a GM's: its verdict and its headlines, as its report has them. */
export function PlainAnswer({ result, metrics, headlines }: Presentation): JSX.Element {
  return (
    <>
      <p class="lead">{result.verdict}</p>
      <dl class="tiles many">
        {metrics
          .filter(({ id }) => headlines.includes(id))
          .map(({ id, label, ...scale }) => (
            <Tile key={id} id={id} label={label} estimate={result.metrics[id]} unit={scale} />
          ))}
      </dl>
      <Warnings warnings={result.warnings} />
    </>
  );
}

function Progress({ result }: { result: FightResult | undefined }): JSX.Element {
  const { status } = run.value;
  const wanted = work.value.fights ?? usualFights(file.value);
  const words = trialWords.value;
  const played = status === "stale" ? 0 : (result?.fights ?? 0);
  return (
    <>
      <progress aria-label={`${capitalised(words.many)} played`} max={wanted} value={played} data-done={status === "done"} />
      <p class="note run">
        {status === "done" ? `${trialsText(played, words)}.` : `Playing: ${countText(played)} of ${trialsText(wanted, words)}.`} Small
        figures are 95% intervals. {result && tacticsNote(result.scenario)}
      </p>
      <p class="unseen" role="status">
        {status === "done" && result?.verdict}
      </p>
    </>
  );
}

function Unready(): JSX.Element {
  if (!hasBuilder(file.value)) return <Fault text={run.value.fault ?? faultUnder([])} />;
  if (file.value.party.length === 0) return <p class="lead">Add a character to the party, and the verdict will appear here.</p>;
  if (encounters.value.every(({ foes, hazards }) => foes.length === 0 && hazards === undefined))
    return <p class="lead">Add foes or a trap, and the verdict will appear here.</p>;
  return <Fault text={run.value.fault ?? faultUnder([])} />;
}

export function VerdictCard(): JSX.Element {
  const { value, status } = run.value;
  const { start } = file.value;
  // On a phone the builder is beneath this card.
  useHoldStill(".builder");
  return (
    <section class="card verdict" id="verdict" aria-label="The verdict" data-status={status} data-fights={value?.result.fights}>
      {start && (
        <p class="banner">
          This takes up a fight in progress, at round {start.round ?? 1}.{" "}
          <button type="button" onClick={() => replaceFile("play it from round 1", patched(file.value, { start: undefined }))}>
            Play it from round 1
          </button>
        </p>
      )}
      <Comparison />
      <PinButton />
      <div class={status === "stale" ? "stale" : undefined}>
        {value ? (
          value.outlook ? (
            <Answer presentation={value} outlook={outlookOf(value.result, value.outlook)} />
          ) : (
            <PlainAnswer {...value} />
          )
        ) : status === "stale" ? (
          <p class="lead">Playing the first {trialWords.value.many}…</p>
        ) : (
          <Unready />
        )}
      </div>
      {(value || status === "stale") && <Progress result={value?.result} />}
      {value && !(value.outlook && hasBuilder(file.value)) && <WatchButton />}
      <FloatingVerdict />
    </section>
  );
}
