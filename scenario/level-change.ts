// A sheet that is written out belongs to its level: its health would not follow a change of level.

import { attempt, InputError, type Path } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";
import type { FixedSheet } from "../sim/system.ts";
import { type Inputs, placeOfSet } from "./assemble.ts";
import { means } from "./complete-path.ts";
import { withInputs } from "./load.ts";
import { parseAssignment } from "./paths.ts";

function lastKeyOf(text: string): string {
  return squash(String(attempt(() => parseAssignment(text))?.path.at(-1)));
}

/** Throws if `inputs.set` moves such a sheet to another level and leaves its health as it was. */
export function refuseLevelChange(inputs: Inputs): void {
  const { set = [] } = inputs;
  for (const [index, text] of set.entries()) {
    if (lastKeyOf(text) !== "level") continue;
    const { path, value } = parseAssignment(text);
    const earlier = { ...inputs, set: set.slice(0, index) };
    // As written, since an NPC's level is gone once it is resolved. A change that needs the resolved scenario moves no sheet.
    const sheets = attempt(() => sheetsOf(earlier)) ?? attempt(() => sheetsOf({ ...inputs, set: [] })) ?? [];
    const moved = sheets.find(
      (sheet) => sheet.level !== Number(value) && reaches(path, sheet) && !set.some((other) => setsItsKey(other, sheet)),
    );
    if (moved === undefined) continue;
    const whose = `${moved.path.join(".")}${moved.name === undefined ? "" : ` (${moved.name})`}`;
    throw new InputError(
      `${whose} has the '${moved.key}' of level ${moved.level}, and a written sheet cannot grow; change its ${moved.key} too, or leave it out to have it rolled`,
      [],
      placeOfSet(text),
    );
  }
}

function sheetsOf(inputs: Inputs): FixedSheet[] {
  return withInputs(inputs, (system, valid) => system.fixedSheets?.(valid) ?? []);
}

/** Whether a path ends in a key of this entry, by number, by name or by `*`. */
function reaches(path: Path, sheet: FixedSheet): boolean {
  const answersTo = (step: Path[number], own: unknown): boolean => own !== undefined && squash(String(step)) === squash(String(own));
  return (
    path.length === sheet.path.length + 1 &&
    sheet.path.every(
      (own, index) => path[index] === "*" || answersTo(path[index], own) || (index === path.length - 2 && means(path[index], sheet.name)),
    )
  );
}

function setsItsKey(text: string, sheet: FixedSheet): boolean {
  return lastKeyOf(text) === squash(sheet.key) && reaches(parseAssignment(text).path, sheet);
}
