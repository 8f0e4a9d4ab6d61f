import type { JSX } from "preact";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import { yardstickNear } from "../../sim/havenshield/bestiary/yardstick.ts";
import { addCreature } from "../builder/bestiary-dialog.tsx";
import { freeName, neededBy } from "../model/homebrew.ts";
import { isNamesake, keyOf, nameOf } from "../model/references.ts";
import { cardsOf } from "../model/shelf.ts";
import { FIRST_WORK, hasBuilder, isSame } from "../model/work.ts";
import { OpenFiles } from "../saved/open-files.tsx";
import { show } from "../state/address.ts";
import { cards } from "../state/bestiary.ts";
import { file } from "../state/desk.ts";
import { exportYaml } from "../state/download.ts";
import { openWork } from "../state/edits.ts";
import { chosenMonster, deleteMonster, keepMonsters } from "../state/monsters.ts";
import { notify } from "../state/notices.ts";
import { savedMonsters } from "../state/shelf.ts";
import { BestiaryList } from "../ui/bestiary-list.tsx";
import { Dialog, Opener } from "../ui/dialog.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { Editor } from "./editor.tsx";
import { PasteDialog } from "./paste-dialog.tsx";
import { RatingCard } from "./rating.tsx";

const FIRST_HD = 3;

function setChosen(index: number): void {
  chosenMonster.value = index;
}

function Workbench({ at }: { at: number }): JSX.Element {
  const monsters = savedMonsters.value;
  const monster = monsters[at];
  const fight = (): void => {
    const add = (): void => {
      addCreature("foes", { monster: keyOf(monster) }, nameOf(monster));
      show("encounter");
    };
    const own = file.value.bestiary?.find((other) => isNamesake(other, monster));
    if (!hasBuilder(file.value))
      openWork({ scenario: { party: FIRST_WORK.scenario.party } }, { label: "start a new encounter", onDone: add });
    else if (own === undefined || isSame(own, monster)) add();
    else notify({ text: `The encounter has a different monster named ${nameOf(monster)}. Rename this one first.`, fault: true });
  };
  return (
    <>
      <section class="card editor" aria-label="The monster">
        <Editor key={at} monster={monster} others={monsters.toSpliced(at, 1)} />
        <div class="row">
          <button type="button" class="main" onClick={fight}>
            Add to the encounter
          </button>
          <button type="button" onClick={() => exportYaml(nameOf(monster), { bestiary: neededBy({ monster: keyOf(monster) }, monsters) })}>
            Export
          </button>
          <button type="button" class="quiet" onClick={() => deleteMonster(monster)}>
            Delete
          </button>
        </div>
      </section>
      <RatingCard monster={monster} monsters={monsters} />
    </>
  );
}

export function MonstersView(): JSX.Element {
  const monsters = savedMonsters.value;
  const at = Math.min(chosenMonster.value, monsters.length - 1);
  const unkept = (file.value.bestiary ?? []).filter((own) => !monsters.some((monster) => isSame(monster, own)));
  const create = (name: string, stats: MonsterEntry): void => {
    keepMonsters([{ name: freeName(name, [...cards.value.map((card) => card.name), ...monsters.map(keyOf)]), ...stats }]);
  };
  const { id: _, name: _name, ...plain } = yardstickNear(FIRST_HD);
  return (
    <main class="monsters">
      <section class="card shelf" aria-labelledby="monsters">
        <h2 id="monsters">Your monsters</h2>
        {monsters.length === 0 && (
          <p>Write a monster, and its challenge is measured as you type. It is kept in this browser, and joins the bestiary.</p>
        )}
        <Tabs label="Your monsters" names={monsters.map(nameOf)} chosen={at} onChoose={setChosen} />
        <div class="row">
          <button type="button" class={monsters.length === 0 ? "main" : undefined} onClick={() => create("Unnamed Beast", plain)}>
            New monster
          </button>
          <Opener label="Paste a stat block">{(close) => <PasteDialog onClose={close} />}</Opener>
          <Opener label="Start from a book monster">
            {(close) => (
              <Dialog title="Start from a book monster" large onClose={close}>
                <BestiaryList
                  cards={cardsOf([])}
                  action={({ id, name }) => (
                    <button
                      type="button"
                      aria-label={`Choose ${name}`}
                      onClick={() => {
                        create(`My ${name}`, { monster: id });
                        close();
                      }}
                    >
                      Choose
                    </button>
                  )}
                />
              </Dialog>
            )}
          </Opener>
          <OpenFiles label="Import a file" />
          {unkept.length > 0 && (
            <button type="button" onClick={() => keepMonsters(unkept)}>
              Keep the encounter's {unkept.length === 1 ? nameOf(unkept[0]) : `${unkept.length} monsters`}
            </button>
          )}
        </div>
      </section>
      {at >= 0 && <Workbench at={at} />}
    </main>
  );
}
