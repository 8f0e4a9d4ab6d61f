import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { roughFigure } from "../../analysis/figures.ts";
import { outlookOf } from "../../reports/outlook.ts";
import { run } from "../state/run.ts";
import { inWords } from "../ui/fields.tsx";
import { adventureOf } from "./adventure.tsx";

export function BriefVerdict(): JSX.Element {
  const { value, status } = run.value;
  if (value === undefined) return <p class="brief note">No verdict yet.</p>;
  const [main] = value.metrics;
  if (value.outlook === undefined)
    return (
      <p class={status === "stale" ? "brief stale" : "brief"}>
        {`${main.label}: ${roughFigure(value.result.metrics[main.id], main.unit)} ${main.currency ?? ""}`.trim()}
      </p>
    );
  const { difficulty, metrics, warnings } = value.result;
  return (
    <p class={status === "stale" ? "brief stale" : "brief"}>
      <b data-grade={difficulty}>{inWords(outlookOf(value.result, value.outlook).grade)}</b>
      <span>
        {adventureOf(value.result).objective ? "objective" : "win"} {roughFigure(metrics.win, "rate")}
      </span>
      <span>a disaster {roughFigure(metrics.disaster, "rate")}</span>
      {status === "partial" && <span class="note">so far</span>}
      {warnings.length > 0 && <span class="note">{warnings.length === 1 ? "1 warning" : `${warnings.length} warnings`}</span>}
    </p>
  );
}

/** Stands in for the verdict while its figures are scrolled out of sight. */
export function FloatingVerdict(): JSX.Element | null {
  const [hidden, setHidden] = useState(false);
  useEffect(() => {
    const check = (): void => setHidden((document.getElementById("verdict")?.getBoundingClientRect().top ?? 0) < -160);
    addEventListener("scroll", check, { passive: true });
    return () => removeEventListener("scroll", check);
  }, []);
  return hidden ? (
    <div class="floating">
      <BriefVerdict />
      <button type="button" class="quiet" onClick={() => scrollTo({ top: 0 })}>
        To the top
      </button>
    </div>
  ) : null;
}
