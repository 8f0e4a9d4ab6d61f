import type { Status, Verdict } from "../../analysis/check/bounds.ts";
import type { CheckResult } from "../../analysis/check/check.ts";
import { whiskers } from "../charts/plots.ts";
import type { Chart } from "../charts/specs.ts";
import { PALETTE, QUIET_BAR } from "../charts/theme.ts";
import { printable } from "../document.ts";
import { html } from "../html/markup.ts";
import { type Content, columnsOf, section, wideChart } from "./content.ts";

const HEADINGS: Readonly<Record<Status, string>> = { fail: "Failed", "too-close": "Too close to call", waived: "Waived", pass: "Passed" };
const COLORS = { Failed: PALETTE[1], "Too close to call": PALETTE[4], Waived: QUIET_BAR, Passed: PALETTE[0] };
const MOST_CHARTED = 80;

/** As compilers write it, so that editors and CI logs link to the line. */
export function lineOf({ place, subject, message }: Verdict): string {
  return `${place === "" ? "" : `${place}: `}${subject}: ${message}`;
}

function titleOf({ subject, metric, kind }: Verdict): string {
  return kind === "nothing" ? subject : `${subject}: ${metric}${kind === "drift" ? " (drift)" : ""}`;
}

/** Each against its nearer bound, in units of its own uncertainty, since rates, rounds and ratings share no other scale. */
function marginChart(checks: readonly Verdict[]): Chart | false {
  const points = checks.flatMap((check, index) => {
    const { estimate, min = -Infinity, max = Infinity } = check;
    if (estimate === undefined) return [];
    const { value, low, high } = estimate;
    const [room, less, more] =
      value - min < max - value ? [value - min, value - low, high - value] : [max - value, high - value, value - low];
    const scale = Math.max(less, more) || 1;
    const margin = { value: room / scale, low: (room - less) / scale, high: (room + more) / scale };
    return [{ at: `${index + 1}. ${titleOf(check)}`, series: HEADINGS[check.status], ...margin }];
  });
  const tightest = points.sort((a, b) => a.value - b.value).slice(0, MOST_CHARTED);
  const about = "How far inside its nearer bound each is, in half-widths of its own range. Left of the line is outside.";
  const view = whiskers(tightest, { label: "Room to the bound", unit: "number", difference: true }, COLORS);
  return points.length > 0 && wideChart("margins", "Margins", about, view);
}

export function checkContent({ checks, added, removed, moved }: CheckResult): Content {
  const byStatus = Object.entries(HEADINGS).map(([status, heading]) => {
    const lines = checks.filter((check) => check.status === status).map(lineOf);
    return lines.length > 0 && section(heading, { type: "lines", lines });
  });
  const items = Object.entries({ Added: added, Removed: removed, Moved: moved }).flatMap(([term, ids]) =>
    ids.length === 0 ? [] : [{ term, text: ids.join(", ") }],
  );
  return {
    kind: "gate",
    rangeNote: "",
    sections: [...byStatus, items.length > 0 && section("Against the baseline", { type: "terms", items })],
    charts: [marginChart(checks)],
    rows: checks.map(({ estimate = null, ...check }) => ({ ...check, ...columnsOf({ estimate }) })),
  };
}

/** Readers want a `time`. It is always 0, so that equal runs give equal bytes. */
export function toJunit({ checks, strict }: CheckResult): string {
  const fails = ({ status }: Verdict): boolean => status === "fail" || (strict && status === "too-close");
  const skips = (check: Verdict): boolean => !fails(check) && check.status !== "pass";
  const cases = checks.map((check) => {
    const [, file = "", line] = /^(.*?)(?::(?: row )?(\d+))?$/s.exec(printable(check.place)) ?? [];
    const [message, whole] = [check.message, lineOf(check)].map((text) => printable(text).toWellFormed());
    const outcome = fails(check)
      ? html`<failure message="${message}">${whole}</failure>`
      : skips(check)
        ? html`<skipped message="${message}"/>`
        : html`<system-out>${message}</system-out>`;
    return html`    <testcase classname="${file || "havenlab"}" name="${printable(titleOf(check))}" file="${file}"${line === undefined ? "" : html` line="${line}"`} time="0">${outcome}</testcase>\n`;
  });
  const counts = html`tests="${checks.length}" failures="${checks.filter(fails).length}" errors="0" skipped="${checks.filter(skips).length}" time="0"`;
  return html`<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${counts}>\n  <testsuite name="havenlab check" ${counts}>\n${cases}  </testsuite>\n</testsuites>\n`
    .text;
}
