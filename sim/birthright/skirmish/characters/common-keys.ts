// What people write alike of a character and of a stat block.

import { z } from "zod";
import { InputError } from "../../../errors.ts";
import { hint, idWords, NameIndex } from "../../../names.ts";
import { choice, optionals, text, whole, words } from "../../../schema.ts";
import { DERIVATIONS } from "../block.ts";
import { BLOOD_ABILITIES } from "../blood/abilities.ts";
import { RANKS } from "../blood/strength.ts";
import { FEAT_IDS } from "./feats.ts";

/** Hands `schema` what `read` makes of the value. An `InputError` from it is the message. */
export function reading<Value>(read: (value: unknown) => unknown, schema: z.ZodType<Value>): z.ZodType<Value> {
  return z.preprocess((value, context) => {
    try {
      return read(value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
      return z.NEVER;
    }
  }, schema);
}

const score = whole(1, 100);

const ABILITY_IDS = new NameIndex(Object.keys(BLOOD_ABILITIES).map((id) => [id, id]));

/** `healing`, `Healing (major)` or `healing:major`. With no rank it has its least. */
function readBloodAbility(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const [, name, typed] = /^(.*?)(?:[\s:(]+(minor|major|great)\)?)?$/is.exec(value.trim().slice(0, 80)) ?? [];
  const id = ABILITY_IDS.find(name);
  if (id === undefined) throw new InputError(`no blood ability '${name}'; ${hint(name, Object.keys(BLOOD_ABILITIES).map(idWords))}`);
  return `${id}:${typed?.toLowerCase() ?? RANKS.find((rank) => rank in BLOOD_ABILITIES[id].ranks)}`;
}

export const scoreKeys = optionals({ str: score, dex: score, con: score, int: score, wis: score, cha: score });

export const commonKeys = optionals({
  name: text(),
  hp: whole(1, 100_000),
  feats: words(choice(FEAT_IDS)),
  derivation: choice(DERIVATIONS, { andurias: "anduiras" }),
  bloodAbilities: words(reading(readBloodAbility, z.string())),
});
