import type { Power } from "../power.ts";
import { CONSUMABLES } from "./consumables.ts";
import { MAGE_POWERS } from "./mages.ts";
import { MAJOR_SPELLS } from "./major-spells.ts";
import { MINOR_SPELLS } from "./minor-spells.ts";
import { TREASURES } from "./treasures.ts";
import { COMMON_POWERS, ROGUE_POWERS, WARRIOR_POWERS } from "./warriors.ts";

export const BOOK_POWERS: readonly Power[] = [
  ...MINOR_SPELLS,
  ...MAJOR_SPELLS,
  ...CONSUMABLES,
  ...TREASURES,
  ...WARRIOR_POWERS,
  ...ROGUE_POWERS,
  ...MAGE_POWERS,
  ...COMMON_POWERS,
];
