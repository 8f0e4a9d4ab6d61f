import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { COMMON_CONDITIONS } from "../../sim/havenshield/compile/common-conditions.ts";
import { type Seat, type TableFile, toggleCondition, withHealth, withSpent } from "../../sim/havenshield/table/seats.ts";
import { MAX_HEALTH } from "../../sim/havenshield/terms/limits.ts";
import type { ConditionEffect } from "../../sim/havenshield/vocabulary/types.ts";
import { Check, inWords } from "../ui/fields.tsx";
import { NumberField, Stepper } from "../ui/number-field.tsx";

export interface TableProps {
  fight: TableFile;
  seats: readonly Seat[];
  onChange(label: string, fight: TableFile): void;
}

const SPENDABLE = { usage: "Usage Points", luck: "Luck Points", "health-surge": "Health Surges" };
const HEADINGS = { party: "Party", allies: "Allies", foes: "Foes" };

function Particulars({ seat, fight, onChange }: TableProps & { seat: Seat }): JSX.Element {
  const isCharacter = seat.entry !== undefined;
  const spendable = new Map([
    ...Object.keys(seat.spent).map((id) => [id, inWords(id)] as const),
    ...Object.entries(isCharacter ? SPENDABLE : {}),
  ]);
  const own = (fight.start?.conditions ?? []).flatMap(({ who, is }) => (who === seat.name ? [is] : []));
  const conditions = new Map<string, ConditionEffect>(
    [COMMON_CONDITIONS.prone, COMMON_CONDITIONS.stunned, ...own].map((is) => [is.condition, is]),
  );
  const setMost = (most = seat.most): void =>
    onChange(`change the full health of ${seat.name}`, withHealth(fight, seat, seat.health === seat.most ? most : seat.health, most));
  return (
    <div class="form inset">
      {isCharacter && (
        <NumberField label="Full health" whenDone min={1} max={MAX_HEALTH} value={seat.most} onChange={(most) => setMost(most)} />
      )}
      {[...spendable].map(([id, label]) => (
        <NumberField
          key={id}
          label={`${label} spent`}
          placeholder={0}
          min={0}
          max={1000}
          value={seat.spent[id]}
          onChange={(uses) => onChange(`change what ${seat.name} has spent`, withSpent(fight, seat, id, uses ?? 0))}
        />
      ))}
      <div class="row wide">
        {[...conditions].map(([name, is]) => (
          <Check
            key={name}
            label={inWords(name)}
            checked={seat.conditions.includes(name)}
            onChange={() =>
              onChange(
                `turn ${inWords(name)} ${seat.conditions.includes(name) ? "off" : "on"} for ${seat.name}`,
                toggleCondition(fight, seat, is),
              )
            }
          />
        ))}
      </div>
    </div>
  );
}

function SeatRow({ seat, ...props }: TableProps & { seat: Seat }): JSX.Element {
  const [open, setOpen] = useState(false);
  const { name, health, most, conditions, entry } = seat;
  const state = health > 0 ? `of ${most}` : entry === undefined ? "dead" : "Out of Action";
  return (
    <li class={health > 0 ? undefined : "out"}>
      <div class="seat">
        <button type="button" class="named" aria-expanded={open} onClick={() => setOpen(!open)}>
          <b>{name}</b> <small>{[health > 0 ? `${health} ${state}` : state, ...conditions].join(", ")}</small>
        </button>
        <Stepper
          label={`Health of ${name}`}
          steps={[1, 5]}
          min={0}
          max={most}
          value={health}
          health={{ full: most }}
          onChange={(left) => props.onChange(`change the health of ${name}`, withHealth(props.fight, seat, left))}
        />
        <progress aria-hidden="true" max={most} value={health} />
      </div>
      {open && <Particulars seat={seat} {...props} />}
    </li>
  );
}

export function Seats(props: TableProps): JSX.Element {
  return (
    <div class="sides">
      {Object.entries(HEADINGS).map(([side, heading]) => {
        const seats = props.seats.filter((seat) => seat.side === side);
        return (
          seats.length > 0 && (
            <section key={side} class={`card ${side}`} aria-label={heading}>
              <h2>{heading}</h2>
              <ul class="entries">
                {seats.map((seat) => (
                  <SeatRow key={seat.name} seat={seat} {...props} />
                ))}
              </ul>
            </section>
          )
        );
      })}
    </div>
  );
}
