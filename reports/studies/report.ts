// Any study's result as a report.
import { backgroundOf, type Presentation, studyWordsOf } from "../../analysis/presentation.ts";
import type { StudyResult } from "../../analysis/study.ts";
import type { Caption, Chart } from "../charts/specs.ts";
import type { Block } from "../document.ts";
import type { Content, Section } from "./content.ts";

export interface Report extends Pick<Content, "kind" | "rows" | "isDocument">, Caption, Pick<Presentation, "assumptions"> {
  sections: Section[];
  charts: Chart[];
  notes: string[];
}

export function reportWith<Result extends Omit<StudyResult<string>, "seed">>(
  contentOf: (result: Result) => Content,
  result: Result,
): Report {
  const { name, verdict, warnings, notes } = result;
  const {
    kind,
    sections,
    charts,
    rows,
    isDocument,
    rangeNote = ` Ranges are 95% intervals of the estimate, not the spread between ${studyWordsOf(result).many}.`,
  } = contentOf(result);
  const run = "seed" in result ? `Seed ${result.seed}.${rangeNote}` : "";
  const shown = { sections: sections.filter((each) => each !== false), charts: charts.filter((each) => each !== false) };
  return { kind, ...shown, rows, isDocument, ...backgroundOf(result), name, verdict, warnings, notes, run };
}

/** A terminal gets its warnings on stderr; a page of Markdown must carry them. */
export function reportBlocks(
  { name, isDocument, verdict, warnings, sections, notes, run, credit }: Report,
  medium: "terminal" | "page",
): Block[] {
  const page = medium === "page";
  const warned: Section[] =
    page && warnings.length > 0 ? [{ heading: "Warnings", blocks: [{ type: "list", lines: warnings } as Block] }] : [];
  return [
    ...(isDocument ? [{ type: "heading", text: name, level: 1 } as const] : []),
    { type: isDocument ? "text" : "lead", text: verdict },
    ...[...sections, ...warned].flatMap(({ heading, blocks, sidebar = [] }): Block[] => [
      ...(heading === undefined ? [] : [{ type: "heading", text: heading, level: isDocument ? 2 : undefined } as const]),
      ...blocks,
      ...sidebar,
    ]),
    { type: "note", text: [...notes, run, page ? credit : ""].filter((text) => text !== "").join(" ") },
  ];
}
