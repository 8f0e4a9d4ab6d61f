import { computed } from "@preact/signals";
import { attempt } from "../../sim/errors.ts";
import { knownMonsters } from "../model/homebrew.ts";
import { cardsOf } from "../model/shelf.ts";
import { file } from "./desk.ts";
import { savedMonsters } from "./shelf.ts";

/** As text, so that an edit to anything else does not make the cards again. */
const ownMonsters = computed(() => JSON.stringify(file.value.bestiary ?? []));

/** The open scenario's homebrew, and the saved. */
export const homebrew = computed(() => knownMonsters({ party: [], bestiary: JSON.parse(ownMonsters.value) }, savedMonsters.value));

/** Homebrew first, then the book's by name. */
export const cards = computed(() =>
  (attempt(() => cardsOf(homebrew.value)) ?? cardsOf([])).sort(
    (a, b) => Number(a.page !== undefined) - Number(b.page !== undefined) || a.name.localeCompare(b.name),
  ),
);
