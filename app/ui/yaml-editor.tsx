import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { toYaml } from "../../reports/yaml.ts";
import { reasonOf } from "../state/notices.ts";
import { Fault } from "./blocks.tsx";

interface EditorProps {
  label: string;
  data: object;
  /** Returns what `data` will then be. If it throws, the reason is shown and the text stays. */
  onText(text: string): object;
}

/** Keeps the text as it was typed, until the data is changed from elsewhere. */
export function YamlEditor({ label, data, onText }: EditorProps): JSX.Element {
  const [draft, setDraft] = useState<{ text: string; data: object; fault?: string }>();
  const own = draft?.data === data ? draft : undefined;
  const take = (text: string): void => {
    try {
      setDraft({ text, data: onText(text) });
    } catch (error) {
      setDraft({ text, data, fault: `Not applied: ${reasonOf(error).replace(/^text:(\d+)/, "line $1")}` });
    }
  };
  return (
    <>
      <textarea
        aria-label={label}
        aria-invalid={own?.fault !== undefined}
        rows={16}
        spellcheck={false}
        autocapitalize="off"
        value={own?.text ?? toYaml(data)}
        onInput={({ currentTarget }) => take(currentTarget.value)}
      />
      <Fault text={own?.fault} />
    </>
  );
}
