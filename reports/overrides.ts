// What `overrides` can change, as blocks.
import type { Lever } from "../analysis/presentation.ts";
import type { Block } from "./document.ts";

/** A longer list of choices is cut short. */
const MOST_CHOICES = 10;

export function leverValue(value: unknown): string {
  return Array.isArray(value) ? `[${value.join(", ")}]` : String(value ?? "none");
}

function takes({ input, range }: Lever): string {
  if (input.type === "whole") return `Try ${range[0]} to ${range.at(-1)}${input.or === undefined ? "" : `, or ${input.or}`}.`;
  if (input.type !== "choice" && input.type !== "several") return "";
  const more = input.options.length > MOST_CHOICES ? " and so on" : "";
  return `${input.type === "choice" ? "One" : "Any"} of ${input.options.slice(0, MOST_CHOICES).join(", ")}${more}.`;
}

function isChanged({ book, value }: Lever): boolean {
  return book !== undefined && leverValue(book) !== leverValue(value);
}

function itemOf(lever: Lever, term: string, withValue: boolean): { term: string; text: string } {
  const { label, about, page, book, value } = lever;
  const inForce = `${leverValue(value)}${isChanged(lever) ? `, in place of the book's ${leverValue(book)}` : ""}.`;
  const cited = page === "" ? "" : `${/[,-]/.test(page) ? "Pp." : "P."} ${page}.`;
  return {
    term,
    text: [withValue && inForce, `${label}.`, about, takes(lever), (withValue || !lever.row) && cited].filter(Boolean).join(" "),
  };
}

/** With `brief`, a table's keys are given once, and its rows only where they are changed. */
export function overrideList(levers: readonly Lever[], brief: boolean): Block[] {
  const groups = [...new Set(levers.map(({ group }) => group))].flatMap((group): Block[] => {
    const own = levers.filter((lever) => lever.group === group);
    const termOf = ({ path }: Lever): string => path.replace(/^overrides\./, "");
    const ids = brief ? [...new Set(own.flatMap(({ row }) => row?.id ?? []))] : [];
    const keys = new Map(ids.length === 0 ? [] : own.map((lever) => [termOf(lever).replace(/\.[^.]+/, ".ID"), lever]));
    const items = [
      ...[...keys].map(([term, lever]) => itemOf(lever, term, false)),
      ...own.filter((lever) => ids.length === 0 || isChanged(lever)).map((lever) => itemOf(lever, termOf(lever), true)),
    ];
    const among = ids.length > MOST_CHOICES ? `${ids.slice(0, 3).join(", ")} or one of ${ids.length - 3} more` : ids.join(", ");
    return [
      { type: "heading", text: ids.length === 0 ? group : `${group}, where ID is ${among}` },
      { type: "terms", items },
    ];
  });
  const narrow = brief ? " For the values in a table, name part of a path, as in havenlab overrides rogue." : "";
  return [
    ...groups,
    { type: "note", text: `Change one under overrides: in a scenario or a rules file, or with --set overrides.PATH=VALUE.${narrow}` },
  ];
}
