// Stat blocks, sheets, rulings and replays as blocks.

import { settingName, titleCase } from "../analysis/figures.ts";
import type { CharacterCard, CreatureCard, PowerCard, Ruling, TrialWords } from "../analysis/presentation.ts";
import type { ReplayResult } from "../analysis/replay.ts";
import type { Block } from "./document.ts";

const BASES = { inferred: "inferred", outside: "from outside the book", invented: "invented" };

function terms(stats: readonly (readonly [string, string])[]): Block {
  return { type: "terms", items: stats.map(([term, text]) => ({ term, text })) };
}

export function statBlock({ name, kind, page, source = "homebrew", stats, abilities, notes }: CreatureCard): Block[] {
  const described = abilities.map(({ name: ability, crit, text }) => [`${crit ? "Crit: " : ""}${ability}`, text] as const);
  return [
    { type: "heading", text: `${name} (${page === undefined ? source : `${kind}, p. ${page}`})` },
    terms(stats),
    ...(described.length > 0 ? [terms(described)] : []),
    ...(notes.length > 0 ? [{ type: "note", text: notes.join(" ") } as const] : []),
  ];
}

export function creatureList(cards: readonly CreatureCard[], listedStats: readonly string[]): Block[] {
  const rows = cards.map(({ name: monster, page, stats, abilities }) => {
    const stat = (label: string): string => stats.find(([name]) => name === label)?.[1].replace(/.*mean | \(.*/, "") ?? "";
    const named = abilities.map(({ name, status }) => (status === "simulated" ? name : `${name} (${status})`));
    return [monster, String(page ?? ""), ...listedStats.map(stat), named.join(", ")];
  });
  return [
    { type: "table", head: ["Name", "Page", ...listedStats, "Abilities"], rows },
    {
      type: "note",
      text: `${cards.length} ${cards.length === 1 ? "monster" : "monsters"}. An ability is simulated unless marked. havenlab bestiary NAME shows one in full.`,
    },
  ];
}

/** A few are shown in full, and many as a table. */
export function powerList(cards: readonly PowerCard[], command: string, inFull: boolean): Block[] {
  const all = cards.map(({ summary }) => summary);
  if (inFull) {
    return all.flatMap(({ name, group, page, status, text }): Block[] => [
      {
        type: "heading",
        text: `${name} (${[group && titleCase(group), page === null ? "homebrew" : `p. ${page}`, status].filter(Boolean).join(", ")})`,
      },
      { type: "text", text },
    ]);
  }
  const grouped = all.some(({ group }) => group !== null);
  const rows = all.map(({ name, group, level, page, status }) => [
    name,
    ...(grouped ? [`${titleCase(group ?? "")}${level === null ? "" : `, level ${level}`}`] : []),
    String(page ?? ""),
    status,
  ]);
  return [
    { type: "table", head: ["Name", ...(grouped ? ["Of"] : []), "Page", "Status"], rows },
    { type: "note", text: `${all.length} in all. havenlab ${command} NAME shows one in full${grouped ? ", or a whole group" : ""}.` },
  ];
}

export function characterSheets(cards: readonly CharacterCard[]): Block[] {
  const sheets = cards.flatMap(({ heading, stats }): Block[] => [{ type: "heading", text: heading }, terms(stats)]);
  const starred = cards.some(({ stats }) => stats.some(([, text]) => text.includes("*")));
  return [
    ...sheets,
    { type: "note", text: `${starred ? "* marks a Primary Attribute. " : ""}With --format yaml or json, these are party entries.` },
  ];
}

export function rulingList(rulings: readonly Ruling[]): Block[] {
  const items = rulings.map(({ key, page, default: fallback, alternatives, about, basis }) => ({
    term: key,
    text: `${fallback} (${alternatives.length === 0 ? "fixed" : `or ${alternatives.join(", ")}`}). ${basis === undefined ? "" : `[${BASES[basis]}] `}${settingName(key)}: ${about}${page === "" ? "" : ` ${/[,-]/.test(page) ? "Pp." : "P."} ${page}.`}`,
  }));
  return [
    { type: "terms", items },
    { type: "note", text: "The default comes first. Change one under rules: in a scenario, or with --set rules.KEY=VALUE." },
  ];
}

export function replayStory({ name, seed, fight, night, sections }: ReplayResult, { one }: TrialWords): Block[] {
  return [
    { type: "lead", text: `${name}: ${one} ${fight} of seed ${seed}${night === undefined ? "" : `, night ${night}`}` },
    ...sections.flatMap(({ heading, lines, picture }): Block[] => [
      { type: "heading", text: heading },
      { type: "lines", lines },
      ...(picture === undefined ? [] : [{ type: "picture", lines: picture } as const]),
    ]),
  ];
}
