import { squash } from "../../names.ts";
import { Library } from "../bestiary/library.ts";
import type { Monster, MonsterEntry } from "../bestiary/monster.ts";
import { type Cause, FIRST_POWER, OWN_MAGIC, RELEASED, UNREPORTED } from "../encounter/abilities.ts";
import type { CompiledCharacter } from "../encounter/encounter.ts";
import { Kind } from "../encounter/kind.ts";
import type { CompiledAction, Option } from "../encounter/option.ts";
import type { Action, Power } from "../powers/power.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";
import type { CharacterEntry } from "../schema/characters.ts";
import type { Rules } from "../schema/rulings.ts";
import { IS } from "../terms/tags.ts";
import type { Scope } from "../vocabulary/scope.ts";
import type { Ability } from "../vocabulary/types.ts";
import { abilitiesOf, tagsDealtBy } from "../vocabulary/walk.ts";
import { compileAction } from "./action.ts";
import { type CommonConditions, commonConditions } from "./common-conditions.ts";
import { compileCharacter } from "./loadout.ts";
import { addFiringRule, addTraits } from "./rules.ts";
import { copyStats } from "./stat-block.ts";

// Stat blocks and characters' powers into kinds, once for each scenario.

/** A sweep may try thousands of party entries. */
const MOST_ENTRIES = 1000;

function causeAt(index: number, owner: string, ability: string | null): Cause {
  return { owner, ability, index, harmIndex: index };
}

function numberIn(table: Map<string, number>, key: string): number {
  if (!table.has(key)) table.set(key, table.size);
  return table.get(key) ?? 0;
}

/** Each scenario has a compiler for its creatures. It refers to another for the party, which scenarios share. */
export class Compiler {
  readonly party: Compiler;
  readonly rules: Rules;
  readonly book: Rulebook;
  readonly scene: number;
  /** What harms the party, which results report on. */
  readonly causes: Cause[] = [];
  /** The party's botched spells, and the creatures that they release. */
  readonly ownMagic = causeAt(OWN_MAGIC, "The party", "its own magic");
  readonly released = causeAt(RELEASED, "The party", "creatures released by a botched spell");
  /** A bit for each trigger that those who come to the fight answer. */
  triggers = 0;
  /** Someone who comes to the fight resists something. */
  anyResists = false;
  readonly character: Kind;
  private characterKinds = 0;
  readonly common: CommonConditions;
  /** `causes` can grow no more. A character's powers are compiled later, as they come up. */
  private sealed: boolean;
  private readonly bestiary: readonly Monster[];
  private library: Library | undefined;
  private readonly names: Map<string, number>;
  private readonly conditions: Map<string, number>;
  private readonly entries = new Map<string, CompiledCharacter>();
  private readonly kinds = { foe: new Map<unknown, Kind>(), friend: new Map<unknown, Kind>() };
  private readonly byLevel = new Map<Action, Map<string, CompiledAction>>();

  constructor(scenario: HavenshieldScenario, book: Rulebook, scene: number, party: Compiler | null) {
    this.party = party ?? this;
    this.sealed = party === null;
    this.names = party?.names ?? new Map();
    this.conditions = party?.conditions ?? new Map();
    this.rules = scenario.rules;
    this.book = book;
    this.scene = scene;
    this.bestiary = scenario.bestiary;
    this.character = party?.character ?? new Kind(this, null, -1, causeAt(UNREPORTED, "The party", null), false);
    this.character.escalationDamage = scenario.overrides?.escalation?.foeDamage ?? this.rules.escalationDamage;
    this.common = party?.common ?? commonConditions(this.scopeOf(this.character));
  }

  /** One more than the highest index of a cause. */
  get causeCount(): number {
    return FIRST_POWER + this.book.powers.length + this.causes.length;
  }

  characterOf(entry: CharacterEntry): CompiledCharacter {
    const key = JSON.stringify(entry);
    const known = this.entries.get(key) ?? compileCharacter(this, entry);
    if (this.entries.size === MOST_ENTRIES) this.entries.clear();
    this.entries.set(key, known);
    return { ...known, entry };
  }

  scopeOf(kind: Kind, cause = kind.attackCause): Scope {
    return { compiler: this, kind, foe: kind.foe, cause, inCrit: false };
  }

  seal(partyHasMagic: boolean): void {
    this.sealed = true;
    if (partyHasMagic) this.causes.push(this.ownMagic, this.released);
  }

  /** A number for the name of an attack, a condition or a species. */
  intern(name: string): number {
    return numberIn(this.names, squash(name));
  }

  identify(condition: object): number {
    return numberIn(this.conditions, JSON.stringify(condition));
  }

  /** `base` with one more power, which `key` names. Characters with the same powers share a kind. */
  characterKind(base: Kind, key: string, add: (scope: Scope) => void): Kind {
    const known = this.kinds.friend.get(`${base.number} ${key}`);
    if (known !== undefined) return known;
    const kind = base.extended((extended) => add(this.scopeOf(extended)));
    kind.number = ++this.characterKinds;
    kind.finish();
    this.kinds.friend.set(`${base.number} ${key}`, kind);
    return kind;
  }

  causeOfPower(power: Power): Cause {
    return { owner: "The party", ability: power.name, index: FIRST_POWER + this.book.powers.indexOf(power), harmIndex: OWN_MAGIC };
  }

  actionOf(kind: Kind, option: Option, level: number): CompiledAction {
    if (kind.block !== null) return compileAction(this, kind, option, level);
    const known = this.byLevel.get(option.action) ?? new Map<string, CompiledAction>();
    const key = `${level} ${option.casting?.written.element}`;
    const compiled = known.get(key) ?? compileAction(this, kind, option, level);
    this.byLevel.set(option.action, known.set(key, compiled));
    return compiled;
  }

  /** A scenario's own summons were given ids when it was resolved. The book's spells name the book's creatures. */
  summonedKind(creature: string | MonsterEntry, foe: boolean): Kind {
    const kinds = foe ? this.kinds.foe : this.kinds.friend;
    const key = typeof creature === "string" ? `summoned ${creature}` : creature;
    const known = kinds.get(key);
    if (known !== undefined) return known;
    this.library ??= new Library([], this.rules.errata);
    const block =
      typeof creature === "string"
        ? (this.bestiary.find(({ id }) => id === creature) ?? this.library.get(creature))
        : this.library.define(creature);
    const kind = this.kindOf(block, foe);
    kinds.set(key, kind);
    return kind;
  }

  kindOf(block: Monster, foe: boolean): Kind {
    const kinds = foe ? this.kinds.foe : this.kinds.friend;
    const known = kinds.get(block);
    if (known !== undefined) return known;
    const kind = new Kind(this, block, this.intern(`species ${block.id}`), this.causeOf(block.name, null, foe), foe);
    kinds.set(block, kind);
    copyStats(this, kind, block);

    const abilities = abilitiesOf(block).filter((ability) => ability.rules.length > 0);
    const scopeOf = (ability: Ability): Scope => ({
      ...this.scopeOf(kind, this.causeOf(block.name, ability.name, foe)),
      inCrit: block.crit.includes(ability),
    });
    // Traits first, since rules may borrow the attacks that traits change.
    for (const ability of abilities) for (const rule of ability.rules) addTraits(scopeOf(ability), rule);
    for (const ability of abilities) for (const rule of ability.rules) addFiringRule(scopeOf(ability), rule);
    if (this.rules.criticalFail === "double-damage") kind.critCause = this.causeOf(block.name, "double damage", foe);
    // Now, so that whatever its spells summon is among the causes.
    for (const option of kind.options) option.byLevel[kind.casterLevel] = this.actionOf(kind, option, kind.casterLevel);

    for (const attack of kind.attacks) {
      attack.varies = this.rules.sizeEdges === "both" || kind.boosts.attk.length > 0 || kind.edgeTraits.length > 0 || attack.range > 0;
      attack.simple =
        attack.damage > 0 &&
        !attack.ignoresAp &&
        kind.boosts.damage.length === 0 &&
        this.rules.escalationApplies !== "first-attack" &&
        this.rules.fatalBlows !== "both" &&
        this.rules.sizeEdges !== "both";
      kind.deals |= attack.tags;
      if (attack.range > 0) kind.tags |= IS.archer | IS.shooting;
    }
    for (const { rules } of abilities) kind.deals |= rules.reduce((tags, rule) => tags | tagsDealtBy(rule.do), 0);
    kind.finish();
    if (!this.sealed) {
      this.anyResists ||= kind.resists.length > 0;
      this.triggers |= kind.triggers;
    }
    return kind;
  }

  /** Foes of one name share their causes, so that a summoned Grim counts with the first. */
  causeOf(owner: string, ability: string | null, foe: boolean): Cause {
    if (!foe) return causeAt(UNREPORTED, owner, ability);
    const known = this.causes.find((cause) => cause.owner === owner && cause.ability === ability);
    if (known !== undefined) return known;
    if (this.sealed) return this.released;
    return this.causes[this.causes.push(causeAt(this.causeCount, owner, ability)) - 1];
  }
}
