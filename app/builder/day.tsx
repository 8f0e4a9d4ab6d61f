// Stringing encounters into a day.

import type { JSX } from "preact";
import type { ScenarioFile, WrittenEncounter } from "../../sim/havenshield/file.ts";
import { type RestOnCondition, restOf, type TurnBack } from "../../sim/havenshield/terms/adventure.ts";
import { RESTS } from "../../sim/havenshield/terms/choices.ts";
import { layoutOf } from "../../sim/havenshield/terms/layout.ts";
import { MAX_PER_SIDE } from "../../sim/havenshield/terms/limits.ts";
import { listed, squash } from "../../sim/names.ts";
import { castOf, withoutStaleNames } from "../model/cast.ts";
import { withEncounters, withoutEncounter } from "../model/day.ts";
import { withHomebrew } from "../model/homebrew.ts";
import { patched, unlessEmpty } from "../model/work.ts";
import { chosenEncounter, encounterAt, encounters, file, isDay } from "../state/desk.ts";
import { editEncounter, editFile, replaceFile, setFile } from "../state/edits.ts";
import { faultUnder } from "../state/faults.ts";
import { tell } from "../state/notices.ts";
import { savedMonsters } from "../state/shelf.ts";
import { Fault } from "../ui/blocks.tsx";
import { Select, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField } from "../ui/number-field.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { singleTap } from "../ui/taps.ts";
import { ShareField } from "../ui/typed-fields.tsx";
import { Names } from "./objective.tsx";
import { RoomFolds } from "./room.tsx";

const OWN_KEYS = ["chance", "table", "route", "during", "rest", "tactics", "rules"];

function dayOf(all: readonly WrittenEncounter[]): ScenarioFile {
  return withEncounters(file.value, all);
}

export function AddEncounter(): JSX.Element {
  const all = encounters.value;
  return (
    <button type="button" class="quiet" onClick={() => setFile("add an encounter", dayOf([...all, { foes: [] }]), all.length)}>
      {isDay.value ? "Add an encounter" : "Make it a day of fights"}
    </button>
  );
}

function RestFields({ at }: { at: number }): JSX.Element {
  const rest = restOf(encounters.value[at]);
  const set = ({ length, below }: RestOnCondition): void =>
    editEncounter(`change the rest after encounter ${at + 1}`, {
      rest: length === "none" ? undefined : below === undefined ? length : { length, below },
    });
  return (
    <>
      <Select
        label="Rest afterwards"
        help="Its healing is on p. 41."
        options={RESTS}
        value={rest.length}
        onChange={(length = "none") => set({ ...rest, length })}
      />
      {rest.length !== "none" && (
        <ShareField
          wide
          label="Rest only with health below"
          placeholder="always rest"
          value={rest.below}
          onChange={(below) => set({ ...rest, below })}
        />
      )}
    </>
  );
}

export function DayControls(): JSX.Element | null {
  const [all, at] = [encounters.value, encounterAt.value];
  if (!isDay.value) return null;
  const move = (by: number): void => {
    const label = `move encounter ${at + 1} ${by < 0 ? "earlier" : "later"}`;
    if (all[at + by]) setFile(label, dayOf(all.with(at, all[at + by]).with(at + by, all[at])), at + by);
  };
  const remove = (): void => {
    const shorter = withoutEncounter(file.value, at);
    const { scenario, told } = withoutStaleNames(shorter.scenario);
    const onDone = (): void => tell([...shorter.told, ...told]);
    replaceFile(`remove encounter ${at + 1}`, withHomebrew(scenario, savedMonsters.value), { show: Math.max(0, at - 1), onDone });
  };
  return (
    <>
      <Tabs
        label="The day's encounters"
        names={all.map(({ name }, index) => (name === undefined ? `Encounter ${index + 1}` : `${index + 1}. ${name}`))}
        chosen={at}
        onChoose={(index) => {
          chosenEncounter.value = index;
        }}
      />
      <div class="form inset" key={at}>
        <TextField
          label="Its name"
          maxLength={200}
          value={all[at].name}
          onChange={(name) => editEncounter(`rename encounter ${at + 1}`, { name })}
        />
        {(at < all.length - 1 || restOf(all[at]).length !== "none") && <RestFields at={at} />}
        <RoomFolds />
        <Fault text={OWN_KEYS.some((key) => faultUnder(["encounters", at, key])) ? faultUnder(["encounters", at]) : undefined} />
        {all.length > 1 && (
          <div class="row wide">
            <button type="button" class="quiet" aria-disabled={at === 0} onClick={() => move(-1)}>
              Earlier
            </button>
            <button type="button" class="quiet" aria-disabled={at === all.length - 1} onClick={() => move(1)}>
              Later
            </button>
            <button type="button" class="quiet" onClick={singleTap(remove)}>
              Remove it
            </button>
          </div>
        )}
      </div>
    </>
  );
}

function DayFields(): JSX.Element {
  const { turnBack = {}, take = [], objective } = file.value;
  const set = (changes: TurnBack): void =>
    editFile("change when the party turns back", { turnBack: unlessEmpty(patched(turnBack, changes)) });
  const isAmong = (routes: readonly string[]) => (name: string) => routes.some((route) => squash(route) === squash(name));
  const never = { placeholder: "never" };
  return (
    <div class="settings">
      <ShareField label="Turn back with health below" {...never} value={turnBack.below} onChange={(below) => set({ below })} />
      <ShareField
        label="Turn back with Usage Points below"
        {...never}
        value={turnBack.usageBelow}
        onChange={(usageBelow) => set({ usageBelow })}
      />
      <NumberField
        label="Turn back after deaths"
        {...never}
        min={1}
        max={MAX_PER_SIDE}
        value={turnBack.deaths}
        onChange={(deaths) => set({ deaths })}
      />
      {layoutOf(encounters.value).forks.map((routes, fork) => (
        <Select
          key={routes.join()}
          label={`Route at fork ${fork + 1}`}
          blank="Any, and compare them"
          options={routes}
          words={String}
          value={routes.find(isAmong(take))}
          onChange={(route) =>
            editFile("change the route", { take: [...take.filter((name) => !isAmong(routes)(name)), ...(route ? [route] : [])] })
          }
        />
      ))}
      <Names
        label="Escort"
        help="They must get through the whole day without falling."
        among={castOf(file.value)}
        value={objective?.protect}
        onChange={(protect) => editFile("change the escort", { objective: unlessEmpty(patched(objective ?? {}, { protect })) })}
      />
      <Fault text={faultUnder(["turnBack"]) ?? faultUnder(["take"]) ?? faultUnder(["objective"])} />
    </div>
  );
}

export function DayFold(): JSX.Element | null {
  const { turnBack, take, objective } = file.value;
  const gist = [turnBack && "may turn back", take && `takes ${listed(take)}`, objective?.protect && `escorts ${listed(objective.protect)}`];
  return isDay.value ? (
    <Fold title="The whole day" gist={gist.filter(Boolean).join(", ") || "turning back, routes, an escort"}>
      {() => <DayFields />}
    </Fold>
  ) : null;
}
