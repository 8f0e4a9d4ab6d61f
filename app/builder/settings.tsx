// Tactics, rulings and the dice.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { countText, trialsText } from "../../analysis/figures.ts";
import { DEFAULT_FIGHTS, usualFights } from "../../analysis/sampling.ts";
import type { Control } from "../../sim/controls.ts";
import { DEFAULT_SEED } from "../../sim/dice/seed.ts";
import { rulingControls, tacticControls } from "../../sim/havenshield/controls.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { RULINGS_OF_THE_DAY, rulesSchema } from "../../sim/havenshield/schema/rulings.ts";
import { type Tactics, tacticsSchema } from "../../sim/havenshield/schema/tactics.ts";
import { capitalised } from "../../sim/names.ts";
import { settingsIn } from "../model/day.ts";
import { isSame, MAX_SEED_LENGTH, patched, scenarioOf, unlessEmpty } from "../model/work.ts";
import { encounter, file, trialWords, work } from "../state/desk.ts";
import { editDice, editEncounter, replaceFile, setFile } from "../state/edits.ts";
import { tried } from "../state/notices.ts";
import { ControlField } from "../ui/control-field.tsx";
import { Select, TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NeverField, PriorityFields } from "./instructions.tsx";

const FIGHT_COUNTS = [2000, 10_000, DEFAULT_FIGHTS, 200_000, 1_000_000];

interface SettingProps {
  control: Control;
  value: unknown;
  onChange(value: unknown): void;
}

export function Setting({ control, value, onChange }: SettingProps): JSX.Element {
  const { about, page } = control;
  const help = page === "" ? about : `${about} (${/[,-]/.test(page) ? "pp." : "p."} ${page})`;
  return <ControlField control={control} help={help} value={value} onChange={onChange} />;
}

function Settings({
  controls,
  values,
  onChange,
}: {
  controls: readonly Control[];
  values: object;
  onChange(control: Control, value: unknown): void;
}): JSX.Element {
  const byKey = new Map(Object.entries(values));
  return (
    <div class="settings">
      {controls.map((control) => (
        <Setting key={control.key} control={control} value={byKey.get(control.key)} onChange={(value) => onChange(control, value)} />
      ))}
    </div>
  );
}

/** Keeps only what differs from the defaults. */
function editSettings({ label }: Control, changes: Pick<ScenarioFile, "tactics" | "rules">): void {
  tried("that change cannot be made", () => setFile(`change “${label}”`, scenarioOf({ ...file.value, ...changes })));
}

function changesIn(settings: object = {}): string {
  const count = Object.keys(settings).filter((key) => key !== "preset").length;
  return count === 0 ? "" : `${count} changed`;
}

function SideTactics({ side }: { side: keyof Tactics }): JSX.Element {
  const { tactics = {} } = file.value;
  const [preset, ...controls] = useMemo(() => tacticControls(side), [side]);
  const values = tacticsSchema.parse(tactics)[side];
  const edit = (control: Control, value: unknown): void =>
    editSettings(control, { tactics: { ...tactics, [side]: { ...tactics[side], [control.key]: value } } });
  return (
    <>
      <Settings controls={[{ ...preset, label: side === "party" ? "The party plays" : "The foes play" }]} values={values} onChange={edit} />
      <Fold title={side === "party" ? "The party in detail" : "The foes in detail"} gist={changesIn(tactics[side])} class="inner">
        {() => (
          <>
            <Settings controls={controls} values={values} onChange={edit} />
            <NeverField side={side} />
            {side === "party" && <PriorityFields />}
          </>
        )}
      </Fold>
    </>
  );
}

export function TacticsFold(): JSX.Element {
  const { tactics } = file.value;
  const gist = (["party", "foes"] as const).map((side) => {
    const changes = changesIn(tactics?.[side]);
    return `${tactics?.[side]?.preset ?? "typical"} ${side}${changes && ` (${changes})`}`;
  });
  return (
    <Fold title="Tactics" gist={gist.join(", ")}>
      {() => (
        <>
          <SideTactics side="party" />
          <SideTactics side="foes" />
        </>
      )}
    </Fold>
  );
}

function Rulings(): JSX.Element {
  const { rules = {}, overrides } = file.value;
  const controls = useMemo(rulingControls, []);
  return (
    <>
      <p class="note">
        Where the book can be read in more than one way, or where tables often change it.
        {overrides && " This encounter also overrides the book's tables, which its text shows."}
      </p>
      <Settings
        controls={controls}
        values={rulesSchema.parse(rules)}
        onChange={(control, value) => editSettings(control, { rules: { ...rules, [control.key]: value } })}
      />
      <button
        type="button"
        onClick={() => replaceFile("reset the rulings", patched(file.value, { rules: undefined, overrides: undefined }))}
      >
        Back to the defaults
      </button>
    </>
  );
}

export function RulingsFold(): JSX.Element {
  const { rules, overrides } = file.value;
  return (
    <Fold title="Rulings" gist={`${changesIn(rules) || "the defaults"}${overrides ? ", with overrides" : ""}`}>
      {() => <Rulings />}
    </Fold>
  );
}

/** As "2 changed", or empty. */
export function ownChanges(...settings: (object | undefined)[]): string {
  const count = settings.flatMap((each) => Object.keys(each ?? {})).length;
  return count === 0 ? "" : `${count} changed`;
}

/** The tactics and rulings of one encounter of a day. It keeps only what differs from the day's. */
export function OwnSettings(): JSX.Element {
  const own = encounter.value;
  const { tactics = {}, rules = {} } = settingsIn(file.value, own);
  const controls = useMemo(
    () => ({
      party: tacticControls("party"),
      foes: tacticControls("foes"),
      rules: rulingControls().filter(({ key }) => !RULINGS_OF_THE_DAY.includes(key)),
    }),
    [],
  );
  const changed = <Own extends object>(settings: Own | undefined, usual: object, { key }: Control, value: unknown): Own | undefined => {
    const isUsual = isSame(new Map(Object.entries(usual)).get(key), value);
    return unlessEmpty(isUsual ? patched({ ...settings }, { [key]: undefined } as object) : { ...settings, [key]: value }) as
      | Own
      | undefined;
  };
  const editSide = (side: keyof Tactics) => (control: Control, value: unknown) => {
    const { [control.key]: _, ...others } = own.tactics?.[side] ?? {};
    const usual = tacticsSchema.parse({ [side]: { ...file.value.tactics?.[side], ...others } })[side];
    const sides = patched(own.tactics ?? {}, { [side]: changed(own.tactics?.[side], usual, control, value) });
    editEncounter(`change “${control.label}” here`, { tactics: unlessEmpty(sides) });
  };
  const editRuling = (control: Control, value: unknown): void =>
    editEncounter(`change “${control.label}” here`, {
      rules: changed(own.rules, rulesSchema.parse(file.value.rules ?? {}), control, value),
    });
  const gistOf = (settings?: object): string => ownChanges(settings) || "as in the rest of the day";
  return (
    <>
      {(["party", "foes"] as const).map((side) => (
        <Fold key={side} title={`Tactics of the ${side} here`} gist={gistOf(own.tactics?.[side])} class="inner">
          {() => <Settings controls={controls[side]} values={tacticsSchema.parse(tactics)[side]} onChange={editSide(side)} />}
        </Fold>
      ))}
      <Fold title="Rulings here" gist={gistOf(own.rules)} class="inner">
        {() => <Settings controls={controls.rules} values={rulesSchema.parse(rules)} onChange={editRuling} />}
      </Fold>
    </>
  );
}

export function DiceFold(): JSX.Element {
  const { seed, fights = usualFights(file.value) } = work.value;
  const words = trialWords.value;
  return (
    <Fold title="Dice" gist={`${trialsText(fights, words)}, seed ${seed ?? DEFAULT_SEED}`}>
      {() => (
        <div class="settings">
          <Select
            label={`${capitalised(words.many)} to play`}
            help="40,000 put any chance within ±0.5%."
            options={FIGHT_COUNTS}
            words={countText}
            value={fights}
            onChange={(count) => editDice(`change the number of ${words.many}`, { fights: count })}
          />
          <TextField
            label="Seed"
            help={`The same seed and number of ${words.many} give the same figures, here and in the command.`}
            placeholder={DEFAULT_SEED}
            maxLength={MAX_SEED_LENGTH}
            value={seed}
            onChange={(text) => editDice("change the seed", { seed: text })}
          />
        </div>
      )}
    </Fold>
  );
}
