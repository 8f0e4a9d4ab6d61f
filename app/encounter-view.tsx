import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Builder } from "./builder/builder.tsx";
import { Details } from "./result/details.tsx";
import { VerdictCard } from "./result/verdict.tsx";
import { keepRunning } from "./state/run.ts";

export function EncounterView(): JSX.Element {
  useLayoutEffect(keepRunning, []);
  return (
    <main class="encounter">
      <VerdictCard />
      <Builder />
      <Details />
    </main>
  );
}
