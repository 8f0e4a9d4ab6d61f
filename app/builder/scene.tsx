import type { JSX } from "preact";
import { GEAR_PRESETS } from "../../sim/havenshield/items/gear-preset.ts";
import { CLASHING_SCENES, SCENE_TAGS, SCENES, type SceneTag } from "../../sim/havenshield/terms/scene.ts";
import { idWords } from "../../sim/names.ts";
import { encounter, file, ofEncounter } from "../state/desk.ts";
import { editEncounter, editFile } from "../state/edits.ts";
import { Check, inWords, Select } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NumberField } from "../ui/number-field.tsx";

export function SceneFold(): JSX.Element {
  const { distance, scene = [] } = encounter.value;
  const { gear } = file.value;
  const gist = [
    distance ? `${distance} yards apart` : "",
    ...scene,
    gear === "by-level" ? "gear by level" : gear === "starting" ? "starting gear" : "",
  ];
  const toggle = (tag: SceneTag, on: boolean): void => {
    const rivals = (on && CLASHING_SCENES.find((tags) => tags.includes(tag))) || [tag];
    editEncounter(`turn ${inWords(tag)} ${on ? "on" : "off"}`, {
      scene: [...scene.filter((other) => !rivals.includes(other)), ...(on ? [tag] : [])],
    });
  };
  return (
    <Fold title={ofEncounter("Scene")} gist={idWords(gist.filter(Boolean).join(", ")) || "toe to toe, in good light"}>
      {() => (
        <div class="settings">
          <NumberField
            label="Distance"
            help="Yards between the two front ranks at the start (p. 44)."
            placeholder={0}
            min={0}
            max={1000}
            value={distance}
            onChange={(yards) => editEncounter("change the distance", { distance: yards })}
          />
          <Select
            label="Gear of rolled characters"
            help="The starting equipment (p. 31), or modest treasure for their level, from our own table."
            options={GEAR_PRESETS}
            value={gear ?? "ordinary"}
            onChange={(preset) => editFile("change the gear", { gear: preset })}
          />
          {SCENE_TAGS.map((tag) => (
            <Check key={tag} label={inWords(tag)} help={SCENES[tag]} checked={scene.includes(tag)} onChange={(on) => toggle(tag, on)} />
          ))}
        </div>
      )}
    </Fold>
  );
}
