// The best move for one combatant, on request.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { runAdvise } from "../../analysis/advise/advise.ts";
import { choiceTable, movesWithUsual } from "../../reports/studies/advise.ts";
import { note } from "../../reports/studies/content.ts";
import { isStanding, type Seat, type TableFile, withFirst, withStart } from "../../sim/havenshield/table/seats.ts";
import type { Work } from "../model/work.ts";
import { subjectOf } from "../state/desk.ts";
import { pool, useJob } from "../state/lab.ts";
import { Blocks, Fault } from "../ui/blocks.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";

/** Whoever is next, or else the first of the party. */
function firstAsked({ start = {} }: TableFile, standing: readonly Seat[]): string {
  const party = standing.filter(({ side }) => side !== "foes").map(({ name }) => name);
  return standing.find(({ name }) => name === start.next)?.name ?? start.order?.find((name) => party.includes(name)) ?? party[0];
}

/** Without an order, its side is taken to act first, and it first of them. */
function onTurnOf(fight: TableFile, seats: readonly Seat[], who: string): TableFile {
  const led = seats.toSorted((a, b) => Number(b.name === who) - Number(a.name === who));
  const ordered = fight.start?.order === undefined ? withFirst(fight, led, led[0].side === "foes" ? "foes" : "party") : fight;
  return withStart(ordered, { next: who });
}

export function MoveDialog({ current, seats, onClose }: { current: Work; seats: readonly Seat[]; onClose(): void }): JSX.Element {
  const fight = current.scenario as TableFile;
  const standing = seats.filter(isStanding);
  const [who, setWho] = useState(firstAsked(fight, standing));
  const { value, status, fault } = useJob(
    (signal) => runAdvise(subjectOf(onTurnOf(fight, seats, who)), pool, { seed: current.seed, signal }),
    [current, who],
  );
  const result = status === "done" && value?.command === "advise-move" ? value : undefined;
  return (
    <Dialog title="The best move" onClose={onClose}>
      <Select
        label="Whose turn"
        help={fight.start?.order === undefined ? "The rest of that side are taken to act next, and then the other side." : undefined}
        options={standing.map(({ name }) => name)}
        words={String}
        value={who}
        onChange={(name) => setWho(name ?? who)}
      />
      <div class="plan" data-status={status}>
        {status === "stale" && (
          <p role="status">
            Playing out each move. <progress aria-label="Searching" />
          </p>
        )}
        {result && (
          <>
            <p>{result.verdict}</p>
            <Blocks blocks={[choiceTable("Move", movesWithUsual(result), result.measures), note(result.notes.join(" "))]} />
          </>
        )}
        <Fault text={fault} />
      </div>
    </Dialog>
  );
}
