// Whether charts can be read on a phone.
import { readFileSync } from "node:fs";
import { chartsMarkup, shell } from "../../reports/html/shell.ts";
import { built } from "./command.ts";

export function pageOfCharts(charts) {
  const caption = { name: "Charts", verdict: "", warnings: [], run: "", credit: "" };
  return shell("test", caption, { main: chartsMarkup(charts) }, readFileSync(built("viewer.js"), "utf8"));
}

/** Runs in the page. */
function faultsOfCharts() {
  const meet = (a, b, slack) => a.left < b.right - slack && b.left < a.right - slack && a.top < b.bottom - 3 && b.top < a.bottom - 3;
  return [...document.querySelectorAll("svg.marks")].flatMap((svg) => {
    const [frame, card] = [svg, svg.closest("figure")].map((element) => element.getBoundingClientRect());
    const boxes = (selector) =>
      [...svg.querySelectorAll(`${selector}:not([opacity='0'])`)]
        .filter((element) => element.tagName !== "text" || element.textContent !== "")
        .map((element) => ({ ...element.getBoundingClientRect().toJSON(), text: element.textContent }));
    const [left, right] = [Math.max(frame.left, card.left) - 1, Math.min(frame.right, card.right) + 1];
    const labels = boxes(":is(.role-axis-label, .role-axis-title, .role-legend-label) text:not([transform*=rotate])");
    const zeros = boxes(".mark-rule line[stroke-dasharray]").filter(({ width }) => width < 3);
    const faults = {
      "leaves the frame": boxes("text").filter(
        (box) => box.left < left || box.right > right || box.top < frame.top - 2 || box.bottom > frame.bottom + 2,
      ),
      "is cut short": boxes(":is(.role-axis, .role-legend) text").filter(({ text }) => text.endsWith("…")),
      "runs into another": labels.filter((box) => labels.some((other) => other !== box && meet(box, other, 1))),
      "is crossed by the line at zero": boxes(".role-mark text").filter(
        (box) => /^−/.test(box.text) && zeros.some((line) => meet(box, line, 0)),
      ),
    };
    const title = svg.closest("figure").querySelector("h3").textContent;
    return Object.entries(faults).flatMap(([fault, texts]) => texts.map(({ text }) => `${title}: "${text}" ${fault}`));
  });
}

export async function faultsOnAPhone(browser, name) {
  const { page, complaints } = await browser.visit(name, 390);
  await page.waitForFunction(() => [...document.querySelectorAll(".view")].every((view) => view.querySelector("svg.marks .role-mark")));
  const faults = await page.evaluate(faultsOfCharts);
  await page.context().close();
  return [...faults, ...complaints];
}
