// The book's traps and hazards, and a form for one's own.

import type { JSX } from "preact";
import { wholeHazard } from "../../sim/havenshield/bestiary/hazards.ts";
import { amountSchema } from "../../sim/havenshield/schema/abilities.ts";
import { ATTRIBUTES } from "../../sim/havenshield/terms/attributes.ts";
import {
  type BookHazard,
  HAZARD_HELP,
  HAZARD_TRIGGERS,
  HAZARDS,
  type Hazard,
  type HazardTerms,
} from "../../sim/havenshield/terms/hazards.ts";
import { MAX_ROUNDS } from "../../sim/havenshield/terms/limits.ts";
import type { HarmTag } from "../../sim/havenshield/terms/tags.ts";
import type { Ability } from "../../sim/havenshield/vocabulary/types.ts";
import { hazardWords } from "../../sim/havenshield/words/adventure.ts";
import { freeName } from "../model/homebrew.ts";
import { FIRST_TRAP, formOfTrap, rulesOfTrap, TRAP_CONDITIONS, TRAP_TARGETS, type TrapForm } from "../model/trap.ts";
import { patched } from "../model/work.ts";
import { encounter, encounterAt, ofEncounter, opened } from "../state/desk.ts";
import { editEncounter } from "../state/edits.ts";
import { faultUnder, pathOf } from "../state/faults.ts";
import { Fault } from "../ui/blocks.tsx";
import { Check, inWords, Select, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField } from "../ui/number-field.tsx";
import { singleTap } from "../ui/taps.ts";
import { readerOf, TypedField } from "../ui/typed-fields.tsx";

const WHEN = { start: "Once", round: "As each round begins", "round-end": "As each round ends", escalation: "At each escalation" };
const KINDS: readonly HarmTag[] = ["blunt", "piercing", "slashing", "fire", "cold", "acid", "electric", "poison", "magic"];
const CONDITION_WORDS = { prone: "Knocked prone", stunned: "Stunned for a round", caught: "Caught, until STR 8" };

function keysOf<Table extends object>(table: Table): (keyof Table)[] {
  return Object.keys(table) as (keyof Table)[];
}

function Workings({ form, onChange }: { form: TrapForm; onChange(form: TrapForm): void }): JSX.Element {
  const { target, on, save, damage, type, condition } = form;
  const set = (changes: Partial<TrapForm>): void => onChange({ ...form, ...changes });
  return (
    <>
      <Select
        label="It hits"
        options={keysOf(TRAP_TARGETS)}
        words={(each) => TRAP_TARGETS[each]}
        value={target}
        onChange={(each) => set({ target: each })}
      />
      <Select label="How often" options={HAZARD_TRIGGERS} words={(each) => WHEN[each]} value={on} onChange={(each) => set({ on: each })} />
      <Select
        label="Save"
        blank="None"
        options={ATTRIBUTES}
        words={(each) => each.toUpperCase()}
        value={save?.attribute}
        onChange={(attribute) => set({ save: attribute && { dn: 10, ...save, attribute } })}
      />
      {save && (
        <NumberField label="DN of the save" min={0} max={100} value={save.dn} onChange={(dn = 0) => set({ save: { ...save, dn } })} />
      )}
      <TypedField
        label="Damage"
        placeholder="none"
        read={readerOf(amountSchema)}
        required={condition === undefined}
        fix={`use a number, or dice such as 2d6+3${condition === undefined ? ", since the trap gives no condition" : ""}`}
        value={damage}
        onChange={(amount) => set({ damage: amount })}
      />
      {damage !== undefined && (
        <Select label="Kind of damage" blank="Plain" options={KINDS} value={type} onChange={(kind) => set({ type: kind })} />
      )}
      <Select
        label="Condition"
        blank={damage === undefined ? undefined : "None"}
        options={keysOf(TRAP_CONDITIONS)}
        words={(each) => CONDITION_WORDS[each]}
        value={condition}
        onChange={(each) => set({ condition: each })}
      />
    </>
  );
}

function HazardForm({ hazard, index }: { hazard: Hazard; index: number }): JSX.Element {
  const { hazards = [], foes } = encounter.value;
  const { name } = wholeHazard(hazard, true);
  const book = "hazard" in hazard ? wholeHazard({ hazard: hazard.hazard }, foes.length > 0) : undefined;
  const form = "rules" in hazard ? formOfTrap(hazard.rules) : undefined;
  const edit = (changes: Partial<HazardTerms & Ability>): void =>
    editEncounter(`change ${name}`, { hazards: hazards.with(index, patched(hazard, changes as Partial<Hazard>)) });
  const { scenario } = opened.value;
  const resolved = (scenario?.encounters?.[encounterAt.value] ?? scenario)?.hazards?.[index];
  const dn = (key: "notice" | "disarm", label: string): JSX.Element => (
    <NumberField
      label={label}
      placeholder={book?.[key] ?? "no test"}
      min={0}
      max={100}
      value={hazard[key]}
      onChange={(value) => edit({ [key]: value })}
    />
  );
  return (
    <fieldset class="form inset" aria-label={name}>
      {book === undefined && (
        <TextField label="Name of the trap" wide whenDone value={name} onChange={(text) => edit({ name: text ?? name })} />
      )}
      {form && <Workings form={form} onChange={(changed) => edit({ rules: rulesOfTrap(changed) })} />}
      <NumberField
        label="First acts in round"
        placeholder={book?.round ?? 1}
        min={1}
        max={MAX_ROUNDS}
        value={hazard.round}
        onChange={(round) => edit({ round })}
      />
      {dn("notice", "PER to notice it")}
      {dn("disarm", "DEX to disarm it")}
      <p class="note wide">
        {resolved && hazardWords(resolved, foes.length > 0)}
        {(book ?? form) === undefined && " It does more than this form can say, so change that under “As text”."}
      </p>
      <Fault text={faultUnder([...pathOf("hazards"), index])} />
      {book === undefined && (
        <div class="row wide">
          <button
            type="button"
            class="quiet"
            onClick={singleTap(() => editEncounter(`remove ${name}`, { hazards: hazards.toSpliced(index, 1) }))}
          >
            Remove the trap
          </button>
        </div>
      )}
    </fieldset>
  );
}

function Hazards(): JSX.Element {
  const { hazards = [] } = encounter.value;
  const formsOf = (id: BookHazard | undefined): JSX.Element[] =>
    hazards.flatMap((hazard, index) =>
      ("hazard" in hazard ? hazard.hazard : undefined) === id
        ? [<HazardForm key={`${encounterAt.value} ${index}`} {...{ hazard, index }} />]
        : [],
    );
  const toggle = (hazard: BookHazard, on: boolean): void =>
    editEncounter(`turn ${inWords(hazard)} ${on ? "on" : "off"}`, {
      hazards: on ? [...hazards, { hazard }] : hazards.filter((each) => !("hazard" in each) || each.hazard !== hazard),
    });
  const add = (): void => {
    const name = freeName(
      "Trap",
      hazards.map((each) => wholeHazard(each, true).name),
    );
    editEncounter("add a trap", { hazards: [...hazards, { name, rules: rulesOfTrap(FIRST_TRAP) }] });
  };
  return (
    <div class="settings">
      {HAZARDS.map((id) => (
        <div key={id}>
          <Check label={inWords(id)} help={HAZARD_HELP[id]} checked={formsOf(id).length > 0} onChange={(on) => toggle(id, on)} />
          {formsOf(id)}
        </div>
      ))}
      {formsOf(undefined)}
      <div class="row">
        <button type="button" onClick={singleTap(add)}>
          Add a trap of your own
        </button>
      </div>
    </div>
  );
}

export function HazardsFold(): JSX.Element {
  const { hazards = [] } = encounter.value;
  return (
    <Fold title={ofEncounter("Traps and hazards")} gist={hazards.map((hazard) => wholeHazard(hazard, true).name).join(", ") || "none"}>
      {() => <Hazards />}
    </Fold>
  );
}
