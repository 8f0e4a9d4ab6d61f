import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Monster, MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import { isRemark } from "../../sim/havenshield/bestiary/paste/abilities.ts";
import { describeAbility } from "../../sim/havenshield/words/abilities.ts";
import { cardsOf } from "../model/shelf.ts";
import { Fault } from "../ui/blocks.tsx";
import { TextField } from "../ui/fields.tsx";
import { AbilityDialog } from "./ability-dialog.tsx";
import { type AbilityForm, formOf, newForm } from "./ability-form.ts";
import { type Held, withAbility, withBorrowed, withoutAbility } from "./entry-changes.ts";

export interface PartProps {
  entry: MonsterEntry;
  /** With everything that it inherits. */
  whole: Monster;
  edit(changes: Partial<MonsterEntry>): void;
}

interface Writing {
  start: AbilityForm;
  /** The ability whose place it will take. */
  old?: Held;
}

function isLeftOut({ ability }: Held): boolean {
  return ability.status === "not-simulated";
}

/** The form to begin with, for what a pasted block left unwritten. A rider is for the attack that its cell names after it. */
function startFor({ ability, isCrit }: Held, attacks: readonly string[]): AbilityForm | undefined {
  if (isRemark(ability.name)) return undefined;
  const name = ability.name.replace(/ in Dmg$/, "");
  const attack = attacks.find((each) => ability.note?.toLowerCase().includes(`${name} (${each}`.toLowerCase()));
  return { ...newForm(isCrit ? "crit" : "hit"), name, attack };
}

function borrowable(): [abilities: string[], crits: string[]] {
  const usable = cardsOf([]).flatMap(({ name: owner, abilities }) =>
    abilities.flatMap(({ name, status, crit }) =>
      status === "simulated" || status === "partial" ? [{ crit, text: `${name} (${owner})` }] : [],
    ),
  );
  const named = (isCrit: boolean): string[] => usable.flatMap(({ crit, text }) => (crit === isCrit ? [text] : [])).sort();
  return [named(false), ["Massive Attack", ...named(true)]];
}

interface AbilitiesProps extends Omit<PartProps, "edit"> {
  /** Returns why the changes could not be made, if they could not. */
  tryEdit(changes: () => Partial<MonsterEntry>): string | undefined;
}

export function Abilities({ entry, whole, tryEdit }: AbilitiesProps): JSX.Element {
  const [abilities, crits] = useMemo(borrowable, []);
  const [writing, setWriting] = useState<Writing>();
  const [fault, setFault] = useState<string>();
  const edit = (changes: Partial<MonsterEntry>): void => setFault(tryEdit(() => changes));
  const all = [false, true].flatMap((isCrit) => (isCrit ? whole.crit : whole.abilities).map((ability): Held => ({ ability, isCrit })));
  const row = (held: Held, index: number): JSX.Element => {
    const { ability, isCrit } = held;
    const { name } = ability;
    const start = isLeftOut(held) ? startFor(held, whole.attacks) : formOf(ability, isCrit);
    const verb = isLeftOut(held) ? "Write" : "Edit";
    return (
      <li key={index} class="ability">
        <p>
          <b>{isCrit ? `Crit: ${name}` : name}</b> <small>{isLeftOut(held) ? ability.note : describeAbility(ability)}</small>
        </p>
        {start && (
          <button type="button" aria-haspopup="dialog" aria-label={`${verb} ${name}`} onClick={() => setWriting({ start, old: held })}>
            {verb}
          </button>
        )}
        <button type="button" class="icon" aria-label={`Remove ${name}`} onClick={() => edit(withoutAbility(entry, whole, held))}>
          ×
        </button>
      </li>
    );
  };
  const [played, leftOut] = [all.filter((held) => !isLeftOut(held)), all.filter(isLeftOut)];
  const old = writing?.old;
  return (
    <section class="abilities" aria-label="Abilities">
      <h3>Abilities</h3>
      {played.length > 0 && <ul class="entries">{played.map(row)}</ul>}
      {leftOut.length > 0 && (
        <div class="warnings">
          <p>These are not simulated, and every result says so. Mend each, or remove it if it does not matter.</p>
          <ul class="entries">{leftOut.map(row)}</ul>
        </div>
      )}
      <div class="row">
        <button type="button" aria-haspopup="dialog" onClick={() => setWriting({ start: newForm("hit") })}>
          Write an ability
        </button>
      </div>
      <TextField
        label="Borrow an ability"
        placeholder="Such as Regenerate (Troll)"
        suggestions={abilities}
        whenDone
        value={undefined}
        onChange={(name) => name && edit(withBorrowed(entry, whole, name))}
      />
      <TextField
        label="Borrow a Crit"
        placeholder="Such as Massive Attack"
        suggestions={crits}
        whenDone
        value={undefined}
        onChange={(name) => name && edit({ crit: [name] })}
      />
      <Fault text={fault} />
      {writing && (
        <AbilityDialog
          start={writing.start}
          isNew={old === undefined || isLeftOut(old)}
          about={old && isLeftOut(old) ? `${old.ability.note ?? ""} The values below are only an example.` : undefined}
          attacks={whole.attacks}
          crits={old?.isCrit ? [] : whole.crit.map(({ name }) => name)}
          onSave={(held) => tryEdit(() => withAbility(entry, whole, held, old))}
          onClose={() => setWriting(undefined)}
        />
      )}
    </section>
  );
}
