// What a written character must give up when its class, descriptor or level is changed for it.
import { attempt } from "../../errors.ts";
import type { Tables } from "../powers/tables.ts";
import type { WrittenCharacter } from "../schema/characters.ts";
import { DESCRIPTOR_LEVEL, type Descriptor, mayTake } from "./descriptors.ts";
import { rowNamed } from "./in-force.ts";

const SPELL_KEYS = ["schools", "minorSpells", "element", "favoredSchool", "bloodMagic"] as const;

export function descriptorOf({ descriptor = "none" }: WrittenCharacter, { descriptors }: Tables): Descriptor | undefined {
  return descriptor === "none" ? undefined : attempt(() => rowNamed(descriptors, descriptor));
}

/** Its own, or its descriptor's. */
export function classOf(entry: WrittenCharacter, tables: Tables): string | undefined {
  const { class: name } = entry;
  return name === undefined ? descriptorOf(entry, tables)?.class : (attempt(() => rowNamed(tables.classes, name).id) ?? name);
}

export function castsSpells(entry: WrittenCharacter, tables: Tables): boolean {
  return tables.casts({ class: classOf(entry, tables), descriptor: descriptorOf(entry, tables)?.id });
}

/** The keys that its class and level do not allow. A name that is unknown is left for `resolve` to refuse. */
export function misfitKeys(entry: WrittenCharacter, tables: Tables): (keyof WrittenCharacter)[] {
  const id = classOf(entry, tables);
  const descriptor = descriptorOf(entry, tables);
  const calling = id !== undefined && Object.hasOwn(tables.classes, id) ? tables.classes[id] : undefined;
  const losesIt =
    descriptor !== undefined && ((entry.level ?? 1) < DESCRIPTOR_LEVEL || (calling !== undefined && !mayTake(calling, descriptor)));
  const casts = tables.casts({ class: id, descriptor: losesIt ? undefined : descriptor?.id });
  const keys = [
    ...(losesIt ? (["descriptor"] as const) : []),
    ...(casts ? [] : SPELL_KEYS),
    ...(id === undefined || tables.isMage(id) ? (["twoWeapons"] as const) : []),
  ];
  return keys.filter((key) => entry[key] !== undefined);
}

/** Without those keys. */
export function fitted(entry: WrittenCharacter, tables: Tables): WrittenCharacter {
  const lost: string[] = misfitKeys(entry, tables);
  const kept = Object.fromEntries(Object.entries(entry).filter(([key]) => !lost.includes(key)));
  return lost.includes("descriptor") ? { ...kept, class: classOf(entry, tables) } : kept;
}
