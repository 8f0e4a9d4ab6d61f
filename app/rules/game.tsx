// The whole game under the user's rules, and the search for a fix.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { runReport } from "../../analysis/balance/balance.ts";
import { MOST_DIALS } from "../../analysis/balance/even/dials.ts";
import { type EvenResult, runEven } from "../../analysis/balance/even/even.ts";
import { partsOf } from "../../analysis/balance/parts.ts";
import type { BalanceResult } from "../../analysis/balance/result.ts";
import { arenaOf } from "../../analysis/rank/context.ts";
import { levelsFor } from "../../analysis/rank/standards.ts";
import { balanceContent } from "../../reports/studies/balance.ts";
import { evenContent } from "../../reports/studies/balance-even.ts";
import { edition, inForce, type Rules, setEdition, settingOf } from "../state/edition.ts";
import { pool } from "../state/lab.ts";
import { notify } from "../state/notices.ts";
import { Select, Several } from "../ui/fields.tsx";
import { type Range, Ranges, varyOf } from "./ranges.tsx";
import { Study, type Watched } from "./study.tsx";

const EVERYTHING = "everything";
/** For the classes, whose full run is the longest. */
const FIRST_LOOK = 48;

// These last while the tab is open, whichever screen is shown.
const part = signal("classes");
const evened = signal("classes");
const chosenLevels = signal<readonly number[] | undefined>(undefined);
const dials = signal<readonly Range[]>([]);

function Levels(): JSX.Element {
  const context = inForce.value;
  const levels = chosenLevels.value ?? levelsFor(context, undefined);
  const choose = (next: string[]): void => {
    if (next.length > 0) chosenLevels.value = next.map(Number);
  };
  return <Several label="Levels" options={context.levels.map(String)} value={levels.map(String)} onChange={choose} />;
}

export function GamePanel(): JSX.Element {
  const [rules, shown, levels] = [edition.value, part.value, chosenLevels.value];
  const run = async (watched: Watched, publish: (rough: BalanceResult) => void): Promise<BalanceResult> => {
    const options = { ...watched, levels, only: shown === EVERYTHING ? undefined : [shown] };
    if (shown === arenaOf(undefined).contests[0]) publish(await runReport(settingOf(rules), pool, { ...options, fights: FIRST_LOOK }));
    return runReport(settingOf(rules), pool, options);
  };
  const choose = (next = shown): void => {
    part.value = next;
  };
  return (
    <>
      <div class="card form">
        <Select label="Show" options={[...partsOf(inForce.value), EVERYTHING]} value={shown} onChange={choose} />
        <Levels />
      </div>
      <Study run={run} inputs={[rules, shown, levels]} contentOf={balanceContent} />
    </>
  );
}

function Proposals({ proposals }: EvenResult): JSX.Element {
  const use = (rules: Rules, number: number): void => {
    if (setEdition(`use proposal ${number}`, rules)) notify({ text: `Proposal ${number} is now your rules.` });
  };
  return (
    <div class="row">
      {proposals.map(({ rules }, index) => (
        <button key={index} type="button" class={index === 0 ? "main" : undefined} onClick={() => use(rules, index + 1)}>
          Use proposal {index + 1}
        </button>
      ))}
    </div>
  );
}

export function FixPanel(): JSX.Element {
  // A search takes minutes, so it keeps to what it was asked, whatever is edited meanwhile.
  const [asked, setAsked] = useState<{ rules: Rules; table: string; vary: string[]; levels?: readonly number[] }>();
  const ask = (): void => setAsked({ rules: edition.value, table: evened.value, vary: varyOf(dials.value), levels: chosenLevels.value });
  const choose = (next = evened.value): void => {
    evened.value = next;
  };
  const vary = (next: readonly Range[]): void => {
    dials.value = next;
  };
  return (
    <>
      <div class="card">
        <p>
          Choose the rules that may change. The search sets out from your rules, and keeps the game about as hard. It takes a few minutes,
          and stops if you leave it.
        </p>
        <div class="form">
          <Select label="Even out" options={arenaOf(undefined).contests} value={evened.value} onChange={choose} />
          <Levels />
        </div>
        <Ranges ranges={dials.value} most={MOST_DIALS} onChange={vary} />
        <div class="row">
          <button type="button" class="main" disabled={dials.value.length === 0} onClick={ask}>
            Search
          </button>
          {asked && (
            <button type="button" onClick={() => setAsked(undefined)}>
              Clear
            </button>
          )}
        </div>
      </div>
      {asked && (
        <Study
          run={(watched) => runEven(settingOf(asked.rules), asked.table, pool, { ...watched, vary: asked.vary, levels: asked.levels })}
          inputs={[asked]}
          contentOf={evenContent}
          actions={Proposals}
        />
      )}
    </>
  );
}
