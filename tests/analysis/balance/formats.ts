import { expect } from "vitest";
import { reportOf } from "../../../library/studies.ts";
import { standaloneSpec } from "../../../reports/charts/specs.ts";
import { toSvg } from "../../../reports/charts/svg.ts";
import { toCsv } from "../../../reports/csv.ts";
import { toMarkdown } from "../../../reports/markdown.ts";
import { reportBlocks } from "../../../reports/studies/report.ts";

/** `name` is a user's text, which must come out escaped. */
export async function expectWhole(result, name) {
  const json = JSON.stringify(result, (_, value) => (Number.isFinite(value) || typeof value !== "number" ? value : "NaN"));
  const report = reportOf(JSON.parse(json));
  const [markdown, svg] = [toMarkdown(reportBlocks(report, "page")), await toSvg(standaloneSpec(report, report.charts))];
  for (const text of [json, markdown, toCsv(report.rows), svg]) expect(text).not.toMatch(/NaN|undefined|Infinity|\[object/);
  if (name !== undefined) expect(markdown + svg).not.toContain(name);
}
