// What a form shows for a part of a scenario. The choices and ranges are read from its schema.
import { z } from "zod";
import { capitalised, keyWords } from "./names.ts";

export type Input =
  | { type: "choice" | "several"; options: string[] }
  | { type: "flag" | "share" | "decimal" | "text" }
  /** `or` is the word that stands for no limit. */
  | { type: "whole"; min: number; max: number; or?: string }
  /** A list of numbers or of words, typed with commas. */
  | { type: "line" }
  /** Keys with their values; a list of such entries. */
  | { type: "group" | "entries"; controls: Control[] }
  /** A whole number under each of the user's own names. */
  | { type: "byName"; min: number; max: number }
  /** It can be several sorts of thing, so only text can hold them all. */
  | { type: "other" };

export interface Control {
  key: string;
  label: string;
  about: string;
  /** Empty where the book has no rule. */
  page: string;
  input: Input;
  /** It may be left blank. */
  optional?: boolean;
}

/** By key, where the key in words would not do. */
export type Labels = Readonly<Record<string, string>>;

interface Described {
  type?: string;
  description?: string;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  items?: Described;
  anyOf?: Described[];
  properties?: Record<string, Described>;
  required?: string[];
  additionalProperties?: Described | boolean;
}

const CITATION = / \(pp?\. ([\d-]+)\)/;

function inputOf(described: Described, labels: Labels): Input {
  const { type, enum: options, minimum: min = 0, maximum: max = 0, items, anyOf, additionalProperties: each } = described;
  if (anyOf?.[0].type === "integer")
    return { type: "whole", min: anyOf[0].minimum ?? 0, max: anyOf[0].maximum ?? 0, or: anyOf[1].enum?.[0] };
  if (options !== undefined) return { type: "choice", options };
  if (items?.enum !== undefined) return { type: "several", options: items.enum };
  if (items !== undefined)
    return items.properties === undefined ? { type: "line" } : { type: "entries", controls: controlsIn(items, labels) };
  if (described.properties !== undefined) return { type: "group", controls: controlsIn(described, labels) };
  if (typeof each === "object" && each.type === "integer") return { type: "byName", min: each.minimum ?? 0, max: each.maximum ?? 0 };
  if (type === "integer") return { type: "whole", min, max };
  if (type === "number") return { type: max === 1 ? "share" : "decimal" };
  return { type: type === "boolean" ? "flag" : type === "string" ? "text" : "other" };
}

function controlFrom(key: string, described: Described, labels: Labels): Control {
  const { description = "" } = described;
  const label = labels[key] ?? capitalised(keyWords(key));
  return {
    key,
    label,
    about: description.replace(CITATION, ""),
    page: CITATION.exec(description)?.[1] ?? "",
    input: inputOf(described, labels),
  };
}

function controlsIn({ properties = {}, required = [] }: Described, labels: Labels): Control[] {
  return Object.entries(properties).map(([key, part]) => ({ ...controlFrom(key, part, labels), optional: !required.includes(key) }));
}

/** Its help, and any page in that, come from the schema's description. */
export function controlOf(key: string, schema: z.ZodType, labels: Labels): Control {
  return controlFrom(key, z.toJSONSchema(schema, { unrepresentable: "any" }) as Described, labels);
}
