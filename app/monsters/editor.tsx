import { batch } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseSource } from "../../scenario/source.ts";
import { attempt, InputError } from "../../sim/errors.ts";
import { Library } from "../../sim/havenshield/bestiary/library.ts";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import { hdText } from "../../sim/havenshield/bestiary/stat-line.ts";
import { MAX_DAMAGE, MAX_HEALTH } from "../../sim/havenshield/terms/limits.ts";
import { NATURE_TAGS, SIZES } from "../../sim/havenshield/terms/tags.ts";
import { isRecord } from "../../sim/schema.ts";
import { keyOf, nameOf } from "../model/references.ts";
import { patched, scenarioOf } from "../model/work.ts";
import { checkedEdit, discardMonsterDraft, draftOf, editMonster, keepMonsterDraft } from "../state/monsters.ts";
import { reasonOf, tried } from "../state/notices.ts";
import { Fault } from "../ui/blocks.tsx";
import { keyInWords, Select, Several, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField } from "../ui/number-field.tsx";
import { NOT_APPLIED, YamlEditor } from "../ui/yaml-editor.tsx";
import { Abilities } from "./abilities.tsx";
import { Attacks } from "./attacks.tsx";

const HDS = [0.5, ...Array.from({ length: 20 }, (_, index) => index + 1)];
const NUMBERS = [
  ["health", "Health", 1, MAX_HEALTH],
  ["attk", "Attk", 0, 100],
  ["defense", "Defense", 0, 100],
  ["ap", "AP", 0, MAX_DAMAGE],
  ["initiative", "Initiative", 0, 100],
  ["perception", "Perception", 0, 100],
  ["move", "Move", 0, 1000],
] as const;

interface EditorProps {
  monster: MonsterEntry;
  others: readonly MonsterEntry[];
}

export function Editor({ monster, others }: EditorProps): JSX.Element {
  const [fault, setFault] = useState<string>();
  const whole = attempt(() => new Library([monster, ...others]).homebrew[0]);
  const plainly = (error: unknown): string => reasonOf(error).replace(/^bestiary\.\d+(\.|: )/, "");
  const tryEdit = (changesOf: () => Partial<MonsterEntry>): string | undefined => {
    try {
      const changes = changesOf();
      const [key] = Object.keys(changes);
      const label = key === "name" ? `rename ${nameOf(monster)}` : `change the ${keyInWords(key)} of ${nameOf(monster)}`;
      editMonster(label, monster, patched(monster, changes));
      return undefined;
    } catch (error) {
      return `Not applied: ${plainly(error)}`;
    }
  };
  const edit = (changes: Partial<MonsterEntry>): void => setFault(tryEdit(() => changes));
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
          <NumberField
            label="MAG Def"
            placeholder={whole.defense}
            min={0}
            max={100}
            value={whole.magDefense}
            onChange={(magDefense) => edit({ magDefense })}
          />
          <Select label="Size" options={SIZES} value={whole.size} onChange={(size) => edit({ size })} />
          <Attacks entry={monster} whole={whole} edit={edit} />
        </div>
      )}
      <Fault text={fault} />
      {whole && <Abilities entry={monster} whole={whole} tryEdit={tryEdit} />}
      {whole && (
        <Fold title="Tags" gist={whole.tags?.join(", ")} class="inner">
          {() => <Several label="What it is" options={NATURE_TAGS} value={whole.tags} onChange={(tags) => edit({ tags })} />}
        </Fold>
      )}
      <Fold title="As text" gist={draft ? NOT_APPLIED : "for whatever has no form"} startsOpen={draft !== undefined} class="inner">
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
