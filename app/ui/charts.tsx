// The reports' own charts. Each takes tens of milliseconds, so only those in view are drawn, and one at a time.
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../reports/charts/marks.ts";
import { type Chart, fluidSpec } from "../../reports/charts/specs.ts";
import { darkened } from "../../reports/charts/theme.ts";
import { trying } from "../state/notices.ts";
import { theme } from "../state/theme.ts";

/** Lets input and the workers' replies in between two charts. */
const PAUSE_MS = 30;
/** A scroll bar that comes or goes is not worth drawing again for. */
const SLACK_PX = 20;
let queue = Promise.resolve();

function Drawing({ view, paused, fileName }: { view: View; paused: boolean; fileName?: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const drawn = useRef<{ view: View; theme: string; width: number; finalize(): void } | undefined>(undefined);
  const [seen, setSeen] = useState(false);
  const [width, setWidth] = useState(0);
  const look = theme.value;

  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setSeen(entries[entries.length - 1].isIntersecting), { rootMargin: "150px" });
    observer.observe(holder.current as Element);
    // A chart is laid out for its width, which changes when a phone is turned.
    const measurer = new ResizeObserver(([{ target }]) => target.clientWidth > 0 && setWidth(target.clientWidth));
    measurer.observe(holder.current as Element);
    return () => {
      observer.disconnect();
      measurer.disconnect();
      drawn.current?.finalize();
    };
  }, []);

  const upToDate = drawn.current?.view === view && drawn.current.theme === look && Math.abs(drawn.current.width - width) <= SLACK_PX;
  // Known at once, where an effect would learn of an edit only after the next paint.
  const wanted = useRef(false);
  wanted.current = seen && !paused;
  const [, redrawn] = useState<unknown>(undefined);
  useEffect(() => {
    if (!seen || paused || upToDate) return undefined;
    let current = true;
    const paint = async (): Promise<void> => {
      const { draw } = await import("../../reports/html/draw.ts");
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      if (!current || !wanted.current || holder.current === null) return;
      drawn.current?.finalize();
      const spec = fluidSpec(view);
      const { finalize } = await draw(
        holder.current.firstElementChild as HTMLElement,
        look === "dark" ? darkened(spec) : spec,
        fileName,
        look,
      );
      drawn.current = { view, theme: look, width, finalize };
      redrawn(drawn.current);
    };
    queue = queue.then(() => trying("a chart cannot be drawn", paint));
    return () => {
      current = false;
    };
  }, [view, look, width, seen, paused, upToDate, fileName]);

  return (
    <div ref={holder} class="view" aria-busy={!upToDate} style={{ minHeight: `${Number(view.height) + 50}px` }}>
      <div />
    </div>
  );
}

/** While `paused`, what is drawn stays, faded. */
export function Charts({ charts, paused = false }: { charts: readonly Chart[]; paused?: boolean }): JSX.Element {
  return (
    <div class={paused ? "charts stale" : "charts"}>
      {charts.map(({ id, title, about, views, wide }) => (
        <figure key={id} class={wide ? "card wide" : "card"}>
          <figcaption>
            <h3>{title}</h3>
            <p class="note">{about}</p>
          </figcaption>
          {views.map((view, index) => (
            <Drawing key={index} view={view} paused={paused} fileName={index === 0 ? id : undefined} />
          ))}
        </figure>
      ))}
    </div>
  );
}
