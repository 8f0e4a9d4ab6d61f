import { Fragment, type JSX } from "preact";
import { MAX_ATTACKS, MAX_DAMAGE } from "../../sim/havenshield/terms/limits.ts";
import { TextField } from "../ui/fields.tsx";
import { NumberField, Stepper } from "../ui/number-field.tsx";
import type { PartProps } from "./abilities.tsx";
import { withAttackNamed } from "./entry-changes.ts";

const UNNAMED = "attack";
const USUAL_NAMES = ["bite", "claw", "fist", "gore", "sting", "tail", "tentacle", "weapon"];

export function Attacks({ entry, whole, edit }: PartProps): JSX.Element {
  const { damage, attacks } = whole;
  const setCount = (count: number): void =>
    edit({
      damage: Array.from({ length: count }, (_, index) => damage[index] ?? damage.at(-1) ?? 1),
      attacks: entry.attacks && Array.from({ length: count }, (_, index) => attacks[index] ?? attacks.at(-1) ?? UNNAMED),
    });
  const numbered = (label: string, index: number): string => (damage.length > 1 ? `${label} ${index + 1}` : label);
  return (
    <div class="form wide">
      <div class="field wide">
        <span aria-hidden="true">Attacks</span>
        <Stepper label="Attacks" min={1} max={MAX_ATTACKS} value={damage.length} onChange={setCount} />
      </div>
      {damage.map((amount, index) => (
        <Fragment key={index}>
          <TextField
            label={numbered("Name of attack", index)}
            placeholder="Such as bite"
            suggestions={USUAL_NAMES}
            whenDone
            value={attacks[index] === UNNAMED ? undefined : attacks[index]}
            onChange={(name = UNNAMED) => edit(withAttackNamed(entry, whole, index, name))}
          />
          <NumberField
            label={numbered("Dmg", index)}
            min={0}
            max={MAX_DAMAGE}
            value={amount}
            onChange={(next = 0) => edit({ damage: damage.with(index, next) })}
          />
        </Fragment>
      ))}
    </div>
  );
}
