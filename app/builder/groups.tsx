// The foes or the allies, an entry a row.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { creatureCard } from "../../sim/havenshield/catalogue.ts";
import type { Group } from "../../sim/havenshield/scenario.ts";
import { countSchema } from "../../sim/havenshield/schema/adventure.ts";
import type { GroupEntry } from "../../sim/havenshield/schema/monsters.ts";
import { countWith, usualCount } from "../../sim/havenshield/terms/adventure.ts";
import { HIGHEST_LEVEL } from "../../sim/havenshield/terms/attributes.ts";
import { MAX_HEALTH, MAX_PER_SIDE } from "../../sim/havenshield/terms/limits.ts";
import { arrivalWords } from "../../sim/havenshield/words/adventure.ts";
import { titleCase } from "../../sim/names.ts";
import { patched } from "../model/work.ts";
import { encounterAt, groupsOf, isDay, opened, type Side } from "../state/desk.ts";
import { setGroups } from "../state/edits.ts";
import { faultUnder, pathOf } from "../state/faults.ts";
import { Fault } from "../ui/blocks.tsx";
import { Check, keyInWords, Select, TextField } from "../ui/fields.tsx";
import { NumberField, Stepper } from "../ui/number-field.tsx";
import { briefStats, StatBlock } from "../ui/stat-block.tsx";
import { singleTap } from "../ui/taps.ts";
import { readerOf, TypedField } from "../ui/typed-fields.tsx";
import { ArrivalFold } from "./arrival.tsx";

/** Undefined while the scenario is at fault. */
function resolvedOf(side: Side): Group[] | undefined {
  const { scenario } = opened.value;
  const own = scenario?.encounters?.[encounterAt.value];
  return side === "allies" ? scenario?.allies : side === "visitors" ? own?.allies : (own ?? scenario)?.foes;
}

/** Dice keep their spread, so one more than 1d6+2 is 1d6+3. */
function Count({ name, count, onChange }: { name: string; count: number | string; onChange(count: number | string): void }): JSX.Element {
  const label = `Number of ${name}`;
  if (typeof count === "number") return <Stepper label={label} value={count} min={1} max={MAX_PER_SIDE} onChange={onChange} />;
  const button = (by: number): JSX.Element => {
    const next = countWith(count, by);
    return (
      <button
        type="button"
        aria-label={`${label}: 1 ${by < 0 ? "less" : "more"}`}
        aria-disabled={!next}
        onClick={() => next && onChange(next)}
      >
        {by < 0 ? "−" : "+"}
      </button>
    );
  };
  return (
    <div class="stepper">
      {button(-1)}
      <output aria-label={label}>{count}</output>
      {button(1)}
    </div>
  );
}

function Changes({
  entry,
  group,
  travels,
  edit,
}: {
  /** They go through a whole day, so their number is fixed and they are there from the start. */
  travels: boolean;
  entry: GroupEntry;
  group: Group | undefined;
  edit(changes: Partial<GroupEntry>): void;
}): JSX.Element {
  const { count = 1 } = entry;
  const inherits = entry.monster !== undefined || entry.npc !== undefined;
  return (
    <div class="form">
      <TextField
        label="Name"
        whenDone
        placeholder={group?.name}
        value={entry.name}
        onChange={(name) => edit({ name: name ?? (inherits ? undefined : entry.name) })}
      />
      {(!travels || typeof count === "string") && (
        <TypedField<number | string>
          label="Number, as dice"
          placeholder="such as 1d6+2"
          read={readerOf(countSchema)}
          fix={`use dice such as 1d6+2, which come to ${MAX_PER_SIDE} at most`}
          value={typeof count === "string" ? count : undefined}
          onChange={(dice = usualCount(count)) => edit({ count: dice === 1 ? undefined : dice })}
        />
      )}
      {entry.npc !== undefined && (
        <NumberField label="Level" min={1} max={HIGHEST_LEVEL} value={entry.level ?? 1} onChange={(level) => edit({ level })} />
      )}
      <NumberField
        label="Health of each"
        placeholder={inherits ? "as printed" : undefined}
        min={1}
        max={MAX_HEALTH}
        value={entry.health}
        onChange={(health) => edit({ health, healthRoll: undefined })}
      />
      <Select label="Rank" options={["front", "back"] as const} value={entry.rank ?? group?.rank} onChange={(rank) => edit({ rank })} />
      <div class="wide">
        <Check
          label="A named foe"
          help="No Lethal Attack kills it outright (p. 46)."
          checked={entry.named ?? false}
          onChange={(named) => edit({ named: named || undefined })}
        />
      </div>
      {(!travels || entry.arrives !== undefined) && <ArrivalFold entry={entry} edit={edit} />}
    </div>
  );
}

export function Groups({ side }: { side: Side }): JSX.Element {
  const [openAt, setOpenAt] = useState<number>();
  const entries = groupsOf(side);
  const resolved = resolvedOf(side);
  const row = (entry: GroupEntry, index: number): JSX.Element => {
    const group = resolved?.[index];
    const card = group && creatureCard(group);
    const name = card?.name ?? entry.name ?? titleCase(entry.monster ?? entry.npc ?? "");
    const edit = (changes: Partial<GroupEntry>): void =>
      setGroups(`change the ${keyInWords(Object.keys(changes)[0])} of ${name}`, side, entries.with(index, patched(entry, changes)));
    const remove = (): void => {
      setOpenAt(undefined);
      document.getElementById(side === "allies" ? "party" : "foes")?.focus({ preventScroll: true });
      setGroups(`remove ${name}`, side, entries.toSpliced(index, 1));
    };
    return (
      <li key={index}>
        <div class="group">
          <Count name={name} count={entry.count ?? 1} onChange={(count) => edit({ count: count === 1 ? undefined : count })} />
          <button
            type="button"
            class="named"
            aria-expanded={openAt === index}
            onClick={() => setOpenAt(openAt === index ? undefined : index)}
          >
            <b>{name}</b> <small>{card && briefStats(card)}</small>
            {entry.currentHealth && <small>Down to {entry.currentHealth} health</small>}
            {entry.arrives && <small>Arrives {arrivalWords(entry.arrives)}</small>}
          </button>
          <button type="button" class="icon" aria-label={`Remove ${name}`} onClick={singleTap(remove)}>
            ×
          </button>
        </div>
        {openAt === index && (
          <div class="inset">
            <Changes entry={entry} group={group} travels={side === "allies" && isDay.value} edit={edit} />
            {card && <StatBlock card={card} />}
          </div>
        )}
        <Fault text={faultUnder([...pathOf(side), index])} />
      </li>
    );
  };
  return <ul class="entries">{entries.map(row)}</ul>;
}
