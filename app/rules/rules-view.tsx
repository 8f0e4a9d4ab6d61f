import "./rules.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { Tabs } from "../ui/tabs.tsx";
import { RulesEditor } from "./editor.tsx";
import { ComparePanel, SensitivityPanel, SweepPanel } from "./encounter.tsx";
import { FixPanel, GamePanel } from "./game.tsx";

const PANELS = { "The game": GamePanel, "Find a fix": FixPanel, Compare: ComparePanel, Sweep: SweepPanel, Sensitivity: SensitivityPanel };
const chosen = signal(0);

function choose(index: number): void {
  chosen.value = index;
}

export function RulesView(): JSX.Element {
  const Panel = Object.values(PANELS)[chosen.value];
  return (
    <main class="rules">
      <RulesEditor />
      <section class="studies" aria-label="What they do">
        <Tabs label="Studies" names={Object.keys(PANELS)} chosen={chosen.value} onChoose={choose} />
        <Panel />
      </section>
    </main>
  );
}
