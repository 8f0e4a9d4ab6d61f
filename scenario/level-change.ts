// A sheet that is written out belongs to its level: a change of level alone would leave its health behind.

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

/** Where `inputs.set` moves such a sheet to another level and leaves its health as it was, it is told to grow. Throws if it cannot. */
export function withSheetsGrowing(inputs: Inputs): Inputs {
  const { set = [] } = inputs;
  const growing: string[] = [];
  for (const text of set) {
    growing.push(text, ...(lastKeyOf(text) === "level" ? growthFor(text, { ...inputs, set: [...growing] }, set) : []));
  }
  return growing.length === set.length ? inputs : { ...inputs, set: growing };
}

/** The changes that must follow `text`, which is one of `all`. */
function growthFor(text: string, earlier: Inputs, all: readonly string[]): string[] {
  const { path, value } = parseAssignment(text);
  // As written, since an NPC's level is gone once it is resolved. A change that needs the resolved scenario moves no sheet.
  const sheets = attempt(() => sheetsOf(earlier)) ?? attempt(() => sheetsOf({ ...earlier, set: [] })) ?? [];
  const moved = sheets.filter(
    (sheet) => sheet.level !== Number(value) && reaches(path, sheet) && !all.some((other) => setsItsKey(other, sheet)),
  );
  return moved.map(({ path: entry, name, key, level, growsFrom }) => {
    if (growsFrom !== undefined && !(Number(value) < level)) return `${entry.join(".")}.${growsFrom}=${level}`;
    const whose = `${entry.join(".")}${name === undefined ? "" : ` (${name})`}`;
    throw new InputError(
      `${whose} has the '${key}' of level ${level}, and ${growsFrom === undefined ? "its sheet cannot grow" : "a sheet cannot shrink"}; change its ${key} too, or leave it out to have it rolled`,
      [],
      placeOfSet(text),
    );
  });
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
