import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { parseSource } from "../../scenario/source.ts";
import { attempt, InputError } from "../../sim/errors.ts";
import { Library } from "../../sim/havenshield/bestiary/library.ts";
import type { Monster, MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import { hdText } from "../../sim/havenshield/bestiary/stat-line.ts";
import { MAX_ATTACKS, MAX_DAMAGE, MAX_HEALTH } from "../../sim/havenshield/terms/limits.ts";
import { SIZES } from "../../sim/havenshield/terms/tags.ts";
import { squash } from "../../sim/names.ts";
import { isRecord } from "../../sim/schema.ts";
import { keyOf, nameOf } from "../model/references.ts";
import { cardsOf } from "../model/shelf.ts";
import { patched, scenarioOf } from "../model/work.ts";
import { checkedEdit, discardMonsterDraft, draftOf, editMonster, keepMonsterDraft } from "../state/monsters.ts";
import { reasonOf, tried } from "../state/notices.ts";
import { Fault } from "../ui/blocks.tsx";
import { Chips, keyInWords, Select, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField, Stepper } from "../ui/number-field.tsx";
import { NOT_APPLIED, YamlEditor } from "../ui/yaml-editor.tsx";

const HDS = [0.5, ...Array.from({ length: 20 }, (_, index) => index + 1)];
const NUMBERS = [
  ["health", "Health", 1, MAX_HEALTH],
  ["attk", "Attk", 0, 100],
  ["defense", "Defense", 0, 100],
  ["ap", "AP", 0, MAX_DAMAGE],
  ["initiative", "Initiative", 0, 100],
  ["move", "Move", 0, 1000],
] as const;

interface PartProps {
  entry: MonsterEntry;
  /** With everything that it inherits. */
  whole: Monster;
  edit(changes: Partial<MonsterEntry>): void;
}

function Attacks({ entry, whole: { damage }, edit }: PartProps): JSX.Element {
  const setCount = (count: number): void =>
    edit({
      damage: Array.from({ length: count }, (_, index) => damage[index] ?? damage.at(-1) ?? 1),
      attacks: entry.attacks && Array.from({ length: count }, (_, index) => entry.attacks?.[index] ?? entry.attacks?.at(-1) ?? "attack"),
    });
  return (
    <div class="form stats wide">
      <div class="field">
        <span aria-hidden="true">Attacks</span>
        <Stepper label="Attacks" min={1} max={MAX_ATTACKS} value={damage.length} onChange={setCount} />
      </div>
      {damage.map((amount, index) => (
        <NumberField
          key={index}
          label={damage.length > 1 ? `Dmg ${index + 1}` : "Dmg"}
          min={0}
          max={MAX_DAMAGE}
          value={amount}
          onChange={(next = 0) => edit({ damage: damage.with(index, next) })}
        />
      ))}
    </div>
  );
}

/** An ability as it was written, or as `troll/regenerate` or `Regenerate (Troll)` borrows it. */
function isNamed(written: NonNullable<MonsterEntry["abilities"]>[number], name: string): boolean {
  return (typeof written === "string" ? written.split(/[/()]/) : [written.name]).some((part) => squash(part) === squash(name));
}

function Abilities({ entry, whole, edit }: PartProps): JSX.Element {
  const offers = useMemo(() => {
    const all = cardsOf([]).flatMap(({ name: owner, abilities }) =>
      abilities.map((ability) => ({ ...ability, text: `${ability.name} (${owner})` })),
    );
    const usable = all.filter(({ status }) => status === "simulated" || status === "partial");
    return [false, true].map((crit) => usable.flatMap((ability) => (ability.crit === crit ? [ability.text] : [])).sort());
  }, []);
  const { abilities = [], without = [] } = entry;
  const remove = (index: number): void => {
    const { name } = whole.abilities[index];
    const others = abilities.filter((each) => !isNamed(each, name));
    edit(others.length < abilities.length ? { abilities: others } : { without: [...without, name] });
  };
  return (
    <>
      <Chips
        label="Borrow an ability"
        placeholder="Such as Regenerate (Troll)"
        suggestions={offers[0]}
        names={whole.abilities.map(({ name }) => name)}
        onAdd={(name) => edit({ abilities: [...abilities, name] })}
        onRemove={remove}
      />
      <Chips
        label="Borrow a Crit"
        placeholder="Such as Massive Attack"
        suggestions={["Massive Attack", ...offers[1]]}
        names={whole.crit.map(({ name }) => name)}
        onAdd={(name) => edit({ crit: [name] })}
        onRemove={() => edit({ crit: ["none"] })}
      />
    </>
  );
}

interface EditorProps {
  monster: MonsterEntry;
  others: readonly MonsterEntry[];
}

export function Editor({ monster, others }: EditorProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const whole = attempt(() => new Library([monster, ...others]).homebrew[0]);
  const plainly = (error: unknown): string => reasonOf(error).replace(/^bestiary\.\d+(\.|: )/, "");
  const edit = (changes: Partial<MonsterEntry>): void => {
    try {
      const [key] = Object.keys(changes);
      const label = key === "name" ? `rename ${nameOf(monster)}` : `change the ${keyInWords(key)} of ${nameOf(monster)}`;
      editMonster(label, monster, patched(monster, changes));
      setFault(undefined);
    } catch (error) {
      setFault(`Not applied: ${plainly(error)}`);
    }
  };
  const read = (text: string): MonsterEntry => {
    const { data } = parseSource({ name: "text", text });
    try {
      if (!isRecord(data)) throw new InputError("write one monster, as keys and values");
      const [next] = scenarioOf({ party: [], bestiary: [data] }).bestiary ?? [];
      checkedEdit(monster, next);
      return next;
    } catch (error) {
      throw new InputError(plainly(error));
    }
  };
  const draft = draftOf(monster);
  // A name passes through others as it is typed, such as "Goblin" on the way to "Goblin Warlord".
  const waits = (next: MonsterEntry): string | undefined =>
    keyOf(next) === keyOf(monster) && nameOf(next) === nameOf(monster) ? undefined : "press Apply when the new name is finished.";
  const apply = (next: MonsterEntry, _: boolean, done: () => void): void =>
    batch(() => {
      // The draft goes first, since it is kept under the old name.
      done();
      if (!tried("the text cannot be applied", () => editMonster(`edit the text of ${nameOf(monster)}`, monster, next)))
        keepMonsterDraft(monster, draft);
    });
  return (
    <>
      {whole && (
        <div class="form stats">
          <TextField
            label="Name"
            wide
            whenDone
            help={[
              monster.monster && `What you leave alone is as for the ${monster.monster}.`,
              new Library().find(whole.name) && "The book has one of this name. In an encounter that uses yours, yours takes its place.",
            ]
              .filter(Boolean)
              .join(" ")}
            value={whole.name}
            onChange={(name) => (name === undefined ? setFault("Not applied: a monster needs a name.") : edit({ name, id: undefined }))}
          />
          <Select label="HD" options={HDS} words={hdText} value={whole.hd} onChange={(hd) => edit({ hd })} />
          {NUMBERS.map(([key, label, min, max]) => (
            <NumberField
              key={key}
              label={label}
              min={min}
              max={max}
              value={whole[key]}
              onChange={(value) => edit({ [key]: value, ...(key === "health" ? { healthRoll: undefined } : {}) })}
            />
          ))}
          <Select label="Size" options={SIZES} value={whole.size} onChange={(size) => edit({ size })} />
          <Attacks entry={monster} whole={whole} edit={edit} />
          <Abilities entry={monster} whole={whole} edit={edit} />
        </div>
      )}
      <Fault text={fault} />
      <Fold title="As text" gist={draft ? NOT_APPLIED : "for abilities of your own"} startsOpen={draft !== undefined} class="inner">
        {() => (
          <YamlEditor
            label="The monster as YAML"
            data={monster}
            draft={draft}
            onDraft={(next) => keepMonsterDraft(monster, next)}
            onDiscard={() => discardMonsterDraft(monster)}
            read={read}
            waits={waits}
            onApply={apply}
          />
        )}
      </Fold>
    </>
  );
}
