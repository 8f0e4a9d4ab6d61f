// The user's rules: what differs from the book, a control for every lever and ruling, and the file.
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { valueText } from "../../analysis/figures.ts";
import { valueAt } from "../../scenario/paths.ts";
import { checkSize, decodeSource, parseValue } from "../../scenario/source.ts";
import type { Control } from "../../sim/controls.ts";
import { rulingControls } from "../../sim/havenshield/controls.ts";
import { rulesSchema } from "../../sim/havenshield/schema/rulings.ts";
import { fullLabel, type Lever } from "../../sim/levers.ts";
import { squash } from "../../sim/names.ts";
import { Setting } from "../builder/settings.tsx";
import { isSame } from "../model/work.ts";
import { exportYaml } from "../state/download.ts";
import {
  changesIn,
  discardText,
  edition,
  editionStore,
  inForce,
  isTheBook,
  levers,
  readRules,
  setEdition,
  setRule,
} from "../state/edition.ts";
import { tried, trying } from "../state/notices.ts";
import { TextField } from "../ui/fields.tsx";
import { Fold } from "../ui/fold.tsx";
import { NOT_APPLIED, YamlEditor } from "../ui/yaml-editor.tsx";
import { LeverPicker } from "./lever-picker.tsx";

const LONGEST_VALUE = 40;

function shortly(value: unknown): string {
  const text = Array.isArray(value) ? value.map((each) => valueText(each?.name ?? each)).join(", ") : valueText(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text || "none";
}

function LeverField({ lever, label }: { lever: Lever; label: string }): JSX.Element {
  const { path, book, value, input } = lever;
  const about = book === undefined ? lever.about : `${lever.about} Book: ${shortly(book)}.`;
  const change = (next: unknown): void => setRule(fullLabel(lever, levers.peek()), path, isSame(next, book) ? undefined : next);
  if (input.type !== "text" && input.type !== "list")
    return (
      <Setting control={{ key: path, label, about, page: lever.page, input: input as Control["input"] }} value={value} onChange={change} />
    );
  const read = (text: string): unknown => parseValue(input.type === "list" ? `[${text.replace(/^\[|\]$/g, "")}]` : text);
  return (
    <TextField
      label={label}
      help={about}
      whenDone
      maxLength={1000}
      value={value === undefined ? undefined : [value].flat().map(valueText).join(", ")}
      onChange={(text) => tried("that change cannot be made", () => change(text && read(text)))}
    />
  );
}

function Changes(): JSX.Element {
  const rulings = rulingControls();
  const changes = changesIn(edition.value).map(({ path, value }) => {
    const lever = levers.value.find((each) => squash(each.path) === squash(path.join(".")));
    const ruling = path[0] === "rules" ? rulings.find(({ key }) => key === path[1]) : undefined;
    return { path, value, book: lever?.book, label: lever ? fullLabel(lever, levers.value) : (ruling?.label ?? path.join(".")) };
  });
  if (changes.length === 0) return <p>These are the book's rules. Change one below, and see the game before and after.</p>;
  return (
    <ul class="changes" aria-label="Changes from the book">
      {changes.map(({ path, value, book, label }) => (
        <li key={path.join(".")} class="kept">
          <p>
            {label}: <b>{shortly(value)}</b> {book !== undefined && <small>Book: {shortly(book)}</small>}
          </p>
          <button type="button" class="icon" aria-label={`Take back ${label}`} onClick={() => setRule(label, path, undefined)}>
            ×
          </button>
        </li>
      ))}
    </ul>
  );
}

function Rulings(): JSX.Element {
  const book = rulesSchema.parse({});
  return (
    <div class="settings">
      {rulingControls().map((control) => (
        <Setting
          key={control.key}
          control={control}
          value={valueAt(inForce.value.sample.scenario, ["rules", control.key])}
          onChange={(value) =>
            setRule(control.label, ["rules", control.key], isSame(value, valueAt(book, [control.key])) ? undefined : value)
          }
        />
      ))}
    </div>
  );
}

function Files(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const open = (chosen: File): Promise<void> =>
    trying("nothing was opened", async () => {
      checkSize(chosen.name, chosen.size);
      setEdition(`open ${chosen.name}`, readRules(decodeSource(chosen.name, await chosen.arrayBuffer())));
    });
  return (
    <div class="row">
      <button type="button" onClick={() => input.current?.click()}>
        Open a rules file
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept=".yaml,.yml,.json"
        onChange={({ currentTarget }) => {
          const [chosen] = currentTarget.files ?? [];
          // So that choosing the same file again, once it is mended, is a change.
          currentTarget.value = "";
          if (chosen !== undefined) void open(chosen);
        }}
      />
      <button type="button" disabled={isTheBook.value} onClick={() => exportYaml("rules", edition.value)}>
        Export
      </button>
      <button type="button" class="quiet" disabled={isTheBook.value} onClick={() => setEdition("go back to the book", {})}>
        Back to the book
      </button>
    </div>
  );
}

export function RulesEditor(): JSX.Element {
  const { draft } = editionStore.current.value;
  return (
    <section class="card" aria-labelledby="your-rules">
      <h2 id="your-rules">Your rules</h2>
      <Changes />
      <Files />
      <LeverPicker levers={levers.value}>
        {(shown) => (
          <div class="settings levers">
            {shown.map((lever) => (
              <LeverField key={lever.path} lever={lever} label={lever.row ? lever.label : fullLabel(lever, shown)} />
            ))}
          </div>
        )}
      </LeverPicker>
      <Fold title="Rulings" gist="where the book can be read two ways" class="inner">
        {() => <Rulings />}
      </Fold>
      <Fold
        title="As text"
        gist={draft ? NOT_APPLIED : "for new classes, races and spells too"}
        class="inner"
        startsOpen={draft !== undefined}
      >
        {() => (
          <YamlEditor
            label="The rules as YAML"
            data={edition.value}
            draft={draft}
            onDraft={(next) => editionStore.change({ draft: next })}
            onDiscard={discardText}
            read={(text) => (text.trim() === "" ? {} : readRules({ name: "text", text }))}
            onApply={(next, _, done) => setEdition("edit the text", next) && done()}
          />
        )}
      </Fold>
      <button type="button" class="main phone to-the-answer" onClick={() => document.querySelector(".studies")?.scrollIntoView()}>
        See what they do ↓
      </button>
    </section>
  );
}
