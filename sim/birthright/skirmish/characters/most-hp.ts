// The most hit points that a generated character could have.
import { attempt } from "../../../errors.ts";
import { modifier } from "../block.ts";
import { checkAbilities } from "../blood/choose.ts";
import type { SkirmishRules } from "../rulings.ts";
import { blockOf } from "./build.ts";
import { everyResult } from "./choices.ts";
import { CLASSES } from "./classes.ts";
import type { CharacterEntry } from "./entry.ts";
import { derivationsFor, generate } from "./generate.ts";

const [IRON_WILL, HEIGHTENED] = ["iron-will:minor", "heightened-ability:minor"];

/** Of the many sets of blood abilities that a scion might draw, only these differ in hit points. */
function bloodVariants(entry: CharacterEntry): CharacterEntry[] {
  const { bloodline, bloodAbilities } = entry;
  if (typeof bloodline !== "number" || bloodAbilities !== undefined) return [entry];
  return [[IRON_WILL, HEIGHTENED], [IRON_WILL], [HEIGHTENED], []]
    .filter((abilities) => attempt(() => checkAbilities(abilities, bloodline) ?? true))
    .map((abilities) => ({ ...entry, bloodAbilities: abilities }))
    .filter((variant) => derivationsFor(variant).length > 0);
}

/** Under the rulings that give the most, so that trying another ruling never makes a scenario wrong. The search stops once it finds `enough`. */
export function mostHitPoints(entry: CharacterEntry, rules: SkirmishRules, enough = Infinity): number {
  if (entry.hp !== undefined) return entry.hp;
  const kindest = { ...rules, levelAdjustment: false, revisedRanger: false };
  let most = 0;
  for (const variant of bloodVariants(entry)) {
    for (const sheet of everyResult((pick) => generate(variant, "mundane", kindest, pick))) {
      const { hp, hd, con } = blockOf(sheet, kindest);
      most = Math.max(most, hp + hd * Math.max(1, CLASSES[sheet.class].hitDie + modifier(con)));
      if (most >= enough) return most;
    }
  }
  return most;
}
