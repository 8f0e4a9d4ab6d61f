import { createRequire } from "node:module";
import { Resvg, type ResvgRenderOptions } from "@resvg/resvg-js";
import { warn } from "./output.ts";

type Fonts = NonNullable<ResvgRenderOptions["font"]>;

const FAMILY = "DejaVu Sans";
/** Unicode keeps this one unassigned, so it shows how a missing glyph is drawn. */
const NO_LETTER = "\u{10FFFF}";
const MOST_NAMED = 10;
const LIGATURES: Readonly<Record<string, string>> = { ff: "ﬀ", fi: "ﬁ", fl: "ﬂ", ffi: "ﬃ", ffl: "ﬄ" };

/** The letters that come out as a box, or as nothing, which is how resvg draws a colour emoji. */
function undrawable(letters: readonly string[], font: Fonts): string[] {
  const texts = [NO_LETTER, ...letters].map((letter, index) => `<text id="n${index}">${letter}</text>`);
  const drawn = new Resvg(`<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1">${texts.join("")}</svg>`, { font }).toString();
  const outlines = new Map([...drawn.matchAll(/ id="n(\d+)".*? d="([^"]*)"/gs)].map(([, index, outline]) => [Number(index), outline]));
  return letters.filter((_, index) => [undefined, outlines.get(0)].includes(outlines.get(index + 1)));
}

/** resvg mixes two fonts in a line only if they give it the same number of glyphs, so what our font would join is joined beforehand. */
function oneGlyphEach(svg: string): string {
  return svg.replace(/>[^<]+/g, (line) => line.normalize().replace(/ff?[il]|ff/g, (letters) => LIGATURES[letters]));
}

/** With a font of our own, so that the bytes are the same everywhere. The machine's fonts are loaded only for letters that it lacks. */
export function toPng(svg: string): Uint8Array {
  const require = createRequire(import.meta.url);
  const fontFiles = ["DejaVuSans", "DejaVuSans-Bold"].map((name) => require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  const ours = { fontFiles, loadSystemFonts: false, defaultFontFamily: FAMILY, sansSerifFamily: FAMILY };
  const lacking = undrawable([...new Set(svg.match(/[^\p{ASCII}\p{White_Space}\p{Default_Ignorable_Code_Point}]/gu))], ours);
  const font = { ...ours, loadSystemFonts: lacking.length > 0 };
  const lost = lacking.length > 0 ? undrawable(lacking, font) : [];
  if (lost.length > 0) {
    const named = `${lost.slice(0, MOST_NAMED).join(" ")}${lost.length > MOST_NAMED ? " …" : ""}`;
    warn([`The PNG has boxes or gaps for ${named}, which no font on this machine can draw. Install one, or write .svg or .html.`]);
  }
  return new Resvg(font.loadSystemFonts ? oneGlyphEach(svg) : svg, { font, fitTo: { mode: "zoom", value: 2 } }).render().asPng();
}
