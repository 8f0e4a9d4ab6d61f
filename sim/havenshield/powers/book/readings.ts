// The book's entries are written for the default rulings. This rewrites them for the others.
import type { Rules } from "../../schema/rulings.ts";
import type { Status } from "../../terms/ability-words.ts";
import { type Effect, effectEntry } from "../../vocabulary/effects.ts";
import type { Power } from "../power.ts";

const SUMMONS = ["summon-element", "call-animals", "awaken-tree", "they-are-risen", "come-forth-friend"];
const REBUKES = ["paladins-rebuke", "clerics-rebuke", "priests-rebuke"];
const BLESSINGS = ["blessings-bestowed", "know-thy-omens-and-heed-them"];

/** Changes each effect of its actions, at any depth. */
function rewritten(power: Power, change: (effect: Effect) => Effect): Power {
  const all = (effects: Effect[]): Effect[] => effects.map((effect) => change(effectEntry(effect).nested?.(effect, all) ?? effect));
  const actions = power.actions.map((action) => ({
    ...action,
    ...(action.do && { do: all(action.do) }),
    ...(action.backfire && { backfire: all(action.backfire) }),
  }));
  return { ...power, actions };
}

function onSpellsToo(effect: Effect): Effect {
  if (!("condition" in effect) || effect.modify?.blessing === undefined) return effect;
  return { ...effect, modify: { attk: effect.modify.blessing, defense: effect.modify.blessing } };
}

export function underRulings(written: Power, rules: Partial<Rules>): Power {
  const { id } = written;
  const power = rules.repeatSummons === false && SUMMONS.includes(id) ? { ...written, perFight: 1 } : written;
  if (id === "dead-speech" && (rules.deadSpeech === "enemies" || rules.deadSpeech === "nobody")) {
    const status: Status[] = rules.deadSpeech === "nobody" ? ["idle"] : [];
    return rewritten(power, (effect) => ("condition" in effect ? { ...effect, status } : effect));
  }
  if (REBUKES.includes(id) && rules.rebuke === "flee") return rewritten(power, () => ({ takeOut: "fled", type: ["rebuke"] }));
  if (BLESSINGS.includes(id) && rules.blessings === "add-up-on-spells") return rewritten(power, onSpellsToo);
  if (id === "weapon-of-faith" && rules.weaponOfFaith === "spellcasting")
    return rewritten(power, (effect) => ("strike" in effect ? { ...effect, bonus: "kno+mag" } : effect));
  if (id === "come-forth-friend" && rules.friendObeys === "half-the-time")
    return rewritten(power, (effect) => ("summon" in effect ? { if: { chance: 3 }, so: [effect] } : effect));
  if (id === "magic-resistance" && rules.sunDwarvesResist) return { ...power, of: ["stoneborn-dwarf", "sun-dwarf"] };
  return power;
}
