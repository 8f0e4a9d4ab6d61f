// Every lever with its path and its value in force, for listings, searches and forms.

import type { Lever, LeverInput } from "../../levers.ts";
import { titleCase } from "../../names.ts";
import { isRecord } from "../../schema.ts";
import { CLASS_LEVERS, DESCRIPTOR_LEVERS, RACE_LEVERS, type Scores } from "../levers/characters.ts";
import { ARMOR_LEVERS, POWER_LEVERS, SHIELD_LEVERS, WEAPON_GROUP_LEVERS, WEAPON_LEVERS } from "../levers/gear.ts";
import { type Declared, type Form, isLever, type RowLever, type RuleLever, type Tree } from "../levers/lever.ts";
import { RULE_LEVERS } from "../levers/rules.ts";
import { hasUses, LIST_OF, POWER_LISTS } from "../powers/power.ts";
import { type Homebrew, Rulebook } from "../powers/rulebook.ts";
import { Tables } from "../powers/tables.ts";
import { ATTRIBUTES } from "../terms/attributes.ts";

/** Attribute scores as an entry may write them. */
const SCORE = { type: "whole", min: -5, max: 20 } as const;

function inputOf(form: Form, rungs: readonly string[]): LeverInput {
  if (form.type === "whole") return { type: "whole", min: form.min, max: form.max, ...(form.or === undefined ? {} : { or: form.or }) };
  if (form.type === "choice" || form.type === "several") return { type: form.type, options: [...form.options] };
  if (form.type === "rung") return { type: "choice", options: [...rungs] };
  return { type: form.type === "flag" ? "flag" : form.type === "amount" || form.type === "name" ? "text" : "list" };
}

function rangeOf(form: Form, input: LeverInput): Lever["range"] {
  if (form.type === "whole") return Array.from({ length: form.usual[1] - form.usual[0] + 1 }, (_, index) => form.usual[0] + index);
  return input.type === "choice" ? input.options : input.type === "flag" ? [false, true] : [];
}

function leverAt(
  keys: readonly string[],
  { label, about, page, form }: Declared,
  book: unknown,
  value: unknown,
  rungs: readonly string[],
): Lever {
  const input = inputOf(form, rungs);
  return { path: ["overrides", ...keys].join("."), group: keys[0], label, about, page, book, value, input, range: rangeOf(form, input) };
}

function ruleLevers(tree: Tree<RuleLever>, values: unknown, above: readonly string[], rungs: readonly string[]): Lever[] {
  return Object.entries(tree).flatMap(([key, node]) => {
    const value = isRecord(values) ? values[key] : undefined;
    return isLever(node) ? [leverAt([...above, key], node, node.book, value, rungs)] : ruleLevers(node, value, [...above, key], rungs);
  });
}

type AnyRow = { id: string; name?: string; page?: number };

function rowLevers<Row extends AnyRow>(
  group: string,
  levers: Readonly<Record<string, RowLever<Row>>>,
  rowsOf: (book: Rulebook) => readonly Row[],
  [printed, inForce]: readonly Rulebook[],
): Lever[] {
  const rungs = inForce.ladder.names;
  const originals = new Map(rowsOf(printed).map((row) => [row.id, row]));
  return rowsOf(inForce).flatMap((row) => {
    const original = originals.get(row.id);
    const own = Object.entries(levers).flatMap(([key, declared]) => {
      const lever = row.page === undefined ? declared : { ...declared, page: String(row.page) };
      const [book, value] = [original && lever.read(original, printed.ladder.names), lever.read(row, rungs)];
      const { form } = lever;
      if (form.type !== "scores") return value === undefined ? [] : [leverAt([group, row.id, key], lever, book, value, rungs)];
      return ATTRIBUTES.map((name) => {
        const score = { ...lever, label: `${lever.label} ${name.toUpperCase()}`, form: { ...SCORE, usual: form.usual } };
        return leverAt([group, row.id, key, name], score, (book as Scores | undefined)?.[name], (value as Scores)[name], rungs);
      });
    });
    return own.map((lever) => ({ ...lever, row: { id: row.id, name: row.name ?? titleCase(row.id) } }));
  });
}

/** `setting` is a resolved scenario, or any part of one. */
export function listLevers(setting: Homebrew = {}): Lever[] {
  const inForce = new Rulebook(setting);
  const books = [new Rulebook({ rules: setting.rules }), inForce];
  const { escalation } = inForce.values;
  const foeDamage = setting.overrides?.escalation?.foeDamage ?? setting.rules?.escalationDamage ?? escalation.foeDamage;
  return [
    ...rowLevers("classes", CLASS_LEVERS, (book) => Object.values(book.classes), books),
    ...rowLevers("descriptors", DESCRIPTOR_LEVERS, (book) => Object.values(book.descriptors), books),
    ...rowLevers("races", RACE_LEVERS, (book) => Object.values(book.races), books),
    ...ruleLevers(RULE_LEVERS, { ...inForce.values, escalation: { ...escalation, foeDamage } }, [], inForce.ladder.names),
    ...rowLevers("weaponGroups", WEAPON_GROUP_LEVERS, (book) => Object.values(book.weaponGroups), books),
    ...rowLevers("weapons", WEAPON_LEVERS, (book) => Object.values(book.weapons), books),
    ...rowLevers("armor", ARMOR_LEVERS, (book) => Object.values(book.armor), books),
    ...rowLevers("shields", SHIELD_LEVERS, (book) => Object.values(book.shields), books),
    ...POWER_LISTS.flatMap((list) =>
      rowLevers(list, POWER_LEVERS, (book) => book.powers.filter((power) => LIST_OF[power.kind] === list && hasUses(power)), books),
    ),
  ];
}

export interface Callings {
  classes: string[];
  descriptors: { id: string; class: string }[];
  races: { id: string; mayBeMage: boolean }[];
}

/** The classes, descriptor classes and races in force: the book's, then the user's own. */
export function callingsIn({ overrides }: Pick<Homebrew, "overrides"> = {}): Callings {
  const { classes, descriptors, races } = new Tables(overrides);
  return {
    classes: Object.keys(classes),
    descriptors: Object.values(descriptors).map(({ id, class: calling }) => ({ id, class: calling })),
    races: Object.values(races).map(({ id, mayBeMage }) => ({ id, mayBeMage })),
  };
}
