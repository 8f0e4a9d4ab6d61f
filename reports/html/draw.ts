import embed, { type Result } from "vega-embed";
import type { TopLevelSpec } from "vega-lite";
import { fittedTo } from "../charts/narrow.ts";

/** With a `fileName`, the chart has a menu that saves it. */
export function draw(holder: HTMLElement, spec: TopLevelSpec, fileName?: string, theme: "light" | "dark" = "light"): Promise<Result> {
  // With `ast`, Vega interprets its expressions, which the page's policy would not let it compile.
  return embed(holder, fittedTo(holder.clientWidth, spec), {
    ast: true,
    renderer: "svg",
    actions: fileName !== undefined && { export: true, source: false, compiled: false, editor: false, fullscreen: false },
    downloadFileName: fileName,
    scaleFactor: 2,
    tooltip: { theme },
  });
}
