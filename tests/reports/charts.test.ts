import * as vega from "vega";
import { compile } from "vega-lite";
import { expect, test } from "vitest";
import { present } from "../../analysis/presentation.ts";
import { captionOf, chartsOf, standaloneSpec } from "../../reports/charts/specs.ts";
import { toSvg } from "../../reports/charts/svg.ts";
import { AWKWARD } from "../support/awkward-names.ts";
import { simulate } from "../support/run.ts";

const HARD = { party: "2 warrior:5, rogue:5, mage:5", foes: "basilisk, 2 trolls" };
const drawn = async (data, fights) => {
  const presentation = present(await simulate(data, { fights }));
  const charts = chartsOf(presentation);
  return { result: presentation.result, charts, spec: standaloneSpec(captionOf(presentation), charts) };
};

test.each([
  ["a hard fight", HARD, 200],
  ["one fight, whose means have no bounds", HARD, 1],
  ["a walkover", { party: "4 warrior:10", foes: "goblin" }, 50],
  ["a massacre", { party: "mage", foes: "3 dragons" }, 50],
  ["awkward names", AWKWARD, 50],
])("every chart of %s compiles without a warning, and draws", async (_, data, fights) => {
  const { charts, spec } = await drawn(data, fights);
  const said = [];
  compile(spec, { logger: vega.logger(vega.Warn, undefined, (...message) => said.push(message)) });
  expect(said).toEqual([]);
  const svg = await toSvg(spec);
  for (const { title } of charts) expect(svg).toContain(`>${title}<`);
  expect(svg).not.toMatch(/NaN|undefined|Infinity/);
});

test("the outcome bars are the result's figures, and add up to all fights", async () => {
  const { result, charts } = await drawn(HARD, 200);
  const { values } = charts.find(({ id }) => id === "outcomes").views[0].data;
  expect(values.find(({ at }) => at === "Wipe")).toMatchObject(result.metrics.loss);
  expect(values.reduce((sum, { value }) => sum + value, 0)).toBeCloseTo(1, 12);
});

test("a chart of what never happened is left out", async () => {
  const ids = async (data) => (await drawn(data, 50)).charts.map(({ id }) => id);
  expect(await ids(HARD)).toContain("killers");
  expect(await ids({ party: "4 warrior:10", foes: "goblin" })).not.toContain("killers");
});

test("names stay text in SVG", async () => {
  const svg = await toSvg((await drawn(AWKWARD, 50)).spec);
  for (const text of ["&lt;script&gt;", "=1+1", "a|b", "[31mRed", "constructor"]) expect(svg).toContain(`>${text}</text>`);
  expect(svg).not.toMatch(/<script|\p{Cc}/u);
});
