// One value, kept between visits and shared by the tabs at this address.
import { batch, type Signal, signal } from "@preact/signals";
import { STORED_VERSION } from "../model/stored.ts";
import { isSame } from "../model/work.ts";
import { download } from "./download.ts";
import { notify } from "./notices.ts";

/** A tab that was asleep hears nothing of what the others stored meanwhile. */
const MAY_HAVE_CHANGED = ["storage", "pageshow", "focus", "visibilitychange"];

export class Store<Value extends object> {
  readonly current: Signal<Value>;
  /** `current` has changes that the browser would not store. */
  readonly unstored = signal(false);
  /** Called before another tab's changes take the place of unstored ones. */
  onOvertaken: (() => void) | undefined;
  private readonly key: string;
  private readonly what: string;
  private readonly read: (data: unknown) => Value;
  /** What was stored when this tab last read or wrote it. */
  private text: string | null = null;
  /** What is stored cannot be read, so nothing may be written over it. */
  private locked = false;

  constructor(key: string, what: string, read: (data: unknown) => Value, fallback: Value) {
    this.key = key;
    this.what = what;
    this.read = read;
    this.current = signal(fallback);
    this.latest();
    for (const event of MAY_HAVE_CHANGED) addEventListener(event, () => this.latest());
  }

  /** The value, with whatever another tab has stored. */
  latest(): Value {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.key);
      if (text !== null && text !== this.text) this.take(this.read(JSON.parse(text)));
    } catch (error) {
      if (text !== null) this.lock(text, error instanceof SyntaxError ? "it is damaged" : (error as Error).message);
    }
    this.text = text;
    return this.current.peek();
  }

  /** Keeps the parts that are unchanged, so that another tab's edit to one does not rerun the rest. */
  private take(value: Value): void {
    if (this.unstored.peek()) this.onOvertaken?.();
    const old = new Map(Object.entries(this.current.peek()));
    const parts = Object.entries(value).map(([key, part]) => [key, isSame(part, old.get(key)) ? old.get(key) : part]);
    this.locked = false;
    this.hold(Object.fromEntries(parts), true);
  }

  private hold(value: Value, stored: boolean): boolean {
    batch(() => {
      this.current.value = value;
      this.unstored.value = !stored;
    });
    return stored;
  }

  private lock(text: string, reason: string): void {
    this.locked = true;
    const run = (): void => {
      download(`${this.key}.json`, text);
      this.locked = false;
      this.change({});
    };
    notify({
      text: `${this.what} cannot be read: ${reason}. It is left as it is, and changes are not kept until you start afresh.`,
      fault: true,
      action: { label: "Download it and start afresh", run },
    });
  }

  private write(value: Value): boolean {
    if (this.locked) return false;
    const text = JSON.stringify({ formatVersion: STORED_VERSION, ...value });
    try {
      localStorage.setItem(this.key, text);
    } catch {
      return false;
    }
    this.text = text;
    return true;
  }

  /** Why a write fails. */
  get obstacle(): string {
    return this.locked ? "what this browser has stored cannot be read" : "this browser's storage is full or turned off";
  }

  /** Makes the change in this tab, and says whether it is stored too. */
  change(changes: Partial<Value>): boolean {
    const value = { ...this.latest(), ...changes };
    return this.hold(value, this.write(value));
  }

  /** Makes the change only if it can be stored, and says whether it was. */
  commit(changes: Partial<Value>): boolean {
    const value = { ...this.latest(), ...changes };
    return this.write(value) && this.hold(value, true);
  }
}
