import type { JSX } from "preact";
import { GRADES } from "../../sim/fights/outcomes.ts";
import { CURES, MOST_OF_A_GRADE, SUCCESSORS, WIPE_CHOICES } from "../../sim/havenshield/terms/campaign.ts";
import { Check, inWords, Select, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField } from "../ui/number-field.tsx";
import { edit, editPlan, form } from "./plan.ts";

const SOME_NIGHTS: Readonly<Record<number, string>> = { 0.1: "One night in ten", 0.25: "One night in four", 0.5: "Every other night" };
const PER_NIGHT = [0.1, 0.25, 0.5, ...Array.from({ length: MOST_OF_A_GRADE }, (_, index) => index + 1)];

const NUMBERS = [
  ["toLevel", "Retires at level", 2, 10],
  ["otherXp", "Other XP a night", 0, 600],
  ["luckPerNight", "Luck Points a night", 0, 10],
  ["downtime", "Days between nights", 1, 365],
] as const;

function MoreSettings(): JSX.Element {
  const { plan } = form.value;
  return (
    <div class="form">
      {NUMBERS.map(([key, label, min, max]) => (
        <NumberField
          key={key}
          label={label}
          value={plan[key]}
          min={min}
          max={max}
          onChange={(value) => editPlan("change the campaign", { [key]: value })}
        />
      ))}
      <Select label="A Cure is bought" value={plan.cures} options={CURES} onChange={(cures) => editPlan("change the cures", { cures })} />
      <Select
        label="A new character starts"
        value={plan.successors}
        options={SUCCESSORS}
        onChange={(successors) => editPlan("change the successors", { successors })}
      />
      <Select
        label="After a wipe"
        value={plan.onWipe}
        options={WIPE_CHOICES}
        onChange={(onWipe) => editPlan("change what a wipe does", { onWipe })}
      />
      {(["only", "without"] as const).map((key) => (
        <TextField
          key={key}
          label={key === "only" ? "Only these monsters" : "Without these monsters"}
          value={plan[key]?.join(", ")}
          placeholder="undead, ogre"
          whenDone
          onChange={(text) => editPlan("change the monsters", { [key]: text?.split(/\s*[,;]\s*/).filter(Boolean) })}
        />
      ))}
    </div>
  );
}

export function CampaignForm(): JSX.Element {
  const { plan, fromLevelOne } = form.value;
  return (
    <>
      <Check
        label="Start with new characters at level 1"
        help="They have the classes of the encounter's party. Otherwise that party plays on from where it is."
        checked={fromLevelOne}
        onChange={(checked) => edit("change the party", { fromLevelOne: checked })}
      />
      <h3>The fights of a game night</h3>
      <div class="form">
        {GRADES.map((grade) => (
          <Select
            key={grade}
            label={inWords(grade)}
            value={plan.diet?.[grade]}
            options={PER_NIGHT}
            blank="None"
            words={(count) => SOME_NIGHTS[count] ?? `${count} a night`}
            onChange={(count) => editPlan("change the fights", { diet: { ...plan.diet, [grade]: count } })}
          />
        ))}
        <Select
          label="A boss at each level"
          value={plan.boss}
          options={GRADES}
          blank="None"
          onChange={(boss) => editPlan("change the boss", { boss })}
        />
      </div>
      <Fold title="More settings" gist="XP, Luck, cures, wipes and monsters" class="inner">
        {() => <MoreSettings />}
      </Fold>
    </>
  );
}
