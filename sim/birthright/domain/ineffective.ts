// What a domain says that could have no effect.
import type { InputError } from "../../errors.ts";
import { faultsAt } from "../common.ts";
import { ineffectiveTroops } from "../units/schema.ts";
import { lastingObstacle, passingObstacle } from "./obstacles.ts";
import { opposes } from "./policies.ts";
import { Prospects } from "./prospects.ts";
import type { DomainScenario, ProvinceSpec, RegentSpec } from "./scenario.ts";

function inRegent(scenario: DomainScenario, regent: RegentSpec, index: number): InputError[] {
  const { name, priorities = [], rivals = [], allies = [], units, bid, bidTo, commander } = regent;
  const own = new Prospects(scenario, regent);
  const friend = own.everyone.find((other) => rivals.includes(other.regent.name) && own.isFriend(other))?.regent.name;
  const mount = commander?.with;
  const at = ["regents", index];
  return [
    ...faultsAt(at, {
      rivals:
        friend !== undefined && `${friend} is ${friend === name ? "this regent" : "an ally too"}, and so no rival; remove one of the two`,
      allies: allies.includes(name) && `${name} is this regent; name another`,
      bidTo: bidTo !== undefined && bid === undefined && "does nothing without 'bid', the most RP to add to a check; add that",
    }),
    ...faultsAt([...at, "commander"], {
      with: mount !== undefined && !own.troops.some(({ unit }) => unit === mount) && `${name} has no ${mount}; name one of its units`,
    }),
    ...ineffectiveTroops([...at, "units"], units, scenario.units ?? [], scenario.rules),
    ...units.flatMap(({ inCastle }, entry) =>
      faultsAt([...at, "units", entry], { inCastle: inCastle && "is for a battle; here foot take shelter when invaded, so remove it" }),
    ),
    ...priorities.flatMap((priority, entry) => {
      const obstacle = lastingObstacle(own, priority);
      return faultsAt([...at, "priorities"], { [entry]: obstacle && `${priority.do} can never apply, since ${obstacle}` });
    }),
  ];
}

function inProvince({ fortified = [] }: ProvinceSpec, index: number): InputError[] {
  const walls = fortified.map(({ regent, holding }) => `${regent}'s ${holding}`);
  const twice = walls.find((each, at) => walls.indexOf(each) < at);
  return faultsAt(["provinces", index], { fortified: twice && `lists ${twice} twice; keep one` });
}

export function ineffectiveIn(scenario: DomainScenario): InputError[] {
  return [...scenario.regents.flatMap((regent, index) => inRegent(scenario, regent, index)), ...scenario.provinces.flatMap(inProvince)];
}

export function priorityWarnings(scenario: DomainScenario): string[] {
  return scenario.regents.flatMap((regent) => {
    const own = new Prospects(scenario, regent);
    return (regent.priorities ?? []).flatMap((priority, index) => {
      const obstacle = lastingObstacle(own, priority) === undefined ? passingObstacle(own, priority) : undefined;
      return obstacle === undefined ? [] : [`${regent.name}'s priority ${index + 1}, ${priority.do}, ${obstacle}.`];
    });
  });
}

/** A change of policy can leave other priorities with nothing to act on. The runs are the same without them. */
export function withoutDeadPriorities(scenario: DomainScenario): DomainScenario {
  const regents = scenario.regents.map((regent) => {
    const own = new Prospects(scenario, regent);
    const priorities = regent.priorities?.filter((priority) => lastingObstacle(own, priority) === undefined);
    if (priorities?.length === regent.priorities?.length) return regent;
    // Hostile priorities also say who its rivals are.
    const rivals = scenario.regents.filter((other) => opposes(regent, other)).map(({ name }) => name);
    return { ...regent, priorities, rivals };
  });
  return regents.every((regent, index) => regent === scenario.regents[index]) ? scenario : withoutDeadPriorities({ ...scenario, regents });
}
