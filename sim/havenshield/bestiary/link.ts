// Finds everything that a scenario's monsters can summon or become, and gives each an id in one list.
import { InputError } from "../../errors.ts";
import { NameIndex } from "../../names.ts";
import { type Effect, effectEntry, wordOf } from "../vocabulary/effects.ts";
import type { Ability, Rule } from "../vocabulary/types.ts";
import type { Library } from "./library.ts";
import type { Monster, MonsterEntry } from "./monster.ts";

const MAX_SUMMONABLE = 250;

export class Linker {
  private readonly inline: NameIndex<Monster>;
  private readonly idByContent = new Map<string, string>();
  private readonly linked = new Map<string, Monster>();

  /** `inline` are the monsters written out in the scenario, which may be summoned by name too. */
  constructor(
    private readonly library: Library,
    inline: readonly Monster[],
  ) {
    this.inline = new NameIndex(inline.map((monster) => [monster.name, monster]));
  }

  get summonable(): Monster[] {
    return [...this.linked.values()];
  }

  link(monster: Monster): Monster {
    const linkAbility = (ability: Ability): Ability => {
      try {
        return { ...ability, rules: this.linkRules(ability.rules) };
      } catch (error) {
        throw error instanceof InputError ? new InputError(`in ${monster.name}'s ${ability.name}: ${error.message}`) : error;
      }
    };
    return { ...monster, abilities: monster.abilities.map(linkAbility), crit: monster.crit.map(linkAbility) };
  }

  linkRules(rules: Rule[]): Rule[] {
    return rules.map((rule) => ({
      ...rule,
      ...(rule.do === undefined ? {} : { do: this.linkEffects(rule.do) }),
      ...(rule.companion === undefined ? {} : { companion: this.idOf(rule.companion) }),
    }));
  }

  linkEffects(effects: Effect[]): Effect[] {
    return effects.map((effect) => {
      const { namesCreature, nested } = effectEntry(effect);
      const word = wordOf(effect);
      if (namesCreature) return { ...effect, [word]: this.idOf(Reflect.get(effect, word)) };
      return nested?.(effect, (inner) => this.linkEffects(inner)) ?? effect;
    });
  }

  private idOf(creature: string | MonsterEntry): string {
    const { library } = this;
    const named = typeof creature === "string";
    const monster = named
      ? library.define({}, library.find(creature) ?? this.inline.find(creature) ?? library.get(creature))
      : library.define(creature);
    const content = JSON.stringify(monster);
    const known = this.idByContent.get(content);
    if (known !== undefined) return known;
    if (this.linked.size >= MAX_SUMMONABLE)
      throw new InputError(`more kinds of creature can be summoned than the limit of ${MAX_SUMMONABLE}`);

    let id = monster.id;
    for (let number = 2; this.linked.has(id) || (!named && library.find(id) !== undefined); number++) id = `${monster.id}-${number}`;
    this.idByContent.set(content, id);
    // Listed before it is linked, since it may summon its own kind.
    this.linked.set(id, monster);
    this.linked.set(id, { ...this.link(monster), id });
    return id;
  }
}
