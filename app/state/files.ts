// Opening the command's own files, and backups.

import { MissingFiles, type Opened, openBundle } from "../../scenario/bundle.ts";
import { withInputs } from "../../scenario/load.ts";
import { checkSize, decodeSource, parseSource, type Source } from "../../scenario/source.ts";
import { attempt, InputError, placed } from "../../sim/errors.ts";
import type { ScenarioFile } from "../../sim/havenshield/file.ts";
import { listed } from "../../sim/names.ts";
import { given, isRecord } from "../../sim/schema.ts";
import { withoutStaleNames } from "../model/cast.ts";
import { renamingNote } from "../model/homebrew.ts";
import { PARTY_KEYS, partyOf, withParty } from "../model/joining.ts";
import { keyOf, nameOf } from "../model/references.ts";
import { restored } from "../model/restore.ts";
import { type Draft, type Named, type Shelf, withAdded, withMonsters } from "../model/shelf.ts";
import { stem, withStandIns } from "../model/stand-ins.ts";
import { backupOf, isBackup } from "../model/stored.ts";
import { hasBuilder, isSame, patched, type Work, workOf } from "../model/work.ts";
import { show } from "./address.ts";
import { file, work } from "./desk.ts";
import { edition, isTheBook, type Rules, readRules, setEdition, sourceOf } from "./edition.ts";
import { openWork } from "./edits.ts";
import { askFor, withWaiting } from "./missing-files.ts";
import { draftOf, keepMonsterDraft } from "./monsters.ts";
import { notify, trying } from "./notices.ts";
import { askToPersist } from "./persistence.ts";
import { shelfStore } from "./shelf.ts";

export const FILE_TYPES = ".yaml,.yml,.json,.csv,.tsv,.txt";

/** A party with its allies or homebrew, as Export writes it: a scenario that has no foes. */
function isWholeParty(source: Source): boolean {
  const data = attempt(() => parseSource(source).data);
  const keys = Object.keys(isRecord(data) ? data : {}).filter((key) => key !== "formatVersion");
  return keys.length > 1 && keys.includes("party") && keys.every((key) => PARTY_KEYS.some((known) => known === key));
}

function openParty(source: Source): Opened {
  return withInputs({ base: source }, (system, valid) => {
    system.studies.arena?.open(valid);
    return { name: source.name, kind: "party", data: system.concise(valid) };
  });
}

/** Rules that the user has written since are not replaced unasked. */
function restoreRules(rules: Rules): void {
  const run = (): void => void setEdition("restore the backup's rules", rules);
  if (isTheBook.peek()) run();
  else if (!isSame(rules, edition.peek()))
    notify({ text: "The backup has other rules than the Rules screen.", lasting: true, action: { label: "Use the backup's", run } });
}

/** What opening some files would change. Nothing is changed until all of them are read. */
class Intake {
  shelf: Shelf = shelfStore.latest();
  work: Work | undefined;
  rules: Rules | undefined;
  readonly monsterDrafts: Named<Draft>[] = [];
  /** What to say once the shelf is stored, and once the work is open. */
  readonly told = { shelf: [] as string[], work: [] as string[], standIns: [] as string[] };

  private shelve({ shelf, renamed }: { shelf: Shelf; renamed: string[] }, text: string): void {
    this.shelf = shelf;
    this.told.shelf.push(text, ...renamingNote(renamed));
  }

  restore({ name, text }: Source): void {
    let data: unknown;
    try {
      data = JSON.parse(text);
    } catch {
      throw new InputError(`${name}: the backup is damaged or cut short`);
    }
    const backup = placed(name, () => backupOf(data));
    if (backup.edition !== undefined) this.rules = placed(name, () => readRules(sourceOf(backup.edition ?? {})));
    const added = restored(this.shelf, backup);
    this.monsterDrafts.push(...(backup.desk?.monsterDrafts ?? []));
    if (isSame(added.shelf, this.shelf)) this.told.shelf.push("Everything in the backup is in Saved already.");
    else this.shelve(added, "Added the backup to Saved. Any encounter, pin or fight that was open is under Encounters.");
  }

  /** Gives the files that are missing, if nothing saved can take their place. */
  read(sources: readonly Source[]): Opened[] | MissingFiles {
    try {
      return openBundle(sources, file.value);
    } catch (error) {
      if (!(error instanceof MissingFiles)) throw error;
      const mended = withStandIns(error, sources, this.shelf, file.value);
      if (mended === undefined) return error;
      this.told.standIns.push(mended.told);
      return mended.opened;
    }
  }

  private takeParty(name: string, scenario: ScenarioFile): void {
    const party = partyOf(scenario);
    this.shelf = { ...this.shelf, parties: withAdded(this.shelf.parties, { name: stem(name), item: party }) };
    this.told.shelf.push(`${name}: the party is in Saved.`);
    if (this.work !== undefined) return;
    if (!hasBuilder(file.value)) this.work = { scenario: party };
    // A file of characters alone says nothing of allies, so the encounter's stay.
    else {
      const isBare = Object.keys(party).length === 1;
      const joined = isBare ? withoutStaleNames(patched(file.value, { ...party, start: undefined })) : withParty(file.value, party);
      this.work = workOf({ ...work.value, scenario: joined.scenario });
      this.told.work.push(...joined.told);
    }
  }

  take({ name, kind, data, seed, fights }: Opened, keepScenario: boolean): void {
    const scenario = data as ScenarioFile;
    if (kind === "monsters") {
      const { bestiary = [] } = scenario;
      const count = bestiary.length === 1 ? "its monster is" : `its ${bestiary.length} monsters are`;
      this.shelve(withMonsters(this.shelf, bestiary), `${name}: ${count} now under Monsters.`);
      const partly = bestiary.filter(({ abilities = [], crit = [] }) =>
        [...abilities, ...crit].some((each) => typeof each !== "string" && each.status === "not-simulated"),
      );
      if (partly.length > 0) this.told.shelf.push(`Parts of ${listed(partly.map(nameOf))} are not simulated, and the editor lists them.`);
    } else if (kind === "party") this.takeParty(name, scenario);
    else {
      this.work = kind === "rules" ? { ...(this.work ?? work.value), scenario } : workOf({ scenario, ...given({ seed, fights }) });
      const kept = { name: scenario.name ?? stem(name), item: this.work };
      if (keepScenario && kind === "scenario") this.shelf = { ...this.shelf, encounters: withAdded(this.shelf.encounters, kept) };
      this.told.work.push(kind === "rules" ? `${name}: its rules are applied.` : `Opened ${name}.`);
    }
  }

  /** Makes the changes, and says which were made. */
  finish(otherwiseShow: "monsters" | "saved"): void {
    const shelves = this.shelf !== shelfStore.latest();
    const stored = !shelves || shelfStore.change(this.shelf);
    for (const { name, item } of this.monsterDrafts) {
      const monster = this.shelf.monsters.find((each) => keyOf(each) === name);
      if (monster !== undefined && draftOf(monster) === undefined) keepMonsterDraft(monster, item);
    }
    const ofShelf = stored ? this.told.shelf : ["What you opened is in this tab only, so keep the files."];
    if (shelves && stored) void askToPersist();
    if (ofShelf.length > 0) notify({ text: ofShelf.join(" "), fault: !stored });
    if (this.rules !== undefined) restoreRules(this.rules);
    const onDone = (): void => {
      show("encounter");
      const { work: ofWork, standIns } = this.told;
      notify({ text: [...ofWork, ...standIns, ...ofShelf].join(" "), fault: !stored, lasting: standIns.length > 0 });
    };
    if (this.work === undefined) show(otherwiseShow);
    else openWork(this.work, { onDone });
  }
}

function chooseMissing(): void {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true, accept: FILE_TYPES });
  input.addEventListener("change", () => void openFiles([...(input.files ?? [])], true));
  input.click();
}

export function openFiles(chosen: readonly File[], wasAsked = false): Promise<void> {
  const files = withWaiting(chosen, wasAsked);
  return trying("nothing was opened", async () => {
    for (const { name, size } of files) checkSize(name, size);
    const sources = await Promise.all(files.map(async (each) => decodeSource(each.name, await each.arrayBuffer())));
    const intake = new Intake();
    const backups = sources.filter(({ text }) => isBackup(text));
    const parties = sources.filter((source) => !backups.includes(source) && isWholeParty(source));
    const others = sources.filter((source) => !backups.includes(source) && !parties.includes(source));
    for (const source of backups) intake.restore(source);
    const bundle = intake.read(others);
    if (bundle instanceof MissingFiles) return askFor(bundle, files, chooseMissing);
    const opened = [...bundle, ...parties.map(openParty)];
    const several = opened.filter(({ kind }) => kind === "scenario").length > 1;
    for (const each of opened) intake.take(each, several);
    intake.finish(opened.length > 0 ? "monsters" : "saved");
  });
}
