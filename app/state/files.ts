// The command's own files, in and out.
import { toYaml } from "../../reports/yaml.ts";
import { type Opened, openBundle } from "../../scenario/bundle.ts";
import { checkSize, decodeSource, type Source } from "../../scenario/source.ts";
import { InputError, placed } from "../../sim/errors.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { listed } from "../../sim/names.ts";
import { given } from "../../sim/schema.ts";
import { type Shelf, STORED_VERSION, shelfOf, withAdded, withMonsters, withRecent } from "../model/shelf.ts";
import { hasBuilder, patched, type Work, workOf } from "../model/work.ts";
import { show } from "./address.ts";
import { file, openDesk, openWork, titleOf, work } from "./desk.ts";
import { download, fileName } from "./download.ts";
import { notify, trying } from "./notices.ts";
import { changeShelf, shelf } from "./shelf.ts";

export const FILE_TYPES = ".yaml,.yml,.json,.csv,.tsv,.txt";
const BACKUP = /^\s*\{\s*"formatVersion":\s*\d+,\s*"parties":/;

function stem(name: string): string {
  return name.replace(/\.[^.]*$/, "");
}

/** What opening some files would change. Nothing is changed until all of them are read. */
class Intake {
  shelf: Shelf = shelf.value;
  work: Work | undefined;
  readonly told: string[] = [];

  private addMonsters(monsters: Shelf["monsters"]): void {
    const { shelf: added, renamed } = withMonsters(this.shelf, monsters);
    this.shelf = added;
    if (renamed.length > 0) this.told.push(`To keep yours of the same name, new ones are called ${listed(renamed)}.`);
  }

  restore({ name, text }: Source): void {
    let data: unknown;
    try {
      data = JSON.parse(text);
    } catch {
      throw new InputError(`${name}: the backup is damaged or cut short`);
    }
    const { parties, encounters, recent, monsters } = placed(name, () => shelfOf(data));
    this.shelf = {
      ...this.shelf,
      parties: parties.reduce(withAdded, this.shelf.parties),
      encounters: encounters.reduce(withAdded, this.shelf.encounters),
      recent: recent.reduce(withAdded, this.shelf.recent),
    };
    this.told.push("Added the backup to Saved.");
    this.addMonsters(monsters);
  }

  take({ name, kind, data, seed, fights }: Opened, keepScenario: boolean): void {
    const scenario = data as ScenarioFile;
    const current = this.work ?? work.value;
    if (kind === "monsters") {
      const { bestiary = [] } = scenario;
      this.told.push(`${name}: ${bestiary.length === 1 ? "its monster is" : `its ${bestiary.length} monsters are`} now under Monsters.`);
      this.addMonsters(bestiary);
    } else if (kind === "party") {
      this.shelf = { ...this.shelf, parties: withAdded(this.shelf.parties, { name: stem(name), item: scenario.party }) };
      const { party } = scenario;
      this.work ??= hasBuilder(current.scenario)
        ? { ...current, scenario: patched(current.scenario, { party, start: undefined }) }
        : { scenario: { party } };
      this.told.push(`${name}: the party is in Saved.`);
    } else {
      this.work = kind === "rules" ? { ...current, scenario } : workOf({ scenario, ...given({ seed, fights }) });
      const kept = { name: scenario.name ?? stem(name), item: this.work };
      if (keepScenario && kind === "scenario") this.shelf = { ...this.shelf, encounters: withAdded(this.shelf.encounters, kept) };
      this.told.push(kind === "rules" ? `${name}: its rules are applied.` : `Opened ${name}.`);
    }
  }
}

export function openFiles(files: readonly File[]): Promise<void> {
  return trying("nothing was opened", async () => {
    for (const { name, size } of files) checkSize(name, size);
    const sources = await Promise.all(files.map(async (each) => decodeSource(each.name, await each.arrayBuffer())));
    const intake = new Intake();
    for (const source of sources.filter(({ text }) => BACKUP.test(text))) intake.restore(source);
    const opened = openBundle(
      sources.filter(({ text }) => !BACKUP.test(text)),
      file.value,
    );
    const several = opened.filter(({ kind }) => kind === "scenario").length > 1;
    for (const each of opened) intake.take(each, several);
    changeShelf(intake.shelf);
    if (intake.work !== undefined) openWork(intake.work);
    show(intake.work !== undefined ? "encounter" : opened.length > 0 ? "monsters" : "saved");
    notify({ text: intake.told.join(" ") });
  });
}

export function exportYaml(title: string, data: object): void {
  download(fileName(title, "yaml"), toYaml({ formatVersion: 1, ...data }));
}

export function exportWork(each: Work, title = titleOf(each)): void {
  exportYaml(title, each.scenario);
}

/** What is open and unsaved goes among the recent. */
export function exportBackup(): void {
  const { work: open, pinned, table } = openDesk();
  const whole = [pinned, table, open].reduce(
    (all, item) => (item === undefined ? all : withRecent(all, { name: titleOf(item), item })),
    shelf.value,
  );
  download("havenlab-backup.json", JSON.stringify({ formatVersion: STORED_VERSION, ...whole }));
}
