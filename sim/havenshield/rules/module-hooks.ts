import { InputError } from "../../errors.ts";
import { hint, listed } from "../../names.ts";
import type { Cause } from "../encounter/abilities.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import { FATAL } from "../terms/ladder.ts";
import { MAX_HEALTH } from "../terms/limits.ts";
import { STANDING } from "../terms/statuses.ts";
import { HARM, HARM_TAGS } from "../terms/tags.ts";
import { NATURAL, regainHealth, wound } from "./damage.ts";
import { deescalateFight, escalateFight } from "./escalation.ts";

// The hooks by which a user's own code adds a rule. docs/variants.md is the manual for them.

/** A combatant as it is just now. */
export interface Fighter {
  readonly name: string;
  readonly side: "party" | "foes";
  readonly isCharacter: boolean;
  readonly level: number;
  readonly health: number;
  readonly maxHealth: number;
  readonly standing: boolean;
}

export interface GameTable {
  readonly round: number;
  readonly escalation: number;
  readonly fighters: readonly Fighter[];
  /** For the module's own notes. It is new in every fight. */
  readonly memory: Record<string, unknown>;
  /** The only source of chance that keeps a seed's fights the same. */
  roll(sides: number): number;
  escalate(): void;
  deescalate(): void;
  /** Ignores AP. */
  hurt(fighter: Fighter, amount: number): void;
  heal(fighter: Fighter, amount: number): void;
}

export interface RulesModule {
  roundBegins?(table: GameTable): void;
  roundEnds?(table: GameTable): void;
  /** `amount` is after AP and before resistances. Returns the damage to deal in its place. */
  damage?(blow: { source: Fighter; victim: Fighter; amount: number; types: string[] }, table: GameTable): number;
}

const HOOKS = ["roundBegins", "roundEnds", "damage"];
const MAX_SIDES = 1000;
/** Whom each fighter that a module was given stands for. */
const SLOTS = new WeakMap<Fighter, number>();

export function checkModule(module: unknown): RulesModule {
  const keys = typeof module === "object" && module !== null ? Object.keys(module) : [];
  if (keys.includes("default"))
    throw new InputError("the module has a default export; export each hook by name, as in export function roundEnds(table)");
  for (const key of keys) {
    const hook = (module as Record<string, unknown>)[key];
    if (!HOOKS.includes(key)) throw new InputError(`the module exports '${key}', which is not a hook; ${hint(key, HOOKS)}`);
    if (typeof hook !== "function") throw new InputError(`the module's ${key} must be a function`);
    if (hook.constructor.name === "AsyncFunction")
      throw new InputError(`the module's ${key} must not be async, since a fight does not wait`);
  }
  if (keys.length === 0) throw new InputError(`the module exports no hook; export a function named ${listed(HOOKS, "or")}`);
  return module as RulesModule;
}

function wholeFrom(value: unknown, least: number, most: number, what: string): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${what} must be a whole number from ${least} to ${most}, not ${String(value)}`);
}

/** The fight as a module sees it, for the length of one hook. */
function tableOf(fight: Fight, cause: Cause): { table: GameTable; fighterOf(who: Combatant): Fighter } {
  const { surroundings } = fight;
  function fighterOf(who: Combatant): Fighter {
    const { level, health, maxHealth } = who;
    const name = who.summoned ? (who.kind.block?.name ?? "") : who.name;
    const side = who.side === fight.party ? "party" : "foes";
    const fighter: Fighter = Object.freeze({
      name,
      side,
      isCharacter: who.hero !== null,
      level,
      health,
      maxHealth,
      standing: who.state === STANDING,
    });
    SLOTS.set(fighter, who.slot);
    return fighter;
  }
  function combatantOf(fighter: Fighter): Combatant {
    const slot = SLOTS.get(fighter);
    if (slot === undefined) throw new InputError("that is not one of the table's fighters");
    return fight.everyone[slot] ?? surroundings.owner;
  }
  surroundings.moduleMemory ??= {};
  const table: GameTable = {
    round: fight.tableRound,
    get escalation() {
      return fight.escalation.step;
    },
    get fighters() {
      return fight.everyone.slice(0, fight.present).map(fighterOf);
    },
    memory: surroundings.moduleMemory,
    roll: (sides) => surroundings.dice.die(wholeFrom(sides, 1, MAX_SIDES, "a die's sides")),
    escalate: () => escalateFight(fight),
    deescalate: () => deescalateFight(fight),
    hurt(fighter, amount) {
      fight.counts.addUse(cause);
      wound(fight, combatantOf(fighter), combatantOf(fighter), wholeFrom(amount, 0, MAX_HEALTH, "damage"), 0, cause);
    },
    heal: (fighter, amount) => void regainHealth(fight, combatantOf(fighter), wholeFrom(amount, 0, MAX_HEALTH, "healing"), NATURAL),
  };
  return { table, fighterOf };
}

/** What a hook does sets off no other hook. */
function inHook<Result>({ surroundings }: Fight, hook: string, work: () => Result): Result {
  surroundings.inModuleHook = true;
  try {
    return work();
  } catch (error) {
    throw new InputError(`in the module's ${hook}: ${error instanceof Error ? error.message : String(error)}`);
  } finally {
    surroundings.inModuleHook = false;
  }
}

export function callRoundHook(fight: Fight, hook: "roundBegins" | "roundEnds"): void {
  const { module } = fight.encounter;
  inHook(fight, hook, () => module?.hooks[hook]?.(tableOf(fight, module.cause).table));
}

/** Returns the damage to deal. A fatal blow is not an amount, so the module is not asked about it. */
export function callDamageHook(fight: Fight, source: Combatant, victim: Combatant, amount: number, tags: number): number {
  const { module } = fight.encounter;
  if (module?.hooks.damage === undefined || fight.surroundings.inModuleHook || amount === FATAL) return amount;
  const { table, fighterOf } = tableOf(fight, module.cause);
  const blow = { source: fighterOf(source), victim: fighterOf(victim), amount, types: HARM_TAGS.filter((tag) => tags & HARM[tag]) };
  return inHook(fight, "damage", () => wholeFrom(module.hooks.damage?.(blow, table), 0, MAX_HEALTH, "what it returns"));
}
