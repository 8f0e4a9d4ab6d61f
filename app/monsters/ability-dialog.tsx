import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { amountSchema } from "../../sim/havenshield/schema/abilities.ts";
import { ATTRIBUTES } from "../../sim/havenshield/terms/attributes.ts";
import { HARM, PASSES_ARMOR } from "../../sim/havenshield/terms/tags.ts";
import type { Amount } from "../../sim/havenshield/vocabulary/types.ts";
import { describeAbility } from "../../sim/havenshield/words/abilities.ts";
import { sentence } from "../model/faults.ts";
import { Fault } from "../ui/blocks.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Check, Select, TextField } from "../ui/fields.tsx";
import { NumberField } from "../ui/number-field.tsx";
import {
  type AbilityForm,
  AFFLICTIONS,
  type Affliction,
  abilityFrom,
  KIND_IDS,
  KINDS,
  lackIn,
  lasts,
  newForm,
  TIMINGS,
} from "./ability-form.ts";
import type { Held } from "./entry-changes.ts";

const TYPES = ["poison", "fire", "cold", "acid", "electric", "sonic", "psychic", "drain", "fear", "magic"] as const;

type Switch = "doubles" | "inLine" | "ignoresAp" | "halfOnSave" | "savesAgain" | "exceptFire";

/** A number or dice. What is neither stays as it was typed, for `faultIn` to name. */
function amountOf(text: string | undefined): Amount | undefined {
  return amountSchema.safeParse(text).data ?? text;
}

function faultIn(form: AbilityForm): string | undefined {
  const amounts = [form.amount, lasts(form.affliction) ? form.rounds : undefined];
  const bad = amounts.find((amount) => amount !== undefined && !amountSchema.safeParse(amount).success);
  if (bad !== undefined) return `“${bad}” is neither a whole number nor dice such as 2d6+1.`;
  if (amounts[1] === 0) return "It must last at least 1 round.";
  return form.name === "" ? "Give it a name." : lackIn(form);
}

interface FieldsProps {
  form: AbilityForm;
  attacks: readonly string[];
  set(changes: Partial<AbilityForm>): void;
}

function Fields({ form, attacks, set }: FieldsProps): JSX.Element {
  const { kind, attribute, amount, affliction } = form;
  const { timings } = KINDS[kind];
  const passesArmor = form.type !== undefined && (HARM[form.type] & PASSES_ARMOR) !== 0;
  const check = (key: Switch, label: string): JSX.Element => (
    <div class="wide">
      <Check label={label} checked={form[key] ?? false} onChange={(on) => set({ [key]: on })} />
    </div>
  );
  const dice = (key: "amount" | "rounds", label: string, placeholder: string): JSX.Element => (
    <TextField label={label} placeholder={placeholder} value={form[key]?.toString()} onChange={(text) => set({ [key]: amountOf(text) })} />
  );
  const when = timings.length > 1 && (
    <Select
      label="When"
      wide
      options={timings}
      words={(id) => TIMINGS[id].label}
      value={form.timing}
      onChange={(timing) => set({ timing })}
    />
  );
  if (kind === "regeneration")
    return (
      <>
        {when}
        {dice("amount", "Health regained", "5, or 1d6")}
        {check("exceptFire", "Damage from fire is not healed")}
      </>
    );
  return (
    <>
      {when}
      {when ? (
        <NumberField
          label="Reach, in yards"
          wide
          placeholder="any"
          min={0}
          max={1000}
          value={form.within}
          onChange={(within) => set({ within })}
        />
      ) : (
        <Select
          label="With which attack"
          wide
          blank="Any"
          options={[...new Set(attacks)]}
          value={form.attack}
          onChange={(attack) => set({ attack })}
        />
      )}
      {kind === "breath" && check("inLine", "It is a line, which catches one enemy in each rank")}
      {kind === "crit" && check("doubles", "The hit deals double damage")}
      <Select
        label="Save"
        blank="None"
        options={ATTRIBUTES}
        words={(id) => id.toUpperCase()}
        value={attribute}
        onChange={(next) => set({ attribute: next })}
      />
      {attribute ? <NumberField label="DN" min={1} max={100} value={form.dn} onChange={(dn) => set({ dn })} /> : <div />}
      {dice("amount", when ? "Damage" : "More damage", "none")}
      <Select label="Type" blank="None" options={TYPES} value={form.type} onChange={(type) => set({ type })} />
      {amount !== undefined && !passesArmor && check("ignoresAp", "The damage ignores AP")}
      {amount !== undefined && attribute && check("halfOnSave", "One who saves takes half")}
      <Select
        label={attribute ? "One who fails the save" : "The victim"}
        wide
        blank="Suffers nothing more"
        options={Object.keys(AFFLICTIONS) as Affliction[]}
        words={(id) => AFFLICTIONS[id].label}
        value={affliction}
        onChange={(next) => set({ affliction: next })}
      />
      {lasts(affliction) && dice("rounds", "For how many rounds", "the whole fight")}
      {lasts(affliction) && attribute && check("savesAgain", "A save on each turn ends it")}
    </>
  );
}

interface DialogProps {
  start: AbilityForm;
  /** It is new, so its kind can still be chosen. */
  isNew: boolean;
  /** What the pasted block said of the ability that this one is written for. */
  about?: string;
  attacks: readonly string[];
  /** Those that a new Crit would take the place of. */
  crits: readonly string[];
  /** Returns why it could not be saved, if it could not. */
  onSave(held: Held): string | undefined;
  onClose(): void;
}

export function AbilityDialog({ start, isNew, about, attacks, crits, onSave, onClose }: DialogProps): JSX.Element {
  const [form, setForm] = useState(start);
  const [refusal, setRefusal] = useState<string>();
  const set = (changes: Partial<AbilityForm>): void => {
    setForm({ ...form, ...changes });
    setRefusal(undefined);
  };
  const fault = faultIn(form);
  const save = (): void => {
    const reason = onSave({ ability: abilityFrom(form), isCrit: form.kind === "crit" });
    if (reason === undefined) onClose();
    else setRefusal(sentence(reason));
  };
  const footer = (
    <button type="button" class="main" disabled={fault !== undefined} onClick={save}>
      Save the ability
    </button>
  );
  return (
    <Dialog title={isNew ? "Write an ability" : start.name} onClose={onClose} footer={footer}>
      {about && <p class="note">{about}</p>}
      <div class="form">
        {isNew && (
          <Select
            label="Kind"
            options={KIND_IDS}
            words={(id) => KINDS[id].label}
            value={form.kind}
            onChange={(kind = form.kind) =>
              setForm({ ...newForm(kind), ...(form.name !== KINDS[form.kind].start.name && { name: form.name }) })
            }
          />
        )}
        <TextField label="Name of the ability" wide={!isNew} value={form.name} onChange={(name = "") => set({ name })} />
        <Fields key={form.kind} form={form} attacks={attacks} set={set} />
      </div>
      {fault === undefined && <p role="status">{describeAbility(abilityFrom(form))}</p>}
      {form.kind === "crit" && crits.length > 0 && <p class="note">It takes the place of the Crit {crits.join(" and ")}.</p>}
      <Fault text={fault ?? refusal} />
    </Dialog>
  );
}
