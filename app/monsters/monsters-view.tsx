import { batch, signal } from "@preact/signals";
import type { JSX } from "preact";
import type { MonsterEntry } from "../../sim/havenshield/bestiary/monster.ts";
import { yardstickNear } from "../../sim/havenshield/studies/yardstick.ts";
import { addCreature } from "../builder/bestiary-dialog.tsx";
import { followEdit, freeName, isNamesake, keyOf, neededBy } from "../model/homebrew.ts";
import { cardsOf, withMonsters } from "../model/shelf.ts";
import { FIRST_WORK, hasBuilder, isSame } from "../model/work.ts";
import { OpenFiles } from "../saved/open-files.tsx";
import { show } from "../state/address.ts";
import { cards } from "../state/bestiary.ts";
import { file, openWork, rewriteFiles } from "../state/desk.ts";
import { exportYaml } from "../state/files.ts";
import { notify, trying } from "../state/notices.ts";
import { changeShelf, savedMonsters, shelf } from "../state/shelf.ts";
import { BestiaryList } from "../ui/bestiary-list.tsx";
import { Dialog, Opener } from "../ui/dialog.tsx";
import { Tabs } from "../ui/tabs.tsx";
import { Editor } from "./editor.tsx";
import { RatingCard } from "./rating.tsx";

const FIRST_HD = 3;
const chosen = signal(0);

function setChosen(index: number): void {
  chosen.value = index;
}

function nameOf(monster: MonsterEntry): string {
  return monster.name ?? keyOf(monster);
}

function keep(monsters: readonly MonsterEntry[]): Promise<void> {
  return trying("it cannot be kept", () => changeShelf(withMonsters(shelf.value, monsters).shelf));
}

/** Throws an `InputError`, and changes nothing, if the monster or one that leans on it would be at fault. */
function replace(at: number, monster: MonsterEntry): void {
  const before = savedMonsters.value[at];
  const monsters = savedMonsters.value.with(at, monster);
  cardsOf(monsters, keyOf(monster));
  batch(() => {
    changeShelf({ monsters });
    rewriteFiles((scenario) => followEdit(scenario, before, monster, monsters));
  });
}

function remove(at: number): Promise<void> {
  const monster = savedMonsters.value[at];
  return trying(`${nameOf(monster)} is kept, since another monster needs it`, () => {
    const monsters = savedMonsters.value.toSpliced(at, 1);
    cardsOf(monsters);
    changeShelf({ monsters });
    notify({ text: `Deleted ${nameOf(monster)}.`, action: { label: "Undo", run: () => keep([monster]) } });
  });
}

function Workbench({ at }: { at: number }): JSX.Element {
  const monsters = savedMonsters.value;
  const monster = monsters[at];
  const fight = (): void => {
    const own = file.value.bestiary?.find((other) => isNamesake(other, monster));
    if (own !== undefined && !isSame(own, monster)) {
      notify({ text: `The encounter has a different monster named ${nameOf(monster)}. Rename this one first.`, fault: true });
      return;
    }
    if (!hasBuilder(file.value)) openWork({ scenario: { party: FIRST_WORK.scenario.party } });
    addCreature("foes", { monster: keyOf(monster) });
    show("encounter");
  };
  return (
    <>
      <section class="card editor" aria-label="The monster">
        <Editor key={at} monster={monster} others={monsters.toSpliced(at, 1)} onChange={(next) => replace(at, next)} />
        <div class="row">
          <button type="button" class="main" onClick={fight}>
            Add to the encounter
          </button>
          <button type="button" onClick={() => exportYaml(nameOf(monster), { bestiary: neededBy(keyOf(monster), monsters) })}>
            Export
          </button>
          <button type="button" class="quiet" onClick={() => remove(at)}>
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
  const at = Math.min(chosen.value, monsters.length - 1);
  const unkept = (file.value.bestiary ?? []).filter((own) => !monsters.some((monster) => isSame(monster, own)));
  const create = (name: string, stats: MonsterEntry): void => {
    void keep([{ name: freeName(name, [...cards.value.map((card) => card.name), ...monsters.map(keyOf)]), ...stats }]);
    setChosen(monsters.length);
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
          <Opener label="Start from a book monster">
            {(close) => (
              <Dialog title="Start from a book monster" large onClose={close}>
                <BestiaryList
                  cards={cardsOf([])}
                  action={({ id, name }) => (
                    <button
                      type="button"
                      aria-label={`Start from ${name}`}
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
          <OpenFiles label="Import YAML or CSV" />
          {unkept.length > 0 && (
            <button type="button" onClick={() => keep(unkept)}>
              Keep the encounter's {unkept.length === 1 ? nameOf(unkept[0]) : `${unkept.length} monsters`}
            </button>
          )}
        </div>
      </section>
      {at >= 0 && <Workbench at={at} />}
    </main>
  );
}
