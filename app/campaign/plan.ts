// The campaign that the form describes, for the party, rules and tactics of the open encounter.
import { computed, signal } from "@preact/signals";
import { attempt } from "../../sim/errors.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { campaignSchema } from "../../sim/havenshield/schema/campaign.ts";
import { USUAL_PER_NIGHT } from "../../sim/havenshield/terms/campaign.ts";
import { given } from "../../sim/schema.ts";
import { patched } from "../model/work.ts";
import { file, opened } from "../state/desk.ts";
import { History } from "../state/history.ts";

export type WrittenPlan = NonNullable<ScenarioFile["campaign"]>;

export interface Form {
  plan: WrittenPlan;
  /** New characters of the same classes, in place of the party as it stands. */
  fromLevelOne: boolean;
  campaigns: number;
}

export const form = signal<Form>({
  plan: campaignSchema.parse({ diet: { average: USUAL_PER_NIGHT } }),
  fromLevelOne: true,
  campaigns: 300,
});

export const campaignHistory = new History<Form>({
  holds: (part) => part === form.peek(),
  put(to) {
    form.value = to;
  },
});

export function edit(label: string, changes: Partial<Form>): void {
  const before = form.peek();
  form.value = { ...before, ...changes };
  campaignHistory.record({ label, before, after: form.peek() });
}

export function editPlan(label: string, changes: Partial<WrittenPlan>): void {
  edit(label, { plan: patched(form.peek().plan, changes) });
}

/** An open scenario that is a campaign already is played as it is written. */
export const campaignFile = computed((): ScenarioFile => {
  if (file.value.campaign !== undefined) return file.value;
  const { plan, fromLevelOne } = form.value;
  const { party, allies, bestiary, spells, items, powers, gear, tactics, rules, overrides } = file.value;
  const classOf = (index: number): string | undefined => attempt(() => opened.value.scenario?.party[index].class) ?? party[index].class;
  return {
    party: fromLevelOne ? party.map(({ count }, index) => given({ class: classOf(index), count })) : party,
    ...given({ allies, bestiary, spells, items, powers, gear, tactics, rules, overrides }),
    campaign: plan,
  };
});
