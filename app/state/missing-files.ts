// A browser cannot follow a scenario to the files that it names, and its file picker sees one folder at a time. So we ask for them.
import { baseName, type MissingFiles } from "../../scenario/bundle.ts";
import { listed } from "../../sim/names.ts";
import { dismiss, type Notice, notices, notify } from "./notices.ts";

let waiting: { files: readonly File[]; names: readonly string[]; notice: Notice } | undefined;

export function askFor({ source, names }: MissingFiles, files: readonly File[], choose: () => void): void {
  const notice = {
    text: `${source.name} also needs ${listed(names)}.`,
    lasting: true,
    action: { label: names.length === 1 ? "Choose it" : "Choose them", run: choose },
  };
  if (waiting !== undefined) dismiss(waiting.notice);
  waiting = { files, names: names.map(baseName), notice };
  notify(notice);
}

/** These files, after any that were waiting for one of them. */
export function withWaiting(files: readonly File[], wasAsked: boolean): readonly File[] {
  if (waiting === undefined) return files;
  const { files: earlier, names, notice } = waiting;
  const chosen = files.map(({ name }) => baseName(name));
  // Once the request is dismissed, a file that is opened by other means stands alone.
  if (!wasAsked && !(notices.peek().includes(notice) && chosen.some((name) => names.includes(name)))) return files;
  dismiss(notice);
  waiting = undefined;
  return [...earlier.filter(({ name }) => !chosen.includes(baseName(name))), ...files];
}
