// The bestiary, to search, filter and read.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { CreatureCard } from "../../sim/catalogue.ts";
import { hdText } from "../../sim/havenshield/bestiary/stat-line.ts";
import { squash } from "../../sim/names.ts";
import { inWords, Select } from "./fields.tsx";
import { briefStats, StatBlock } from "./stat-block.tsx";

/** More rows than this would slow every keystroke. */
const MOST_SHOWN = 200;

export function sortsOf({ kind, page, tags }: CreatureCard): string[] {
  return [page === undefined ? "homebrew" : kind, ...tags.filter((tag) => !tag.endsWith("vision"))];
}

/** 0 for a name that begins with the search, 1 for one that has it, 2 for an ability or a sort, and −1 for no match. */
function closeness(card: CreatureCard, search: string): number {
  const words = search.split(/[\s,]+/).flatMap((word) => (word === "" ? [] : [squash(word).replace(/(?<=...)(ves|ies|es|s)$/, "")]));
  const has = (text: string): boolean => words.every((word) => squash(text).includes(word));
  if (has(card.name)) return squash(card.name).startsWith(words[0] ?? "") ? 0 : 1;
  return has([card.name, ...sortsOf(card), ...card.abilities.map(({ name }) => name)].join(" ")) ? 2 : -1;
}

interface ListProps {
  cards: readonly CreatureCard[];
  /** What stands at the end of a creature's row. */
  action(card: CreatureCard): ComponentChildren;
  children?: ComponentChildren;
}

export function BestiaryList({ cards, action, children }: ListProps): JSX.Element {
  const [search, setSearch] = useState("");
  const [least, setLeast] = useState<number>();
  const [most, setMost] = useState<number>();
  const [sort, setSort] = useState<string>();
  const [openId, setOpenId] = useState<string>();
  const hds = [...new Set(cards.map(({ hd }) => hd))].sort((a, b) => a - b);
  const found = cards
    .filter((card) => card.hd >= (least ?? 0) && card.hd <= (most ?? Infinity) && (sort === undefined || sortsOf(card).includes(sort)))
    .map((card) => ({ card, place: closeness(card, search) }))
    .filter(({ place }) => place >= 0)
    .sort((a, b) => a.place - b.place);
  return (
    <>
      <div class="filters">
        <input
          type="search"
          autofocus
          aria-label="Search the bestiary"
          placeholder="Search by name or ability"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <Select
          label="Lowest HD"
          unlabelled
          blank="HD from"
          options={hds}
          words={(hd) => `From HD ${hdText(hd)}`}
          value={least}
          onChange={setLeast}
        />
        <Select
          label="Highest HD"
          unlabelled
          blank="HD to"
          options={hds}
          words={(hd) => `To HD ${hdText(hd)}`}
          value={most}
          onChange={setMost}
        />
        <Select
          label="Sort of creature"
          unlabelled
          blank="Any sort"
          options={[...new Set(cards.flatMap(sortsOf))].sort()}
          words={inWords}
          value={sort}
          onChange={setSort}
        />
      </div>
      <p class="note" role="status">
        {found.length === 0
          ? "Nothing matches."
          : `${found.length} of ${cards.length}${found.length > MOST_SHOWN ? `; the first ${MOST_SHOWN} are shown` : ""}. Choose a name for its stat block.`}
      </p>
      <ul class="entries">
        {found.slice(0, MOST_SHOWN).map(({ card }) => (
          <li key={card.id}>
            <div class="creature">
              <button
                type="button"
                class="named"
                aria-expanded={openId === card.id}
                onClick={() => setOpenId(openId === card.id ? undefined : card.id)}
              >
                <b>{card.name}</b> {card.page === undefined && <span class="tag">homebrew</span>} <small>{briefStats(card)}</small>
              </button>
              {action(card)}
            </div>
            {openId === card.id && (
              <div class="inset">
                <StatBlock card={card} />
              </div>
            )}
          </li>
        ))}
      </ul>
      {children}
    </>
  );
}
