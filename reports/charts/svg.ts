import stringWidth from "string-width";
import type { TopLevelSpec } from "vega-lite";

/** Without a canvas Vega takes a letter for 0.8 em, which leaves wide margins and cuts labels early. */
const EM_PER_LETTER = 0.6;

export async function toSvg(spec: TopLevelSpec): Promise<string> {
  // Loaded only now: they take longer to import than a default run takes to play.
  const [vega, { compile }] = await Promise.all([import("vega"), import("vega-lite")]);
  const { textMetrics } = vega as unknown as { textMetrics: { width: (item: { fontSize?: number }, text: unknown) => number } };
  if (typeof document === "undefined")
    textMetrics.width = ({ fontSize = 11 }, text) => EM_PER_LETTER * fontSize * stringWidth(String(text));
  return new vega.View(vega.parse(compile(spec).spec), { renderer: "none" }).toSVG();
}
