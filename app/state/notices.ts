import { signal } from "@preact/signals";
import { InputError } from "../../sim/errors.ts";
import { capitalised } from "../../sim/names.ts";
import { faultInWords, sentence } from "../model/faults.ts";

const SHOWN_MS = 6000;

export interface Notice {
  text: string;
  /** A fault stays until it is dismissed. */
  fault?: boolean;
  /** It is no fault, but must be read, so it stays too. */
  lasting?: boolean;
  action?: { label: string; run(): void };
}

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(notice: Notice): void {
  // Those that offer an action stay, since it may be the only way back.
  notices.value = [...notices.peek().filter(({ action }) => action !== undefined), notice];
  if (!notice.fault && !notice.lasting) setTimeout(() => dismiss(notice), notice.action === undefined ? SHOWN_MS : 2 * SHOWN_MS);
}

/** Says what a change did besides what was asked, if it did anything. */
export function tell(sentences: readonly string[]): void {
  if (sentences.length > 0) notify({ text: sentences.join(" "), lasting: true });
}

export function reasonOf(error: unknown): string {
  // A fault in a file or in typed text keeps its line and its key.
  if (error instanceof InputError)
    return error.place !== "" && error.place === error.path.join(".") ? faultInWords(error) : sentence(error.message);
  return `Something went wrong inside havenlab: ${sentence(error instanceof Error ? error.message : String(error))}`;
}

function report(failure: string, error: unknown): void {
  notify({ text: `${capitalised(failure)}: ${reasonOf(error)}`, fault: true });
}

/** Runs what the user asked for, and returns whether it worked. If it fails, says what did not happen and why. */
export function tried(failure: string, work: () => unknown): boolean {
  try {
    work();
    return true;
  } catch (error) {
    report(failure, error);
    return false;
  }
}

/** As `tried`, for work that must be waited for. */
export function trying(failure: string, work: () => Promise<void>): Promise<void> {
  return work().catch((error: unknown) => report(failure, error));
}
