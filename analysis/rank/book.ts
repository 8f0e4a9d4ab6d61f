// The same setting under the book's rules.
import { systemOf } from "../../scenario/assemble.ts";
import { Subject } from "../../scenario/subject.ts";
import { squash } from "../../sim/names.ts";
import { isRecord } from "../../sim/schema.ts";
import { keyOfSet } from "../unused.ts";

/** Without its rules files, its module, and whatever else changes a rule. Its party, tactics and added monsters stay. */
export function underTheBook(subject: Subject): Subject {
  const { base, rules = [], set = [] } = subject.inputs;
  const data = base !== undefined && "data" in base && isRecord(base.data) ? base.data : {};
  const [_monsters, ...homebrew] = systemOf(data, subject.inputs).homebrewKeys;
  const isKept = (key: string): boolean => !["rules", "overrides", ...homebrew].includes(key);
  const keptSet = set.filter((text) => isKept(keyOfSet(text)));
  const keptData = Object.entries(data).filter(([key]) => isKept(squash(key)));
  const isSame = rules.length === 0 && !subject.module && keptSet.length === set.length && keptData.length === Object.keys(data).length;
  return isSame ? subject : new Subject({ ...subject.inputs, base: { data: Object.fromEntries(keptData) }, rules: [], set: keptSet });
}
