import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { toYaml } from "../../reports/yaml.ts";
import type { Draft } from "../model/shelf.ts";
import { isSame } from "../model/work.ts";
import { reasonOf } from "../state/notices.ts";
import { Fault } from "./blocks.tsx";

export const NOT_APPLIED = "has text that is not applied";

interface EditorProps<Data> {
  label: string;
  data: Data;
  draft: Draft | undefined;
  onDraft(draft: Draft | undefined): void;
  onDiscard(): void;
  /** If it throws, the reason is shown and the text is kept as a draft. */
  read(text: string): Data;
  /** Why a sound text should wait for Apply, if it should. */
  waits?(next: Data): string | undefined;
  /** `overwrites` is true if the data has changes that the text lacks. It calls `done` once the text is applied. */
  onApply(next: Data, overwrites: boolean, done: () => void): void;
}

/** Text is applied as it is typed. What cannot be applied is a draft, until the user applies or discards it. */
export function YamlEditor<Data extends object>(props: EditorProps<Data>): JSX.Element {
  const { label, data, draft, onDraft, onDiscard, read, waits, onApply } = props;
  // Text that is applied stays as it was typed, until the data is changed from elsewhere.
  const [typed, setTyped] = useState<{ text: string; data: Data }>();
  const overwrites = draft !== undefined && !isSame(draft.base, data);
  const judge = (text: string): { next?: Data; reason?: string } => {
    try {
      const next = read(text);
      return { next, reason: overwrites ? "it was begun before other changes, which it would take the place of." : waits?.(next) };
    } catch (error) {
      return { reason: reasonOf(error).replace(/^text:(\d+)/, "line $1") };
    }
  };
  const apply = (text: string, next: Data): boolean => {
    let applied = false;
    onApply(next, overwrites, () => {
      applied = true;
      onDraft(undefined);
      setTyped({ text, data: next });
    });
    return applied;
  };
  const take = (text: string): void => {
    const { next, reason } = judge(text);
    if (next === undefined || reason !== undefined || !apply(text, next)) onDraft({ text, base: draft?.base ?? data });
  };
  const { next, reason = "press Apply." } = useMemo(() => (draft === undefined ? {} : judge(draft.text)), [draft, data]);
  return (
    <>
      <textarea
        aria-label={label}
        aria-invalid={draft !== undefined && next === undefined}
        rows={16}
        spellcheck={false}
        autocapitalize="off"
        value={draft?.text ?? (typed && isSame(typed.data, data) ? typed.text : toYaml(data))}
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
      {draft && (
        <div class="row">
          <Fault text={`Not applied: ${reason}`} />
          {next && (
            <button type="button" class="main" onClick={() => apply(draft.text, next)}>
              Apply
            </button>
          )}
          <button type="button" onClick={onDiscard}>
            Discard the text
          </button>
        </div>
      )}
    </>
  );
}
