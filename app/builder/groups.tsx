// The foes or the allies, an entry a row.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { creatureCard } from "../../sim/havenshield/catalogue.ts";
import type { Group } from "../../sim/havenshield/scenario.ts";
import type { GroupEntry } from "../../sim/havenshield/schema/monsters.ts";
import { usualCount } from "../../sim/havenshield/terms/adventure.ts";
import { HIGHEST_LEVEL } from "../../sim/havenshield/terms/attributes.ts";
import { MAX_HEALTH, MAX_PER_SIDE } from "../../sim/havenshield/terms/limits.ts";
import { titleCase } from "../../sim/names.ts";
import { patched } from "../model/work.ts";
import { encounterAt, groupsOf, opened, type Side } from "../state/desk.ts";
import { setGroups } from "../state/edits.ts";
import { faultUnder, pathOf } from "../state/faults.ts";
import { Fault } from "../ui/blocks.tsx";
import { Check, keyInWords, Select } from "../ui/fields.tsx";
import { NumberField, Stepper } from "../ui/number-field.tsx";
import { briefStats, StatBlock } from "../ui/stat-block.tsx";

/** Undefined while the scenario is at fault. */
function resolvedOf(side: Side): Group[] | undefined {
  const { scenario } = opened.value;
  return side === "allies" ? scenario?.allies : (scenario?.encounters?.[encounterAt.value] ?? scenario)?.foes;
}

function Changes({
  entry,
  group,
  edit,
}: {
  entry: GroupEntry;
  group: Group | undefined;
  edit(changes: Partial<GroupEntry>): void;
}): JSX.Element {
  const inherits = entry.monster !== undefined || entry.npc !== undefined;
  return (
    <div class="form">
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
      document.getElementById(side === "foes" ? "foes" : "party")?.focus({ preventScroll: true });
      setGroups(`remove ${name}`, side, entries.toSpliced(index, 1));
    };
    return (
      <li key={index}>
        <div class="group">
          <Stepper
            label={`Number of ${name}`}
            value={usualCount(entry.count ?? 1)}
            min={1}
            max={MAX_PER_SIDE}
            onChange={(count) => edit({ count: count > 1 ? count : undefined })}
          />
          <button
            type="button"
            class="named"
            aria-expanded={openAt === index}
            onClick={() => setOpenAt(openAt === index ? undefined : index)}
          >
            <b>{name}</b> <small>{card && briefStats(card)}</small>
          </button>
          <button type="button" class="icon" aria-label={`Remove ${name}`} onClick={remove}>
            ×
          </button>
        </div>
        {openAt === index && (
          <div class="inset">
            <Changes entry={entry} group={group} edit={edit} />
            {card && <StatBlock card={card} />}
          </div>
        )}
        <Fault text={faultUnder([...pathOf(side), index])} />
      </li>
    );
  };
  return <ul class="entries">{entries.map(row)}</ul>;
}
