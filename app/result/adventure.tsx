// What the verdict adds for an objective, allies and a day.

import type { JSX } from "preact";
import type { FightResult } from "../../analysis/fight.ts";
import { figure, roughFigure } from "../../analysis/figures.ts";
import type { Presentation } from "../../analysis/presentation.ts";
import type { Block, TableBlock } from "../../reports/document.ts";
import { breakdownTable } from "../../reports/summary.ts";
import type { HavenshieldScenario } from "../../sim/havenshield/scenario.ts";
import { TRIAL_SPELL_LIMIT } from "../../sim/havenshield/trials/day-breakdowns.ts";
import { objectiveWords } from "../../sim/havenshield/words/adventure.ts";
import { notInDanger } from "../../sim/havenshield/words/verdict.ts";
import { Blocks } from "../ui/blocks.tsx";
import { Fold } from "../ui/fold.tsx";

/** Empty for another system's result. */
export function adventureOf({ scenario }: FightResult): Partial<HavenshieldScenario> {
  return scenario.system === "havenshield" ? (scenario as HavenshieldScenario) : {};
}

export function ObjectiveAnswer({ result, words }: Presentation): JSX.Element | null {
  const { objective, encounters } = adventureOf(result);
  if (objective === undefined) return null;
  const order = objectiveWords(objective).replace(/^win/, encounters === undefined ? "win" : "get through the day");
  return (
    <p class="lead objective">
      Can they {order}? <b>{`In ${figure(result.metrics.win, "rate")} of ${words.many}.`}</b>
    </p>
  );
}

function alliesTable(result: FightResult): Block | undefined {
  const { start } = adventureOf(result);
  const allies = notInDanger(result.scenario as HavenshieldScenario).filter((name) => !start?.down?.includes(name));
  const all = breakdownTable(result, { title: "", breakdowns: ["characters"], keepEmpty: true });
  const rows = all?.rows.filter(([name]) => allies.includes(String(name))).map((row) => row.slice(0, 2)) ?? [];
  return rows.length === 0 ? undefined : { type: "table", head: ["Ally", "Falls"], numbersFrom: 1, rows };
}

/** A phone has no room for a column with nothing in it but zeros. */
function withoutIdleColumns({ head, rows, ...table }: TableBlock): TableBlock {
  const isUsed = (_: unknown, column: number): boolean => rows.some((row) => !/^(0(\.0+)?%)?$/.test(String(row[column])));
  return { ...table, head: head.filter(isUsed), rows: rows.map((row) => row.filter(isUsed)) };
}

/** A day's whole verdict is long, so it is folded away, and only what the tiles do not say stands in the open. */
export function DayInWords({ result }: Presentation): JSX.Element {
  const [through, disaster] = result.breakdowns.withLimit.rows.map((row) => roughFigure(row, "rate"));
  const isRefilled = result.breakdowns.refills.rows.some(({ value }) => value > 0);
  return (
    <>
      {isRefilled && disaster && (
        <p class="others">
          That is with the book's unlimited Minor Heal. With {TRIAL_SPELL_LIMIT} Minor Spells a day, the party gets through in {through},
          with a disaster in {disaster}.
        </p>
      )}
      <Fold title="The whole verdict, in words" class="inner">
        {() => <p>{result.verdict}</p>}
      </Fold>
    </>
  );
}

export function AdventureTables({ result, tables }: Presentation): JSX.Element | null {
  const { system, encounters = [] } = adventureOf(result);
  if (system === undefined) return null;
  const planned = (id: string): Block[] => {
    const plan = tables.find(({ breakdowns }) => breakdowns[0] === id);
    const table = plan && encounters.length > 1 ? breakdownTable(result, plan, id === "routes") : undefined;
    return table === undefined ? [] : [id === "routes" ? table : withoutIdleColumns(table)];
  };
  const inTheOpen = [alliesTable(result) ?? [], planned("routes")].flat();
  const folded = { breaks: "Where the day ends early", onArrival: "What is left on arrival" };
  return (
    <>
      {inTheOpen.length > 0 && <Blocks blocks={inTheOpen} />}
      {Object.entries(folded).map(
        ([id, title]) =>
          planned(id).length > 0 && (
            <Fold key={id} title={title} class="inner">
              {() => <Blocks blocks={[...planned(id), { type: "note", text: result.breakdowns[id].about }]} />}
            </Fold>
          ),
      )}
    </>
  );
}
