import type { JSX } from "preact";
import { campaignHistory } from "./campaign/plan.ts";
import { VIEWS, type View, view } from "./state/address.ts";
import { editionHistory } from "./state/edition.ts";
import { encounterHistory, tableHistory } from "./state/edits.ts";
import { monsterHistory } from "./state/monsters.ts";
import { shelfHistory } from "./state/shelf.ts";
import { switchTheme, theme } from "./state/theme.ts";

const HISTORIES = {
  encounter: encounterHistory,
  table: tableHistory,
  campaign: campaignHistory,
  monsters: monsterHistory,
  rules: editionHistory,
  saved: shelfHistory,
} satisfies Record<View, object>;

function StepButton({ verb, label, onClick }: { verb: string; label: string | undefined; onClick(): void }): JSX.Element {
  const text = label === undefined ? verb : `${verb}: ${label}`;
  return (
    <button type="button" class="quiet" title={label && text} aria-disabled={label === undefined} onClick={onClick}>
      <span>{text}</span>
    </button>
  );
}

export function Header(): JSX.Element {
  const history = HISTORIES[view.value];
  return (
    <header class="top">
      <h1>havenlab</h1>
      <nav aria-label="Views">
        {Object.entries(VIEWS).map(([name, label]) => (
          <a key={name} href={`#${name}`} aria-current={view.value === name ? "page" : undefined}>
            {/* A phone has room for one word of each. */}
            {label.includes(" ") && <span class="lead-in">{label.replace(/\S+$/, "")}</span>}
            <span>{label.split(" ").at(-1)}</span>
          </a>
        ))}
      </nav>
      <div class="steps">
        <StepButton verb="Undo" label={history.done.value.at(-1)?.label} onClick={() => history.undo()} />
        <StepButton verb="Redo" label={history.undone.value.at(-1)?.label} onClick={() => history.redo()} />
      </div>
      <button type="button" class="quiet" onClick={switchTheme}>
        {theme.value === "dark" ? "Light" : "Dark"}
        <span class="unseen"> theme</span>
      </button>
    </header>
  );
}
