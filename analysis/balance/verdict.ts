// A balance report in a few sentences.
import { listed } from "../../sim/names.ts";
import type { BalanceResult, BalanceRow } from "./result.ts";
import { ratioText, strengthText } from "./words.ts";

const MOST_NAMED = 4;

type Report = Omit<BalanceResult, "verdict">;

export function someNames(rows: readonly Pick<BalanceRow, "name">[], most = MOST_NAMED): string {
  const named = rows.slice(0, most).map(({ name }) => name);
  return listed(rows.length > most ? [...named, `${rows.length - most} more`] : named);
}

function changesIn({ against, tables, summaries, pace }: Report): string {
  const rows = Object.values(tables).flat();
  const changes = [...rows, ...pace.rows, pace.strength ?? {}].map((row: Pick<BalanceRow, "change">) => row.change);
  if (changes.every((change) => change?.low === 0 && change.high === 0))
    return `Against ${against}, nothing changes: every figure is the same.`;
  const judged = (wanted: BalanceRow["verdict"]): BalanceRow[] => rows.filter(({ verdict }) => verdict === wanted);
  const [better, worse, added] = [
    judged("better"),
    judged("worse"),
    rows.filter(({ change, rating }) => change === null && rating !== null),
  ];
  const evenness = Object.entries(summaries).flatMap(([id, { verdict, spread, spreadBefore }]) =>
    spread && spreadBefore && (verdict === "better" || verdict === "worse")
      ? [
          `The ${id} are ${verdict === "better" ? "more" : "less"} even: their widest spread goes from ${ratioText(spreadBefore).text} to ${ratioText(spread).text} times.`,
        ]
      : [],
  );
  const ways = [better.length > 0 && `better for ${someNames(better)}`, worse.length > 0 && `worse for ${someNames(worse)}`].filter(
    Boolean,
  );
  const judgement = ways.length === 0 ? "no row's balance is clearly better or worse" : `the balance is ${ways.join(", and ")}`;
  const untold = judged("cannot-be-told").length;
  const unsure =
    untold === 0
      ? ""
      : ` For ${untold === rows.length ? "every row" : `${untold} of the ${rows.length} rows`}, it would take more --fights to tell.`;
  const newcomers = (["strong", "weak", undefined] as const).map((side) => {
    const those = added.filter(({ outOfLine }) => outOfLine === side);
    return those.length > 0 && `Newly rated, and ${side === undefined ? "not clearly out of line" : `too ${side}`}: ${someNames(those)}.`;
  });
  const ofFights = (["up", "down"] as const).map((way) => {
    const labels = pace.rows.flatMap(({ moved, label, id }) => (moved === way && !id.endsWith("Spread") ? [`“${label}”`] : []));
    return labels.length > 0 && `In the same fights, ${listed(labels)} ${labels.length === 1 ? "goes" : "go"} ${way}.`;
  });
  return [
    ...newcomers,
    rows.length > 0 && `Against ${against}, ${judgement}.${unsure}`,
    ...(["up", "down"] as const).map((way) => {
      const moved = rows.filter((row) => row.moved === way);
      return moved.length > 0 && `${way === "up" ? "Stronger" : "Weaker"} than before: ${someNames(moved)}.`;
    }),
    ...evenness,
    pace.strength && strengthText(pace.strength),
    ...ofFights,
  ]
    .filter(Boolean)
    .join(" ");
}

export function verdictOf(report: Report): string {
  if (report.against !== undefined) return changesIn(report);
  const { findings, tables, options } = report;
  const rows = Object.values(tables).flat();
  if (rows.length === 0) return options?.verdict ?? "This report has only the length and the swing of fights.";
  const out = rows.filter(({ outOfLine }) => outOfLine !== undefined).length;
  const count =
    out === 0
      ? `None of the ${rows.length} rows is clearly out of line.`
      : `In all, ${out} of ${rows.length} rows ${out === 1 ? "is" : "are"} out of line.`;
  return [findings[0]?.text, count].filter(Boolean).join(" ");
}
