// Pasted text as plain lines, without what a PDF, a web page or Markdown adds to it.

import { abilitiesOf } from "../../vocabulary/walk.ts";
import { BOOK } from "../book/index.ts";

export interface Line {
  /** From 1, as an editor counts. */
  number: number;
  text: string;
}

const LIGATURE = /ff[il]?|f[il]/;
/** What a PDF leaves where its font had a ligature, if it leaves anything. */
const LOST = "(?:[!\\uFFFD\\uE000-\\uF8FF] *| ?)";

const LONGEST_BROKEN = 500;

function plain(text: string): string {
  return (
    text
      // Not the whole text, in which a footnote's ² would become a digit of its number.
      .replace(/[\uFB00-\uFB06\uFF01-\uFF5E]/g, (odd) => odd.normalize("NFKC"))
      .replace(/[\u00AD\u200B-\u200D\uFEFF]|\*\*|__|^```\w*/g, "")
      .replace(/[\s|]+/g, " ")
      .trim()
      .replace(/^(#+|>|[-*•](?= \D)) ?|^[-=:_ ]{3,}$/, "")
      .trim()
  );
}

/** What stands between two lines that are one, or undefined if they are not. */
function jointOf(text: string, next: string): string | undefined {
  if (/\([^)]*$/.test(text) && /^[^(]*\)|^\p{Ll}[^(]{0,30}$/u.test(next)) return " ";
  if (/(^| )(no\.|(no\.?|number) of|hit|mag|magic)$/i.test(text) && /^(of|attacks?|dice|def(en[sc]e)?)\b/i.test(next)) return " ";
  return /\p{L}-$/u.test(text) && /^\p{Ll}/u.test(next) ? "" : undefined;
}

/** A line that broke inside brackets, a label or a word is whole again. */
export function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  for (const [index, written] of text.split(/\r\n|[\r\n\u2028\u2029]/).entries()) {
    const [last, next] = [lines.at(-1), plain(written)];
    if (next === "") continue;
    const joint = last !== undefined && last.text.length < LONGEST_BROKEN ? jointOf(last.text, next) : undefined;
    if (last === undefined || joint === undefined) lines.push({ number: index + 1, text: next });
    else last.text = `${joint === "" ? last.text.slice(0, -1) : last.text}${joint}${next}`;
  }
  return lines;
}

let mendings: [lost: RegExp, word: string][] | undefined;

/** Puts back the ff, fi or fl of words that a cell can hold: `! y 18` is `fly 18`. */
export function withLigatures(cell: string): string {
  mendings ??= [
    ...new Set(
      ["fly flight float fists", ...BOOK.flatMap((monster) => [...monster.attacks, ...abilitiesOf(monster).map(({ name }) => name)])]
        .flatMap((name) => name.toLowerCase().split(/\W+/))
        .filter((word) => LIGATURE.test(word)),
    ),
  ].map((word) => {
    const pattern = word.search(LIGATURE) === 0 ? word.replace(LIGATURE, `(?! )${LOST}`) : word.replace(LIGATURE, LOST);
    return [new RegExp(`(?<![\\w!])${pattern}(?!\\w)`, "gi"), word];
  });
  return mendings.reduce((text, [lost, word]) => text.replace(lost, word), cell);
}
