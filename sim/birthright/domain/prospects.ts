// What a regent has or could come to have, with any luck. It errs on the side of "could".

import type { Troops } from "../units/kind.ts";
import { UPGRADES } from "./actions/army.ts";
import { areAllies, opposes, prioritiesOf } from "./policies.ts";
import type { ActionName, DomainScenario, Priority, ProvinceSpec, RegentSpec } from "./scenario.ts";
import { type Asset, HOLDINGS, regencyShare } from "./tables.ts";

export class Prospects {
  private readonly priorities: readonly Priority[] = prioritiesOf(this.regent);

  constructor(
    readonly scenario: DomainScenario,
    readonly regent: RegentSpec,
  ) {}

  get everyone(): Prospects[] {
    return this.scenario.regents.map((regent) => new Prospects(this.scenario, regent));
  }

  get rivals(): Prospects[] {
    return this.everyone.filter(({ regent }) => opposes(this.regent, regent) || opposes(regent, this.regent));
  }

  isFriend({ regent: other }: Prospects): boolean {
    return other === this.regent || areAllies(this.regent, other);
  }

  /** The regent's priorities for one action, or only those that reach one province. */
  plans(actionName: ActionName, where?: ProvinceSpec): Priority[] {
    return this.priorities.filter((each) => each.do === actionName && (where === undefined || (each.in ?? where.name) === where.name));
  }

  typesFor({ type }: Priority): readonly Asset[] {
    return type === undefined ? HOLDINGS.filter((each) => regencyShare(this.regent.class, each) > 0) : [type];
  }

  has(asset: Asset, where: ProvinceSpec): boolean {
    const { name } = this.regent;
    if (asset === "province") return where.ruler === name;
    if (asset !== "route") return Object.hasOwn(where[asset] ?? {}, name);
    return (this.scenario.routes ?? []).some(({ owner, from, to }) => owner === name && [from, to].includes(where.name));
  }

  mayHave(asset: Asset, where: ProvinceSpec): boolean {
    if (this.has(asset, where)) return true;
    const seeks = (priority: Priority): boolean => this.typesFor(priority).includes(asset);
    if (asset === "province") return this.plans("invest", where).some(({ type = asset }) => type === asset);
    // A route is made or taken from either of its ends.
    if (asset === "route") return this.plans("create-route").length > 0 || this.plans("invest").some(seeks);
    return [...this.plans("create-holding", where), ...this.plans("invest", where)].some(seeks);
  }

  mayHaveHolding(where: ProvinceSpec): boolean {
    return HOLDINGS.some((type) => this.mayHave(type, where));
  }

  mayHaveStake(where: ProvinceSpec): boolean {
    return this.mayHave("province", where) || this.mayHaveHolding(where);
  }

  /** One entry for each kind of unit that it starts with, musters or trains. */
  get troops(): Troops[] {
    const mustered = this.plans("muster").map(({ unit = "infantry" }) => ({ unit, count: 1 }));
    const troops: Troops[] = [...this.regent.units, ...mustered];
    const lessons = this.plans("train").filter(({ improve }) => improve === undefined);
    // From the lowest up, since one upgrade leads to the next.
    for (const { from, to } of UPGRADES.toReversed()) {
      if (troops.some(({ unit }) => unit === from) && lessons.some(({ unit = to }) => unit === to)) troops.push({ unit: to, count: 1 });
    }
    return troops;
  }
}
