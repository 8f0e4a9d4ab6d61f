import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { hdText } from "../../sim/havenshield/bestiary/stat-line.ts";
import { placeholderId, YARDSTICKS, yardstickNear } from "../../sim/havenshield/bestiary/yardstick.ts";
import type { GroupEntry } from "../../sim/havenshield/schema/monsters.ts";
import { countWith } from "../../sim/havenshield/terms/adventure.ts";
import { squash } from "../../sim/names.ts";
import { patched } from "../model/work.ts";
import { BriefVerdict } from "../result/brief-verdict.tsx";
import { cards } from "../state/bestiary.ts";
import { file, groupsOf, type Side, tables } from "../state/desk.ts";
import { setGroups } from "../state/edits.ts";
import { BestiaryList } from "../ui/bestiary-list.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { inWords, Select } from "../ui/fields.tsx";

/** Where the entry stands with nothing changed but its count, or −1. */
function placeOf(side: Side, entry: GroupEntry): number {
  const identity = ({ count: _, ...rest }: GroupEntry): string => squash(JSON.stringify(rest));
  return groupsOf(side).findIndex((group) => identity(group) === identity(entry));
}

export function addCreature(side: Side, entry: GroupEntry, name: string, by = 1): void {
  const [groups, at] = [groupsOf(side), placeOf(side, entry)];
  const count = at < 0 ? 0 : (countWith(groups[at].count ?? 1, by) ?? 0);
  const label = `${by > 0 ? "add" : "remove"} ${name}`;
  if (at < 0) setGroups(label, side, [...groups, entry]);
  else if (count === 0) setGroups(label, side, groups.toSpliced(at, 1));
  else setGroups(label, side, groups.with(at, patched(groups[at], { count: count === 1 ? undefined : count })));
}

function Adder({ side, entry, name }: { side: Side; entry: GroupEntry; name: string }): JSX.Element {
  const group = groupsOf(side)[placeOf(side, entry)];
  return (
    <div class="adder">
      {group && (
        <button type="button" aria-label={`One fewer ${name}`} onClick={() => addCreature(side, entry, name, -1)}>
          −
        </button>
      )}
      {group && <b>{group.count ?? 1}</b>}
      <button type="button" aria-label={`Add ${name}`} onClick={() => addCreature(side, entry, name)}>
        {group ? "+" : "Add"}
      </button>
    </div>
  );
}

function Placeholder({ side, level }: { side: Side; level: number }): JSX.Element {
  const [hd, setHd] = useState(yardstickNear(level).hd);
  return (
    <>
      <h3>A placeholder</h3>
      <p class="note">A plain creature with the usual stats for its HD, for a foe that you have yet to choose.</p>
      <ul class="entries">
        <li class="creature">
          <Select
            label="HD of the placeholder"
            unlabelled
            options={YARDSTICKS.map((each) => each.hd)}
            words={(each) => `Some HD ${hdText(each)} monster`}
            value={hd}
            onChange={(chosen) => setHd(chosen ?? hd)}
          />
          <Adder side={side} entry={{ monster: placeholderId(hd) }} name={`HD ${hd} Monster`} />
        </li>
      </ul>
    </>
  );
}

export function BestiaryDialog({ side, onClose }: { side: Side; onClose(): void }): JSX.Element {
  const footer = (
    <>
      <BriefVerdict />
      <button type="button" class="main" onClick={onClose}>
        Done
      </button>
    </>
  );
  const level = file.peek().party[0]?.level ?? 1;
  return (
    <Dialog title={side === "foes" ? "Add foes" : "Add allies"} large onClose={onClose} footer={footer}>
      <BestiaryList cards={cards.value} action={({ id, name }) => <Adder side={side} entry={{ monster: id }} name={name} />}>
        <Placeholder side={side} level={level} />
        <h3>NPCs (pp. 65-66)</h3>
        <ul class="entries">
          {Object.keys(tables.value.classes).map((npc) => (
            <li key={npc} class="creature">
              <b>
                {inWords(npc)} of level {level}
              </b>
              <Adder side={side} entry={{ npc, level }} name={`NPC ${npc}`} />
            </li>
          ))}
        </ul>
      </BestiaryList>
    </Dialog>
  );
}
