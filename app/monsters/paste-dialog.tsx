import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { withInputs } from "../../scenario/load.ts";
import type { CreatureCard } from "../../sim/catalogue.ts";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { capitalised } from "../../sim/names.ts";
import { catalogueOf } from "../../sim/systems.ts";
import { keepMonsters } from "../state/monsters.ts";
import { reasonOf } from "../state/notices.ts";
import { Fault, Warnings } from "../ui/blocks.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { StatBlock } from "../ui/stat-block.tsx";

const AS_FILE = "pasted.txt";
const EXAMPLE = "Mire Stalker\nHD 4\nHealth 41\nNo. of Attacks 3 (2 claws & bite)\nAttk 11\nDmg 6 (claw), 9 (bite)\nDefense 10";

interface Reading {
  monsters: MonsterEntry[];
  cards: CreatureCard[];
  faults: string[];
}

/** As the command reads a text file. */
function read(text: string): Reading {
  const nothing = { monsters: [], cards: [], faults: [] };
  if (text.trim() === "") return nothing;
  try {
    return withInputs({ base: { data: { party: [] } }, bestiaries: [AS_FILE], read: (name) => ({ name, text }) }, (system, valid) => {
      const { bestiary: monsters = [] } = system.concise(valid) as ScenarioFile;
      const all = catalogueOf(system).creatures(valid);
      return { monsters, cards: all.slice(all.length - monsters.length), faults: [] };
    });
  } catch (error) {
    const faults = reasonOf(error).split("\n");
    return {
      ...nothing,
      faults: faults.map((fault) =>
        fault.replace(`${AS_FILE}: has`, "the text has").replace(`${AS_FILE}: `, "").replace(`${AS_FILE}:`, "line "),
      ),
    };
  }
}

function Preview({ card }: { card: CreatureCard }): JSX.Element {
  const [played, leftOut] = [false, true].map((wanted) => card.abilities.filter(({ status }) => (status === "not-simulated") === wanted));
  return (
    <section aria-label={card.name}>
      <h3>{card.name}</h3>
      <StatBlock card={{ ...card, abilities: played }} />
      <Warnings warnings={leftOut.map(({ name, text }) => `${name}: ${text}`)} />
    </section>
  );
}

export function PasteDialog({ onClose }: { onClose(): void }): JSX.Element {
  const [text, setText] = useState("");
  const { monsters, cards, faults } = useMemo(() => read(text), [text]);
  const footer = (
    <button type="button" class="main" disabled={monsters.length === 0} onClick={() => keepMonsters(monsters) && onClose()}>
      {monsters.length > 1 ? `Keep these ${monsters.length} monsters` : "Keep this monster"}
    </button>
  );
  return (
    <Dialog title="Paste a stat block" onClose={onClose} footer={footer}>
      <p class="note">Paste one block or several, as the book prints them, each under its name. What is not understood is listed below.</p>
      <textarea
        aria-label="The stat block"
        aria-invalid={faults.length > 0}
        rows={8}
        spellcheck={false}
        autocapitalize="off"
        placeholder={EXAMPLE}
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      {faults.map((fault) => (
        <Fault key={fault} text={capitalised(fault)} />
      ))}
      {cards.map((card) => (
        <Preview key={card.id} card={card} />
      ))}
    </Dialog>
  );
}
