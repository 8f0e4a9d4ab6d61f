// What holds for the whole app, and stays on every screen until it is dealt with.
import type { JSX } from "preact";
import { AT_RISK, InstallButton } from "./saved/safety.tsx";
import { exportBackup, notStored } from "./state/backup.ts";
import { adviceIsDue, dismissAdvice } from "./state/persistence.ts";
import { update } from "./state/updates.ts";

export function Banners(): JSX.Element {
  const backUp = (): void => {
    exportBackup();
    dismissAdvice();
  };
  return (
    <>
      {notStored.value !== undefined && (
        <aside class="strip urgent" aria-label="Not stored">
          <p role="status">Your latest changes are in this tab only, since {notStored.value}.</p>
          <button type="button" onClick={exportBackup}>
            Download a backup
          </button>
        </aside>
      )}
      {update.value !== undefined && (
        <aside class="strip" aria-label="Update">
          <p role="status">Another version is ready. Every tab of the app reloads to change over, and what is stored is kept.</p>
          <button type="button" onClick={update.value}>
            Update and reload
          </button>
          <button
            type="button"
            class="quiet"
            onClick={() => {
              update.value = undefined;
            }}
          >
            Later
          </button>
        </aside>
      )}
      {adviceIsDue.value && notStored.value === undefined && (
        <aside class="strip" aria-label="Keeping your work">
          <p role="status">
            {AT_RISK} <a href="#saved">Install the app</a>, or keep a backup.
          </p>
          <InstallButton />
          <button type="button" onClick={backUp}>
            Back up
          </button>
          <button type="button" class="quiet" onClick={dismissAdvice}>
            Understood
          </button>
        </aside>
      )}
    </>
  );
}
