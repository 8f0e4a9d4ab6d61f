// Zod's JSON Schema has only a value's plain form. This adds the others that sim/schema.ts reads, and shares what repeats.
import { z } from "zod";
import type { Forms } from "../sim/schema.ts";

export type Node = z.core.JSONSchema.BaseSchema;
type Marked = Node & Forms;

/** The definition of an entry, or a list of them, that names only what the book has. */
export const BOOK_NAMES = "book-names";

const GAP = "[ _-]*";
const NUMBER = "[+−-]?(\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d+)?";
const SHARE = `${NUMBER}|\\d*[.,]?\\d+ *%|\\d+ *([/⁄]|-?[Ii][Nn]-?) *\\d+|[¼-¾⅐-⅞]|(([Aa]|[Oo]ne)[ -]?)?(${["half", "third", "quarter", "fifth"].map(anyCase).join("|")})`;
/** A list's entry is written out twice unless it is longer than this. */
const SHORT_ENTRY = 1000;

/** JSON Schema's patterns have no flag for letter case. */
function anyCase(name: string): string {
  const words = name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu);
  const spelt = words?.join(" ").replaceAll("armor", "armou?r").replaceAll("defense", "defen(s|c)e").replaceAll("wood", "(wood|sylvan)");
  const pattern = spelt?.replace(/\p{L}/gu, (letter) => `[${letter.toUpperCase()}${letter}]`).replaceAll(" ", GAP);
  return pattern ?? name.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}

/** Also in the plural: `Goblins`, `elves`, `allies`. */
function anyChoice(names: readonly string[]): string {
  const plurals = names.flatMap((name) => (/(f|[^aeiou]y)$/.test(name) ? [name.replace(/f$/, "ve").replace(/y$/, "ie")] : []));
  return `(${[...new Set([...names, ...plurals].map(anyCase))].join("|")})([Ee]?[Ss])?`;
}

function textLike(pattern: string): Node {
  return { type: "string", pattern: `^(${pattern})$` };
}

export function keyPattern(keys: readonly string[]): string {
  return `^\\$?(${[...new Set(keys.map(anyCase))].join("|")})$`;
}

/** For a set of keys that has one of these, in any letter case. */
export function hasKey(keys: readonly string[]): Node {
  return { type: "object", not: { type: "object", propertyNames: { not: { pattern: keyPattern(keys) } } } };
}

export function ref(name: string): Node {
  return { $ref: `#/definitions/${name}` };
}

/** A preprocess that is no building block is taken to read text, as `1/2` for hit dice. One with an id only respells its keys. */
function markOneOff({ zodSchema, jsonSchema }: { zodSchema: z.core.$ZodTypes; jsonSchema: Marked }): void {
  const { def } = zodSchema._zod;
  const { block, id } = z.globalRegistry.get(zodSchema) ?? {};
  if (def.type === "pipe" && def.in._zod.def.type === "transform" && !block && id === undefined) jsonSchema.orText = true;
}

class Widener {
  readonly definitions: Record<string, Node> = {};
  /** By the key of each choice to which users may add. */
  readonly bookNames: Record<string, Node> = {};
  private readonly names = new Map<string, string>();

  /** A reference to `node`, which is written once under the first free name like `name`. */
  private shared(name: string, node: Node): Node {
    const text = JSON.stringify(node);
    if (!this.names.has(text)) {
      let free = name;
      for (let count = 2; free in this.definitions; count++) free = `${name}-${count}`;
      this.names.set(text, free);
      this.definitions[free] = node;
    }
    return ref(this.names.get(text) ?? name);
  }

  /** Editors offer the proper spellings, and only those have their values checked; an alias has its own checked too. */
  private keys({ required = [], additionalProperties: _, ...plain }: Node, aliases: Readonly<Record<string, string>>): Node {
    const properties = plain.properties ?? {};
    const spellings = (key: string): string[] => [key, ...Object.keys(aliases).filter((alias) => aliases[alias] === key)];
    const known = Object.keys(properties);
    const aliased = known.filter((key) => spellings(key).length > 1);
    const values = aliased.map((key) => [keyPattern(spellings(key).slice(1)), properties[key]]);
    const only: Node = {
      type: "object",
      patternProperties: { [keyPattern(known.flatMap(spellings))]: true, ...Object.fromEntries(values) },
      additionalProperties: false,
    };
    const needed = required.map((key) =>
      this.shared(`has-${key}`, { anyOf: [{ type: "object", required: [key] }, hasKey(spellings(key))] }),
    );
    return { ...plain, allOf: [this.shared(`keys-${known[0]?.replace("$", "")}`, only), ...needed] };
  }

  /** Any name fits, but the book's own are noted, for a file that adds none. */
  private openChoice(key: string, plain: Node, ids: readonly string[], orPair = false): Node {
    const word = anyChoice(ids);
    if (key !== "items" && (orPair || !(key in this.bookNames)))
      this.bookNames[key] = this.shared(`only-${ids[0]}`, textLike(orPair ? `${word}( */ *${word})?` : word));
    return this.shared(`choice-${ids[0]}`, plain);
  }

  private rows({ additionalProperties: each }: Node, ids: readonly string[], ownRowsHave: readonly string[]): Node {
    const row = this.shared(`row-${ids[0]}`, each as Node);
    const anySpelling: Node = {
      type: "object",
      patternProperties: { [`^${anyChoice(ids)}$`]: row },
      additionalProperties: { allOf: [row, hasKey(ownRowsHave)] },
    };
    return { type: "object", properties: Object.fromEntries(ids.map((id) => [id, row])), allOf: [anySpelling] };
  }

  private value(key: string, marked: Marked): Node {
    const { aliases, spellings, ids, ownRowsHave, orPair, orSingle, orLine, orText, scalar, shorthand, block: _, ...plain } = marked;
    const wider = (node: Node, ...others: Node[]): Node => ({
      anyOf: [...(Object.keys(node).join() === "anyOf" ? (node.anyOf as Node[]) : [node]), ...others],
    });
    let node: Node = plain;
    if (aliases !== undefined) node = this.keys(plain, aliases);
    if (spellings !== undefined) {
      const literals = spellings.filter((word) => /^(true|false|0|[1-9]\d*)$/.test(word)).map((word) => JSON.parse(word));
      const others = [
        textLike(anyChoice(spellings)),
        ...(literals.length > 0 && plain.type !== "boolean" ? [{ enum: [...new Set(literals)] }] : []),
      ];
      node = this.shared(plain.type === "boolean" ? "flag" : `choice-${plain.enum?.[0]}`.replace(/[^\w-]/g, ""), wider(plain, ...others));
    }
    if (ids !== undefined) node = ownRowsHave === undefined ? this.openChoice(key, plain, ids, orPair) : this.rows(plain, ids, ownRowsHave);
    if (scalar === "text") node = this.shared("text", wider(plain, { type: "number" }, { type: "boolean" }));
    if (scalar === "share") node = this.shared("share", wider(plain, textLike(SHARE)));
    if (scalar === "number")
      node = this.shared(
        `${plain.type}-${plain.minimum}-to-${plain.maximum}`,
        wider(plain, this.shared("number-as-text", textLike(NUMBER))),
      );
    if (orSingle) {
      const entry = shorthand ? wider(plain.items as Node, { type: "string" }) : (plain.items as Node);
      const items = JSON.stringify(entry).length > SHORT_ENTRY ? this.shared(`entry-of-${key}`, entry) : entry;
      node = { anyOf: [{ ...plain, items }, items] };
    } else if (shorthand) return wider(node, { type: "string" }, { type: "number" });
    if (orText) return wider(node, { type: "string" });
    if (orLine === undefined || shorthand) return node;
    if (orLine.length === 0) return wider(node, { type: "string" });
    return wider(node, this.shared(`line-of-${orLine[0]}`, textLike(`( *${anyChoice(orLine)} *([,;] *|$))*`)));
  }

  /** For `JSON.parse`, which hands over the innermost first. */
  readonly revive = (key: string, node: Marked): Node => {
    if (typeof node !== "object" || node === null || !(node.block === true || node.shorthand === true || node.orText)) return node;
    const { description, default: fallback, ...rest } = node;
    return { description, default: fallback, ...this.value(key, rest) };
  };
}

/** The definitions of these schemas, each under its name, and of all that they refer to. */
export function definitionsOf(schemas: Readonly<Record<string, z.ZodType>>): Record<string, Node> {
  const plain = z.toJSONSchema(z.object(schemas), { io: "input", target: "draft-7", override: markOneOff });
  const widener = new Widener();
  const { properties, definitions } = JSON.parse(JSON.stringify(plain), widener.revive);
  return { ...properties, ...definitions, ...widener.definitions, [BOOK_NAMES]: { properties: widener.bookNames, items: ref(BOOK_NAMES) } };
}
