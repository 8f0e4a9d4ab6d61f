// The way from the verdict to the replay, past all of the builder's controls.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { trialWords } from "../state/desk.ts";

/** True from the button's press until the replay has taken the focus. */
export const replayIsWanted = signal(false);

export function WatchButton(): JSX.Element {
  return (
    <button
      type="button"
      onClick={() => {
        replayIsWanted.value = true;
      }}
    >
      Watch a {trialWords.value.one}
    </button>
  );
}
