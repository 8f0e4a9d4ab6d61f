import type { ComponentChildren, JSX } from "preact";
import { clockOf, escalated, nextRound } from "../../sim/havenshield/table/clock.ts";
import { isStanding, withFirst, withStart } from "../../sim/havenshield/table/seats.ts";
import { MAX_ROUNDS } from "../../sim/havenshield/terms/limits.ts";
import { Select } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField } from "../ui/number-field.tsx";
import type { TableProps } from "./seats.tsx";

const FIRST = { party: "The party", foes: "The foes", given: "As the file has it" };

function Corrections({ fight, seats, onChange }: TableProps): JSX.Element {
  const { round, escalation, count, die } = clockOf(fight);
  const { order } = fight.start ?? {};
  const side = (["party", "foes"] as const).find((each) => String(withFirst(fight, seats, each).start?.order) === String(order));
  return (
    <div class="form">
      <NumberField
        label="Round"
        min={1}
        max={MAX_ROUNDS}
        value={round}
        onChange={(number) => onChange("correct the round", withStart(fight, { round: number }))}
      />
      <NumberField
        label="Escalation"
        min={0}
        max={100}
        value={escalation}
        onChange={(number) => onChange("correct the escalation", withStart(fight, { escalation: number }))}
      />
      <NumberField
        label={`Highest d${die} that escalates`}
        min={0}
        max={100}
        value={count}
        onChange={(number) => onChange("correct the escalation roll", withStart(fight, { count: number }))}
      />
      <NumberField
        label="Yards between the sides"
        placeholder={0}
        min={0}
        max={1000}
        value={fight.distance}
        onChange={(distance) => onChange("change the distance", { ...fight, distance })}
      />
      <Select<keyof typeof FIRST>
        label="Who acts first"
        blank="Initiative is rolled"
        options={["party", "foes"]}
        words={(each) => FIRST[each]}
        value={order && (side ?? "given")}
        onChange={(first) => first !== "given" && onChange("change who acts first", withFirst(fight, seats, first))}
      />
    </div>
  );
}

/** `leave` is the way on, in a day. */
export function ClockCard({ isOver, leave, ...props }: TableProps & { isOver: boolean; leave: ComponentChildren }): JSX.Element {
  const { fight, seats, roster, onChange } = props;
  const hasFoes = seats.some((seat) => seat.side === "foes" && isStanding(seat));
  const { round, escalation, count, die, due, escalates } = clockOf(fight, hasFoes);
  const kind = leave && (isOver || roster.foes.length === 0) ? undefined : "main";
  const roll = count === 1 ? "a 1" : `${count} or less`;
  return (
    <section class="card clock" aria-label="Round and escalation">
      <p class="note">{roster.name}</p>
      <h2 aria-live="polite">
        Round {round} <span>Escalation {escalation}</span>
      </h2>
      {due !== "nothing" && (
        <p>{due === "roll" ? `As the round ends, roll a d${die}: it escalates on ${roll} (p. 45).` : "It escalates as this round ends."}</p>
      )}
      <div class="row">
        <button type="button" class={kind} onClick={() => onChange(`go to round ${round + 1}`, nextRound(fight, false, hasFoes))}>
          Next round
        </button>
        {due === "roll" && (
          <button type="button" class={kind} onClick={() => onChange(`escalate into round ${round + 1}`, nextRound(fight, true))}>
            Escalate, and next round
          </button>
        )}
        {escalates && hasFoes && (
          <button
            type="button"
            title="From a Crit or a Battle Bonus, with the round still going"
            onClick={() => onChange("escalate", escalated(fight))}
          >
            Escalate mid-round
          </button>
        )}
        {leave}
      </div>
      <Fold title="Correct it" gist="round, distance, who acts first" class="inner">
        {() => <Corrections {...props} />}
      </Fold>
    </section>
  );
}
