// One value, kept between visits.
import { type Signal, signal } from "@preact/signals";
import { STORED_VERSION } from "../model/shelf.ts";
import { isSame } from "../model/work.ts";
import { download } from "./download.ts";
import { notify } from "./notices.ts";

export class Store<Value extends object> {
  readonly current: Signal<Value>;
  private readonly key: string;
  private readonly what: string;
  private readonly read: (data: unknown) => Value;
  /** What is stored cannot be read, so nothing may be written over it. */
  private locked = false;

  constructor(key: string, what: string, read: (data: unknown) => Value, fallback: Value) {
    this.key = key;
    this.what = what;
    this.read = read;
    this.current = signal(fallback);
    this.load();
  }

  private load(): void {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.key);
      if (text !== null) this.current.value = this.share(this.read(JSON.parse(text)));
      this.locked = false;
    } catch (error) {
      if (text !== null) this.lock(text, error instanceof SyntaxError ? "it is damaged" : (error as Error).message);
    }
  }

  /** Keeps the parts that are unchanged, so that another tab's edit to one does not rerun the rest. */
  private share(value: Value): Value {
    const old = new Map(Object.entries(this.current.peek()));
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, isSame(part, old.get(key)) ? old.get(key) : part])) as Value;
  }

  private lock(text: string, reason: string): void {
    this.locked = true;
    const run = (): void => {
      download(`${this.key}.json`, text);
      this.locked = false;
      this.set(this.current.value);
    };
    notify({
      text: `${this.what} cannot be read: ${reason}. It is left as it is, and changes are not kept until you start afresh.`,
      fault: true,
      action: { label: "Download it and start afresh", run },
    });
  }

  /** Takes up what other tabs store, so that a later change here does not undo theirs. */
  followOtherTabs(): void {
    addEventListener("storage", ({ key }) => key === this.key && this.load());
  }

  set(value: Value): void {
    this.current.value = value;
    try {
      if (!this.locked) localStorage.setItem(this.key, JSON.stringify({ formatVersion: STORED_VERSION, ...value }));
    } catch {
      notify({
        text: "This browser's storage is full or turned off, so changes will not be kept. Export what you want to keep.",
        fault: true,
      });
    }
  }
}
