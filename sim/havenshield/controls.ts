// Tactics and rulings as a form shows them.

import { z } from "zod";
import { type Control, controlOf } from "../controls.ts";
import { SETTING_NAMES } from "../setting-words.ts";
import { SWITCHES } from "./schema/rulings.ts";
import { TACTIC_SCHEMAS, type Tactics } from "./schema/tactics.ts";
import { PRESETS } from "./terms/presets.ts";

const PRESET_HELP = {
  party: "Novices pick targets at random and use only simple spells. Experts weigh every choice.",
  foes: "Mindless foes spread out and cast nothing. Cunning ones gang up on the weakest.",
};

export function rulingControls(): Control[] {
  return Object.entries(SWITCHES).map(([key, { schema, about, page }]) => ({ ...controlOf(key, schema, SETTING_NAMES), about, page }));
}

/** The preset comes first. */
export function tacticControls(side: keyof Tactics): Control[] {
  const preset = z.enum(Object.keys(PRESETS[side])).describe(PRESET_HELP[side]);
  return Object.entries<z.ZodType>({ preset, ...TACTIC_SCHEMAS[side] }).map(([key, schema]) => controlOf(key, schema, SETTING_NAMES));
}
