// When abilities and conditions come into play, as bits.
import { bitsOf } from "../../bits.ts";
import { ENDINGS, TRIGGERS, type Trigger } from "./ability-words.ts";

export const ON = Object.fromEntries(TRIGGERS.map((trigger, index) => [trigger, index])) as Readonly<Record<Trigger, number>>;

export const ANSWERS_ATTACKS = (1 << ON.attacked) | (1 << ON.struck);

export const TURN_TRIGGERS = (1 << ON.turn) | (1 << ON.action) | (1 << ON["turn-end"]);

/** With none of these in a scenario, a turn has nothing to do before its attacks. */
export const TIMED_TRIGGERS = TURN_TRIGGERS | ANSWERS_ATTACKS | (1 << ON["enemy-turn"]) | (1 << ON.hit);

/** The moments at which a condition may have something to do. */
export const MOMENT = bitsOf(["turn", "turn-end", "round", "escalation", "wound", "hit", "attack", "fall"]);

export const UNTIL = bitsOf(ENDINGS);

export const ON_HIT_OR_CRIT = (1 << ON.hit) | (1 << ON.crit);

export const ALLY_STRUCK = 1 << ON["ally-struck"];
