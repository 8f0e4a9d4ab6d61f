// Finding a few of the book's hundreds of levers: by their group, and in a table by their row.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Lever } from "../../sim/levers.ts";
import { capitalised } from "../../sim/names.ts";
import { keyInWords, Select } from "../ui/fields.tsx";

export function LeverPicker({ levers, children }: { levers: readonly Lever[]; children(shown: Lever[]): ComponentChildren }): JSX.Element {
  const [chosen, setChosen] = useState<{ group?: string; row?: string }>({});
  const groups = [...new Set(levers.map(({ group }) => group))];
  const group = groups.find((each) => each === chosen.group) ?? groups[0];
  const inGroup = levers.filter((lever) => lever.group === group);
  const rows = new Map(inGroup.flatMap(({ row }) => (row === undefined ? [] : [[row.id, row.name]])));
  const row = [...rows.keys()].find((id) => id === chosen.row) ?? [...rows.keys()][0];
  return (
    <>
      <div class="form">
        <Select
          label="Part of the rules"
          options={groups}
          value={group}
          words={(id) => capitalised(keyInWords(id))}
          onChange={(id) => setChosen({ group: id })}
        />
        {row !== undefined && (
          <Select
            label="Which"
            options={[...rows.keys()]}
            value={row}
            words={(id) => rows.get(id) ?? id}
            onChange={(id) => setChosen({ group, row: id })}
          />
        )}
      </div>
      {children(inGroup.filter((lever) => lever.row?.id === row))}
    </>
  );
}
