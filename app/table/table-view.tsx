// The fight in progress, or the day.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { attempt } from "../../sim/errors.ts";
import type { HavenshieldScenario } from "../../sim/havenshield/scenario.ts";
import { standingOf, withCues } from "../../sim/havenshield/table/plot.ts";
import { seatsOf, type TableFile } from "../../sim/havenshield/table/seats.ts";
import { fightOf, isBetweenRooms, leaveRoom, playable, rosterOf, withFight } from "../model/journey.ts";
import type { Work } from "../model/work.ts";
import { ShareButton } from "../saved/share.tsx";
import { table } from "../state/desk.ts";
import { exportWork } from "../state/download.ts";
import { editFight } from "../state/edits.ts";
import { singleTap } from "../ui/taps.ts";
import { ClockCard } from "./clock.tsx";
import { OddsCard } from "./odds.tsx";
import { PlotCard } from "./plot.tsx";
import { Prospects } from "./prospects.tsx";
import { QuestionCard } from "./question.tsx";
import { Seats } from "./seats.tsx";
import { endFight, Start } from "./start.tsx";

function Fight({ current, roster }: { current: Work; roster: HavenshieldScenario }): JSX.Element {
  const file = current.scenario as TableFile;
  const fight = useMemo(() => fightOf(file), [file]);
  const alone = useMemo(() => ({ ...current, scenario: playable(fight) }), [current]);
  const seats = seatsOf(fight, roster);
  const standing = standingOf(fight, roster);
  const onChange = (label: string, changed: TableFile): void => {
    // What happens as a round ends belongs to that round.
    const now = Math.min(...[fight, changed].map(({ start }) => start?.round ?? 1));
    editFight(label, withFight(file, withCues(changed, roster, now)));
  };
  const props = { fight, seats, roster, onChange };
  const { encounters } = file;
  const isUncounted = [...roster.allies, ...roster.foes].some(({ count }) => typeof count === "string");
  const isFighting = !isUncounted && !isBetweenRooms(file);
  const hasMoreInStore = encounters?.some(({ foes, hazards }, index) => index > 0 && (foes.length > 0 || hazards !== undefined));
  const leave = encounters && standing.ending !== "wipe" && (
    <button
      type="button"
      class={standing.ending === "won" || roster.foes.length === 0 ? "main" : undefined}
      onClick={singleTap(() => editFight(`leave ${roster.name}`, leaveRoom(file)))}
    >
      Leave this room
    </button>
  );
  return (
    <main class="table">
      {isFighting ? <ClockCard {...props} isOver={standing.ending !== undefined} leave={leave} /> : <QuestionCard file={file} />}
      {isFighting && roster.foes.length > 0 && <OddsCard current={alone} seats={seats} standing={standing} />}
      {isFighting && <PlotCard {...props} notes={encounters?.[0].notes} />}
      {!isUncounted && standing.ending === undefined && (hasMoreInStore || (isFighting && roster.foes.length === 0)) && (
        <Prospects current={current} />
      )}
      {!isUncounted && <Seats key={`${encounters?.length} ${isFighting}`} {...props} />}
      <div class="row ending">
        <button type="button" onClick={singleTap(endFight)}>
          End this {encounters ? "day" : "fight"}, to start another
        </button>
        <ShareButton work={{ ...current, scenario: playable(file) }} />
        <button type="button" onClick={() => exportWork({ ...current, scenario: playable(file) })}>
          Export the file
        </button>
      </div>
    </main>
  );
}

export function TableView(): JSX.Element {
  const current = table.value;
  const roster = useMemo(() => current && attempt(() => rosterOf(current.scenario as TableFile)), [current]);
  if (current && roster) return <Fight current={current} roster={roster} />;
  const isWiped = current?.scenario.party.length === 0;
  return (
    <Start
      fault={
        current &&
        (isWiped ? "None of the party is left alive." : "The fight that was here has a fault. End it, and open it from Saved to mend it.")
      }
    />
  );
}
