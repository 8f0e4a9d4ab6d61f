// Undo and Redo for one thing that the user sees.
import { batch, signal } from "@preact/signals";
import { notify, tried } from "./notices.ts";

const MOST_STEPS = 200;
/** Changes this close together in one field are one step. */
const TYPING_MS = 1500;

export interface Step<Part> {
  /** In plain words, as "add Ogre". */
  label: string;
  before: Part;
  after: Part;
}

interface Access<Part> {
  /** Whether the part is as given, here and in what other tabs have stored. */
  holds(part: Part): boolean;
  /** May refuse, by throwing. */
  put(to: Part, from: Part): void;
  /** Whether one step can begin where the other ended. */
  continues?(after: Part, before: Part): boolean;
}

export class History<Part> {
  readonly done = signal<readonly Step<Part>[]>([]);
  readonly undone = signal<readonly Step<Part>[]>([]);
  private typing: { field: Element | null; at: number } | undefined;

  constructor(private readonly access: Access<Part>) {}

  /** Notes a change that has been made. */
  record(step: Step<Part>): void {
    const { activeElement: field } = document;
    const done = this.done.peek();
    const last = done.at(-1);
    const { typing } = this;
    const inOneGo = typing?.field === field && field?.matches("input[type=text], textarea") && performance.now() - typing.at < TYPING_MS;
    const joins = inOneGo && last?.label === step.label && this.access.continues?.(last.after, step.before);
    this.typing = { field, at: performance.now() };
    batch(() => {
      this.done.value = joins ? done.with(-1, { ...step, before: last.before }) : [...done.slice(-MOST_STEPS), step];
      this.undone.value = [];
    });
  }

  undo(step: Step<Part> | undefined = this.done.peek().at(-1)): void {
    if (step !== undefined && this.done.peek().includes(step)) this.move(step, "undone");
  }

  redo(): void {
    const step = this.undone.peek().at(-1);
    if (step !== undefined) this.move(step, "redone");
  }

  private move(step: Step<Part>, way: "undone" | "redone"): void {
    const [source, target] = way === "undone" ? [this.done, this.undone] : [this.undone, this.done];
    const [from, to] = way === "undone" ? [step.after, step.before] : [step.before, step.after];
    const failure = `“${step.label}” cannot be ${way}`;
    this.typing = undefined;
    batch(() => {
      if (!this.access.holds(from)) {
        source.value = [];
        notify({ text: `${failure}: that would erase a later change, such as one from another tab.`, fault: true });
        return;
      }
      source.value = source.peek().filter((other) => other !== step);
      if (tried(failure, () => this.access.put(to, from))) target.value = [...target.peek(), step];
    });
  }

  /** For a change that is not this history's to undo: it is made in every step too. */
  rewrite(change: (part: Part) => Part): void {
    for (const steps of [this.done, this.undone])
      steps.value = steps.peek().map((step) => ({ ...step, before: change(step.before), after: change(step.after) }));
  }
}
