import type { Probe, Studies } from "../../studies.ts";
import { rulingProbes, settingsLine } from "../../switches.ts";
import { TAXES } from "./income.ts";
import { withoutDeadPriorities } from "./ineffective.ts";
import { makesWar, opposes, POLICIES, type PolicyId, prioritiesOf, taxOf } from "./policies.ts";
import { DOMAIN_SWITCHES, PEACE_SWITCHES } from "./rulings.ts";
import type { DomainScenario, Priority, RegentSpec } from "./scenario.ts";

export function policyLine(regent: RegentSpec): string {
  const { policy, priorities = [], bid, bidGold, burnTo } = regent;
  const own = priorities.map(({ do: action, ...limits }) => {
    const said = Object.entries(limits).map(([key, value]) =>
      value === true ? key : key === "unit" || key === "type" ? value : `${key} ${value}`,
    );
    return said.length === 0 ? action : `${action} (${said.join(", ")})`;
  });
  const plan = [...own, ...(policy === undefined ? [] : [policy])].join(", then ") || "idle";
  const bids = [bid && `${bid} RP`, bidGold && `${bidGold} GB`].filter(Boolean).join(" and ");
  const burning = burnTo === undefined ? "" : `, burning its bloodline down to ${burnTo} at need`;
  return `${plan}, with ${taxOf(regent) === "none" ? "no" : taxOf(regent)} tax${bids && ` and bids of up to ${bids}`}${burning}`;
}

function probes(scenario: DomainScenario): Probe[] {
  const { regents, provinces, rules } = scenario;
  const [first] = regents;
  const change = (group: string, name: string, key: string, value: unknown): Probe => ({
    group,
    name: `${first.name}: ${name}`,
    set: [`regents.0.${key}=${value}`],
  });
  const replanned = (name: string, index: number, plan: Partial<RegentSpec>): Probe => ({
    group: "Policy",
    name,
    scenario: withoutDeadPriorities({ ...scenario, regents: regents.with(index, { ...regents[index], ...plan }) }),
  });
  const moved = (key: "bloodline" | "court" | "treasury", by: number): Probe[] =>
    [by, -by].flatMap((step) =>
      first[key] + step < (key === "bloodline" ? 1 : 0)
        ? []
        : [change("Stat", `${key} ${step > 0 ? "+" : "−"}${by}`, key, first[key] + step)],
    );
  return [
    ...rulingProbes(makesWar(regents) ? DOMAIN_SWITCHES : PEACE_SWITCHES, rules),
    ...(Object.keys(POLICIES) as PolicyId[]).flatMap((policy) =>
      policy === (first.policy ?? "idle") ? [] : [replanned(`${first.name}: the policy ${policy}`, 0, { policy })],
    ),
    ...TAXES.flatMap((tax) => (tax === taxOf(first) ? [] : [change("Policy", `${tax === "none" ? "no" : tax} tax`, "tax", tax)])),
    change("Policy", first.bid ? "no bids" : "bids of up to 5 RP", "bid", first.bid ? 0 : 5),
    ...moved("bloodline", 2),
    ...moved("court", 1),
    ...moved("treasury", 5),
    ...regents.flatMap((regent, index) =>
      index === 0 || prioritiesOf(regent).length === 0
        ? []
        : [replanned(`${regent.name} does nothing`, index, { policy: "idle", priorities: [] })],
    ),
    ...provinces.flatMap(({ name, level, ruler }, index) =>
      ruler === first.name ? [{ group: "Stat", name: `${name}: level +1`, set: [`provinces.${index}.level=${level + 1}`] }] : [],
    ),
  ];
}

/** Whether the first regent gains a province, if it sets out to, and whether it loses one that another is after. */
export function stakesOf({ regents, provinces }: DomainScenario): string[] {
  const [first] = regents;
  const conquests = (regent: RegentSpec): Priority[] => {
    const priorities = prioritiesOf(regent);
    const invests = priorities.some((each) => each.do === "invest" && (each.type ?? "province") === "province");
    return invests ? priorities.filter((each) => each.do === "war") : [];
  };
  const threatens = (other: RegentSpec, aim?: string): boolean =>
    provinces.some(({ name, ruler }) => ruler === first.name && (aim === undefined ? opposes(other, first) : aim === name));
  const isThreatened = regents.some((other) => conquests(other).some((war) => threatens(other, war.in)));
  return [...(conquests(first).length > 0 ? ["conquest"] : []), ...(isThreatened ? ["loss"] : [])];
}

export const studies: Studies<DomainScenario> = {
  metrics: ["treasury", "power", "regency", "insolvency", "rebellion"],
  leadMetric: (scenario) => stakesOf(scenario)[0],
  swing: { spreads: ["treasury", "power"], rates: ["repaid"] },
  conditions: ({ regents, rules }) =>
    `Policies: ${regents.map((regent) => `${regent.name}, ${policyLine(regent)}`).join("; ")}. Rulings: ${settingsLine(DOMAIN_SWITCHES, rules)}.`,
  probes,
};
