// What a fight has besides its two sides: an objective, waves that are due, and hazards.

import type { JSX } from "preact";
import { wholeHazard } from "../../sim/havenshield/bestiary/hazards.ts";
import { type DueWave, wavesDue, withArrival, withHarmless } from "../../sim/havenshield/table/plot.ts";
import { arrivalWords, hazardWords, objectiveWords } from "../../sim/havenshield/words/adventure.ts";
import { counted } from "../../sim/names.ts";
import { Check } from "../ui/fields.tsx";
import { singleTap } from "../ui/taps.ts";
import type { TableProps } from "./seats.tsx";

function Wave({ wave: { label, group, round, areFoes }, fight, onChange }: TableProps & { wave: DueWave }): JSX.Element {
  const bring = (): void => onChange(`bring in ${group.name}`, withArrival(fight, label, fight.start?.round ?? 1));
  return (
    <li class="creature">
      <p>
        <b>{counted(group.count, group.name)}</b> {!areFoes && "(allied) "}
        {round === undefined ? "will come" : "due"} {arrivalWords(fight.start?.arrivals?.[label] ?? group.arrives ?? 1)}.
      </p>
      <button type="button" aria-label={`Bring in ${group.name} now`} onClick={singleTap(bring)}>
        Here now
      </button>
    </li>
  );
}

export function PlotCard({ notes, ...props }: TableProps & { notes?: string }): JSX.Element | null {
  const { fight, roster, onChange } = props;
  const { objective, hazards = [], foes } = roster;
  const waves = wavesDue(fight, roster);
  if ((objective ?? notes) === undefined && hazards.length + waves.length === 0) return null;
  return (
    <section class="card plot" aria-label="In this encounter">
      {notes && <p>{notes}</p>}
      {objective && (
        <p>
          <b>Objective:</b> {objectiveWords(objective)}.
        </p>
      )}
      <ul class="entries">
        {waves.map((wave) => (
          <Wave key={wave.label} wave={wave} {...props} />
        ))}
        {hazards.map((each, index) => {
          const { name, rules } = wholeHazard(each, foes.length > 0);
          const isSprungOnce = rules.every(({ on }) => on?.join() === "start");
          return (
            <li key={index}>
              <Check
                label={`${name}: ${isSprungOnce ? "avoided, disarmed or already sprung" : "harmless now"}`}
                help={hazardWords(each, foes.length > 0)}
                checked={fight.start?.harmless?.includes(name) ?? false}
                onChange={(on) => onChange(`mark ${name} as ${on ? "harmless" : "a danger"}`, withHarmless(fight, name, on))}
              />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
