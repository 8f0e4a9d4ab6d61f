import { signal } from "@preact/signals";
import { InputError } from "../../sim/errors.ts";
import { capitalised } from "../../sim/names.ts";

const SHOWN_MS = 6000;

export interface Notice {
  text: string;
  /** A fault stays until it is dismissed. */
  fault?: boolean;
  action?: { label: string; run(): void };
}

export const notices = signal<readonly Notice[]>([]);

export function dismiss(notice: Notice): void {
  notices.value = notices.value.filter((other) => other !== notice);
}

export function notify(notice: Notice): void {
  // Those that offer an action stay, since it may be the only way back.
  notices.value = [...notices.peek().filter(({ action }) => action !== undefined), notice];
  if (!notice.fault) setTimeout(() => dismiss(notice), notice.action === undefined ? SHOWN_MS : 2 * SHOWN_MS);
}

export function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

export function reasonOf(error: unknown): string {
  if (error instanceof InputError) return sentence(error.message);
  return `Something went wrong inside havenlab: ${sentence(error instanceof Error ? error.message : String(error))}`;
}

/** Runs what the user asked for. If it fails, says what did not happen and why. */
export async function trying(failure: string, work: () => unknown): Promise<void> {
  try {
    await work();
  } catch (error) {
    notify({ text: `${capitalised(failure)}: ${reasonOf(error)}`, fault: true });
  }
}
