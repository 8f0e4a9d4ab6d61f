// A real character's sheet. What is left blank is rolled for every fight.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { withInputs } from "../../scenario/load.ts";
import { SeededBag } from "../../sim/dice/dice.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import { DESCRIPTOR_LEVEL, mayTake } from "../../sim/havenshield/characters/descriptors.ts";
import { castsSpells, classOf } from "../../sim/havenshield/characters/fit.ts";
import { ARMOR_IDS, SHIELD_IDS } from "../../sim/havenshield/items/armor.ts";
import { WEAPON_IDS } from "../../sim/havenshield/items/weapons.ts";
import { Rulebook } from "../../sim/havenshield/powers/rulebook.ts";
import type { WrittenCharacter } from "../../sim/havenshield/schema/characters.ts";
import { ATTRIBUTES } from "../../sim/havenshield/terms/attributes.ts";
import { MAX_HEALTH } from "../../sim/havenshield/terms/limits.ts";
import { ELEMENTS, MINOR_SPELLS_BY_WORTH, SCHOOLS } from "../../sim/havenshield/terms/schools.ts";
import { itemWords } from "../../sim/havenshield/words/sheet.ts";
import { titleCase } from "../../sim/names.ts";
import { catalogueOf } from "../../sim/systems.ts";
import { patched } from "../model/work.ts";
import { file, tables } from "../state/desk.ts";
import { faultUnder } from "../state/faults.ts";
import { tried } from "../state/notices.ts";
import { Chips, inWords, Select, Several, TextField } from "../ui/fields.tsx";
import { NumberField } from "../ui/number-field.tsx";

const ROLLED = "rolled";
const KIT = "class kit";
const WEAPON_NAMES = WEAPON_IDS.map(inWords);

interface SheetProps {
  entry: WrittenCharacter;
  edit(changes: Partial<WrittenCharacter>, label?: string): void;
}

/** Under the open scenario's rules and homebrew, and another each time. */
function rolledFrom(entry: WrittenCharacter): WrittenCharacter {
  const { encounters: _, start: _start, ...setting } = file.value;
  const dice = new SeededBag(keyOf(String(Math.random())));
  return withInputs(
    { base: { data: { ...setting, party: [entry] } } },
    (system, valid) => catalogueOf(system).characters(valid, 1, dice)[0].entry,
  );
}

function Attributes({ entry, edit }: SheetProps): JSX.Element {
  const set = (changes: NonNullable<WrittenCharacter["attributes"]>): void => {
    const attributes = patched(entry.attributes ?? {}, changes);
    edit({ attributes: Object.keys(attributes).length === 0 ? undefined : attributes });
  };
  return (
    <>
      <div class="wide attributes">
        {ATTRIBUTES.map((name) => (
          <NumberField
            key={name}
            label={name.toUpperCase()}
            placeholder="–"
            min={-5}
            max={20}
            value={entry.attributes?.[name]}
            onChange={(score) => set({ [name]: score })}
          />
        ))}
      </div>
      <Several
        label="Primary Attributes"
        options={ATTRIBUTES}
        words={(name) => name.toUpperCase()}
        value={entry.primary}
        onChange={(primary) => edit({ primary })}
      />
    </>
  );
}

function Gear({ entry, edit }: SheetProps): JSX.Element {
  const faultIn = (key: string): string | undefined => faultUnder(["party", file.value.party.indexOf(entry), key]);
  const { items = [] } = entry;
  const book = useMemo(() => new Rulebook().powers.filter(({ kind }) => kind === "item"), []);
  const magic = (slot: "armor" | "shield"): string[] => book.flatMap((item) => (item[slot] === undefined ? [] : [item.id]));
  const weapons = [...WEAPON_NAMES, ...book.flatMap(({ weapon, name }) => (weapon === undefined ? [] : [name]))];
  return (
    <>
      <TextField
        label="Weapon"
        whenDone
        placeholder={KIT}
        help="Such as mace +1, or silvered dagger"
        suggestions={weapons}
        value={entry.weapon}
        fault={faultIn("weapon")}
        onChange={(weapon) => edit({ weapon })}
      />
      <TextField
        label="Second weapon"
        whenDone
        placeholder={entry.weapon === undefined ? KIT : "none"}
        suggestions={weapons}
        value={entry.backup}
        fault={faultIn("backup")}
        onChange={(backup) => edit({ backup })}
      />
      <Select
        label="Armour"
        blank={inWords(KIT)}
        options={[...ARMOR_IDS, ...magic("armor")]}
        value={entry.armor}
        onChange={(armor) => edit({ armor })}
      />
      <Select
        label="Shield"
        blank={inWords(KIT)}
        options={[...SHIELD_IDS, ...magic("shield")]}
        value={entry.shield}
        onChange={(shield) => edit({ shield })}
      />
      <Chips
        label="Add an item"
        placeholder="Such as 2 healing potions"
        fault={faultIn("items")}
        names={items.map((item) => inWords(itemWords(item)))}
        suggestions={book.map(({ name }) => name)}
        onAdd={(item) => edit({ items: [...items, item] }, `add ${item}`)}
        onRemove={(index) => edit({ items: items.toSpliced(index, 1) }, `remove ${inWords(itemWords(items[index]))}`)}
      />
    </>
  );
}

function Spells({ entry, edit }: SheetProps): JSX.Element {
  const isElemental = (schools: readonly string[] = []): boolean => schools.some((school) => /^elemental$/i.test(school));
  return (
    <>
      <Several<string>
        label="Schools"
        options={SCHOOLS}
        value={entry.schools}
        onChange={(schools) =>
          edit({
            schools,
            favoredSchool: schools.find((each) => each === entry.favoredSchool),
            element: isElemental(schools) ? entry.element : undefined,
          })
        }
      />
      {isElemental(entry.schools) && (
        <Select
          label="Element"
          blank={inWords(ROLLED)}
          options={ELEMENTS}
          value={entry.element}
          onChange={(element) => edit({ element })}
        />
      )}
      <Several<string>
        label="Minor Spells"
        help="With none chosen, the most useful ones."
        options={MINOR_SPELLS_BY_WORTH}
        words={titleCase}
        value={entry.minorSpells}
        onChange={(minorSpells) => edit({ minorSpells })}
      />
    </>
  );
}

export function Sheet({ entry, edit, onClear }: SheetProps & { onClear(): void }): JSX.Element {
  const inForce = tables.value;
  const calling = classOf(entry, inForce);
  const row = Object.values(inForce.classes).find(({ id }) => id === calling);
  const descriptors = Object.values(inForce.descriptors).flatMap((each) => (row === undefined || mayTake(row, each) ? [each.id] : []));
  return (
    <div class="form inset">
      <TextField label="Name" value={entry.name} onChange={(name) => edit({ name })} />
      <Select
        label="Race"
        blank={inWords(ROLLED)}
        options={Object.keys(inForce.races)}
        value={entry.race}
        onChange={(race) => edit({ race })}
      />
      {(entry.level ?? 1) >= DESCRIPTOR_LEVEL && (
        <Select
          label="Descriptor class"
          blank={inWords(ROLLED)}
          options={["none", ...descriptors]}
          value={entry.descriptor}
          onChange={(descriptor) => edit({ descriptor, class: calling })}
        />
      )}
      <Select label="Rank" blank="By class" options={["front", "back"] as const} value={entry.rank} onChange={(rank) => edit({ rank })} />
      <div class="wide thirds">
        <NumberField
          label="Full health"
          placeholder={ROLLED}
          min={1}
          max={MAX_HEALTH}
          value={entry.health}
          onChange={(health) => edit({ health })}
        />
        <NumberField
          label="Current health"
          placeholder="full"
          min={1}
          max={MAX_HEALTH}
          value={entry.currentHealth}
          health={{ full: entry.health }}
          whyNotZero="at 0 a character is Out of Action. Remove them from the party, or set 0 under At the table."
          onChange={(currentHealth, outOf) => edit({ currentHealth, health: entry.health ?? outOf })}
        />
        <NumberField
          label="Luck Points"
          placeholder={inForce.values.luck.points}
          min={0}
          max={100}
          value={entry.luck}
          onChange={(luck) => edit({ luck })}
        />
      </div>
      <Attributes entry={entry} edit={edit} />
      <Gear entry={entry} edit={edit} />
      {castsSpells(entry, inForce) && <Spells entry={entry} edit={edit} />}
      <div class="row wide">
        <button type="button" onClick={() => tried("it cannot be rolled", () => edit(rolledFrom(entry), "roll the blanks"))}>
          Roll the blanks
        </button>
        <button type="button" class="quiet" onClick={onClear}>
          Clear the sheet
        </button>
      </div>
    </div>
  );
}
