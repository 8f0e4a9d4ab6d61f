import type { Dice } from "../../dice/dice.ts";
import { InputError } from "../../errors.ts";
import { hint, listed } from "../../names.ts";
import type { Cause } from "../abilities/compiled.ts";
import { type Combatant, STANDING } from "../combat/combatant.ts";
import { heal, NATURAL, wound } from "../combat/damage.ts";
import { deescalate, escalate } from "../combat/escalation.ts";
import type { Fight } from "../combat/fight.ts";
import { FATAL } from "../combat/ladder.ts";
import { STREAM } from "../combat/muster.ts";
import { MAX_HEALTH } from "../limits.ts";
import { HARM, HARM_TAGS } from "../tags.ts";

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

export function checkModule(module: unknown): RulesModule {
  const keys = typeof module === "object" && module !== null ? Object.keys(module) : [];
  if (keys.includes("default"))
    throw new InputError("the module has a default export; export each hook by name, as in export function roundEnds(table)");
  for (const key of keys) {
    const hook = (module as Record<string, unknown>)[key];
    if (!HOOKS.includes(key)) throw new InputError(`the module exports '${key}', which is no hook; ${hint(key, HOOKS)}`);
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

export class ModuleHooks {
  private readonly module: RulesModule;
  private readonly dice: Dice;
  private readonly cause: Cause;
  private readonly combatants = new WeakMap<Fighter, Combatant>();
  private memory: Record<string, unknown> = {};
  private inHook = false;

  constructor(fight: Fight, module: RulesModule) {
    this.module = module;
    this.dice = fight.bag.stream(STREAM.module);
    this.cause = fight.compiler.causeOf("Module", "its own rules", true);
  }

  reset(): void {
    this.dice.rewind();
    this.memory = {};
    this.inHook = false;
  }

  private fighterOf(fight: Fight, who: Combatant): Fighter {
    const name = who.summoned ? (who.kind.block?.name ?? "") : who.name;
    const { level, health, maxHealth } = who;
    const fighter: Fighter = {
      name,
      side: who.side === fight.party ? "party" : "foes",
      isCharacter: who.hero !== null,
      level,
      health,
      maxHealth,
      standing: who.state === STANDING,
    };
    this.combatants.set(fighter, who);
    return Object.freeze(fighter);
  }

  private tableOf(fight: Fight): GameTable {
    const hooks = this;
    const combatantOf = (fighter: Fighter): Combatant => {
      const who = this.combatants.get(fighter);
      if (who === undefined) throw new InputError("that is not one of the table's fighters");
      return who;
    };
    return {
      round: fight.roundsBefore + fight.round,
      get escalation() {
        return fight.escalation;
      },
      get fighters() {
        return fight.everyone.slice(0, fight.present).map((who) => hooks.fighterOf(fight, who));
      },
      memory: this.memory,
      roll: (sides) => this.dice.die(wholeFrom(sides, 1, MAX_SIDES, "a die's sides")),
      escalate: () => escalate(fight),
      deescalate: () => deescalate(fight),
      hurt: (fighter, amount) => {
        this.cause.fire();
        wound(fight, combatantOf(fighter), combatantOf(fighter), wholeFrom(amount, 0, MAX_HEALTH, "damage"), 0, this.cause);
      },
      heal: (fighter, amount) => void heal(fight, combatantOf(fighter), wholeFrom(amount, 0, MAX_HEALTH, "healing"), NATURAL),
    };
  }

  /** What a hook does sets off no other hook. */
  private run<Result>(hook: string, work: () => Result): Result {
    this.inHook = true;
    try {
      return work();
    } catch (error) {
      throw new InputError(`in the module's ${hook}: ${error instanceof Error ? error.message : String(error)}`);
    } finally {
      this.inHook = false;
    }
  }

  roundBegins(fight: Fight): void {
    this.run("roundBegins", () => this.module.roundBegins?.(this.tableOf(fight)));
  }

  roundEnds(fight: Fight): void {
    this.run("roundEnds", () => this.module.roundEnds?.(this.tableOf(fight)));
  }

  /** A fatal blow is no amount, and passes by. */
  damage(fight: Fight, source: Combatant, victim: Combatant, amount: number, tags: number): number {
    if (this.module.damage === undefined || this.inHook || amount === FATAL) return amount;
    const blow = {
      source: this.fighterOf(fight, source),
      victim: this.fighterOf(fight, victim),
      amount,
      types: HARM_TAGS.filter((tag) => tags & HARM[tag]),
    };
    return this.run("damage", () => wholeFrom(this.module.damage?.(blow, this.tableOf(fight)), 0, MAX_HEALTH, "what it returns"));
  }
}
