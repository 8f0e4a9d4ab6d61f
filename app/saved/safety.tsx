// Whether the browser will keep what is saved, and what to do if it may not.
import type { JSX } from "preact";
import { exportBackup } from "../state/backup.ts";
import { install, installOffer, isInstalled, persisted } from "../state/persistence.ts";

export const AT_RISK = "This browser has not promised to keep your work, and Safari may clear it after a week away.";

export function InstallButton(): JSX.Element | null {
  return installOffer.value === undefined ? null : (
    <button type="button" onClick={install}>
      Install
    </button>
  );
}

export function SafetyCard(): JSX.Element {
  return (
    <section class="card" aria-label="Keeping it safe">
      <h2>Keeping it safe</h2>
      <p>
        {persisted.value
          ? "This browser has promised to keep your work, unless you clear its site data."
          : isInstalled
            ? "The app is installed, but this browser has not promised to keep your work."
            : AT_RISK}{" "}
        A backup holds everything, with what is open, and opens like any file.
      </p>
      {!persisted.value && !isInstalled && (
        <p class="note">
          An installed app keeps its work longer. In Safari choose Share, then Add to Home Screen or Add to Dock; it starts empty there, so
          open a backup in it. In other browsers, look for Install in the menu.
        </p>
      )}
      <div class="row">
        <button type="button" onClick={exportBackup}>
          Back up everything
        </button>
        <InstallButton />
      </div>
    </section>
  );
}
