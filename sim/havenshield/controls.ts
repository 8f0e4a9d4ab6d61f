// Tactics and rulings as a form shows them. The choices and ranges are read from their schemas.
import { z } from "zod";
import { capitalised } from "../names.ts";
import { SWITCHES } from "./schema/rulings.ts";
import { TACTIC_SCHEMAS, type Tactics } from "./schema/tactics.ts";
import { PRESETS } from "./terms/presets.ts";

export type Input =
  | { type: "choice" | "several"; options: string[] }
  | { type: "flag" | "share" }
  /** `or` is the word that stands for no limit. */
  | { type: "whole"; min: number; max: number; or?: string };

export interface Control {
  key: string;
  label: string;
  about: string;
  /** Empty where the book has no rule. */
  page: string;
  input: Input;
}

/** Where the key in words would not do. */
const LABELS: Readonly<Record<string, string>> = {
  maxPlusTwo: "Max+2",
  battleBonus: "Battle Bonus",
  powers: "Spells and powers",
  luck: "Luck Points",
  hopeless: "In a hopeless fight",
  fallen: "The fallen",
  retreatAt: "Retreat at health",
  breakAt: "Break at health",
  healAt: "Heal at health",
  alternatives: "Other attacks",
  afterWipe: "After a wipe",
  maxRounds: "Most rounds",
};

const PRESET_HELP = {
  party: "Novices pick targets at random and use only simple spells. Experts weigh every choice.",
  foes: "Mindless foes spread out and cast nothing. Cunning ones gang up on the weakest.",
};

const CITATION = / \(pp?\. ([\d-]+)\)/;

interface Described {
  type?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  items?: Described;
  anyOf?: Described[];
}

function inputOf({ type, enum: options, minimum = 0, maximum = 0, items, anyOf }: Described): Input {
  if (anyOf !== undefined) return { type: "whole", min: anyOf[0].minimum ?? 0, max: anyOf[0].maximum ?? 0, or: anyOf[1].enum?.[0] };
  if (options !== undefined) return { type: "choice", options };
  if (items?.enum !== undefined) return { type: "several", options: items.enum };
  return type === "integer" ? { type: "whole", min: minimum, max: maximum } : { type: type === "boolean" ? "flag" : "share" };
}

function controlOf(key: string, schema: z.ZodType, about: string, page: string): Control {
  const label = LABELS[key] ?? capitalised(key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`));
  return { key, label, about, page, input: inputOf(z.toJSONSchema(schema) as Described) };
}

export function rulingControls(): Control[] {
  return Object.entries(SWITCHES).map(([key, { schema, about, page }]) => controlOf(key, schema, about, page));
}

/** The preset comes first. */
export function tacticControls(side: keyof Tactics): Control[] {
  const preset = controlOf("preset", z.enum(Object.keys(PRESETS[side])), PRESET_HELP[side], "");
  const settings = Object.entries<z.ZodType>(TACTIC_SCHEMAS[side]).map(([key, schema]) => {
    const { description = "" } = schema;
    return controlOf(key, schema, description.replace(CITATION, ""), CITATION.exec(description)?.[1] ?? "");
  });
  return [preset, ...settings];
}
