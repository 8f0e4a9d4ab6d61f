import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { COMMON_CONDITIONS } from "../../sim/havenshield/compile/common-conditions.ts";
import { LIMITS } from "../../sim/havenshield/powers/power.ts";
import { Rulebook } from "../../sim/havenshield/powers/rulebook.ts";
import { reachOf } from "../../sim/havenshield/resolve/reach.ts";
import type { HavenshieldScenario } from "../../sim/havenshield/scenario.ts";
import { type Seat, type TableFile, toggleCondition, withHealth, withSpent } from "../../sim/havenshield/table/seats.ts";
import { MAX_HEALTH } from "../../sim/havenshield/terms/limits.ts";
import type { ConditionEffect } from "../../sim/havenshield/vocabulary/types.ts";
import { Check, inWords, Select } from "../ui/fields.tsx";
import { NumberField, Stepper } from "../ui/number-field.tsx";

export interface TableProps {
  fight: TableFile;
  seats: readonly Seat[];
  /** The fight, resolved. */
  roster: HavenshieldScenario;
  onChange(label: string, fight: TableFile): void;
}

const SPENDABLE = { usage: "Usage Points", luck: "Luck Points", "health-surge": "Health Surges" };
const HEADINGS = { party: "Party", allies: "Allies", foes: "Foes" };

/** The ids of the powers and items with limited uses that a character has, or may have. */
function limitedOf(roster: HavenshieldScenario, { entry }: Seat): string[] {
  const powers = entry === undefined ? [] : reachOf(roster.party[entry], new Rulebook(roster));
  const limited = powers.filter(
    (power) => power.kind !== "spell" && LIMITS.some((limit) => limit !== "perRound" && power[limit] !== undefined),
  );
  return [...limited.map(({ id }) => id), ...(entry === undefined || roster.rules.minorSpellLimit === "none" ? [] : ["minor-spells"])];
}

function Particulars({ seat, fight, roster, onChange }: TableProps & { seat: Seat }): JSX.Element {
  const isCharacter = seat.entry !== undefined;
  const spendable = new Map([
    ...Object.keys(seat.spent).map((id) => [id, inWords(id)] as const),
    ...Object.entries(isCharacter ? SPENDABLE : {}),
  ]);
  const unspent = useMemo(() => limitedOf(roster, seat), [roster, seat.entry]).filter((id) => !spendable.has(id));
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
      {unspent.length > 0 && (
        <Select
          label="A power or item used"
          blank="Choose…"
          options={unspent}
          value={undefined}
          onChange={(id) => id && onChange(`change what ${seat.name} has spent`, withSpent(fight, seat, id, 1))}
        />
      )}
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
        const seats = props.seats.filter((seat) => seat.side === side && !seat.awaited);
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
