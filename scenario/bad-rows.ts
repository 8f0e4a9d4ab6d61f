// Every bad row of a sheet in one message, so that they can all be mended at one sitting.
import { InputError } from "../sim/errors.ts";
import { squash } from "../sim/names.ts";
import { isRecord } from "../sim/schema.ts";
import { HOMEBREW } from "./assemble.ts";
import type { Draft } from "./draft.ts";
import { UNREADABLE } from "./sheet.ts";

const MOST_NAMED = 20;

/** Its message has a line for each fault. */
export class BadRows extends InputError {}

function faultIn(work: () => unknown): InputError | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** `load` finds one fault at a time, so it is tried again without each monster that it refuses. */
export function badRows(draft: Draft, load: (data: object) => unknown): InputError | undefined {
  const key = Object.keys(draft.data).find((written) => squash(written) === HOMEBREW) ?? HOMEBREW;
  const entries = [draft.data[key]].flat().map((entry, index) => ({ entry, index, fields: isRecord(entry) ? entry : {} }));
  const faults = new Map(entries.flatMap(({ index, fields }) => (UNREADABLE in fields ? [[index, String(fields[UNREADABLE])]] : [])));
  const dropped = new Set(faults.keys());
  const isDropped = (name: string): boolean =>
    entries.some(({ index, fields }) => dropped.has(index) && [fields.id, fields.name].some((own) => squash(String(own)) === squash(name)));

  while (faults.size <= MOST_NAMED) {
    const left = entries.filter(({ index }) => !dropped.has(index));
    const fault = faultIn(() => load({ ...draft.data, [key]: left.map(({ entry }) => entry) }));
    const [root, at, ...rest] = fault?.path ?? [];
    if (fault === undefined || root !== HOMEBREW || typeof at !== "number") break;
    const { index } = left[at];
    // A monster that only extends a bad row may have no fault of its own.
    const [, missing] = /no monster '(.*?)';/.exec(fault.message) ?? [];
    if (missing === undefined || !isDropped(missing)) faults.set(index, `${draft.locate([root, index, ...rest])}: ${fault.message}`);
    dropped.add(index);
  }

  const lines = [...faults].sort(([a], [b]) => a - b).map(([, message]) => message.replace(/\s*\n\s*/g, " "));
  if (lines.length <= 1) return lines.map((line) => new InputError(line))[0];
  const head =
    lines.length > MOST_NAMED ? `more than ${MOST_NAMED} monsters have faults, among them:` : `${lines.length} monsters have faults:`;
  return new BadRows([head, ...lines.slice(0, MOST_NAMED)].join("\n"));
}
