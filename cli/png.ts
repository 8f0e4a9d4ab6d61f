import { createRequire } from "node:module";
import { Resvg } from "@resvg/resvg-js";

const FAMILY = "DejaVu Sans";

/** With a font of our own: on a machine without fonts, resvg drops all text and says nothing. */
export function toPng(svg: string): Uint8Array {
  const require = createRequire(import.meta.url);
  const fontFiles = ["DejaVuSans", "DejaVuSans-Bold"].map((name) => require.resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`));
  const font = { fontFiles, loadSystemFonts: false, defaultFontFamily: FAMILY, sansSerifFamily: FAMILY };
  return new Resvg(svg, { font, fitTo: { mode: "zoom", value: 2 } }).render().asPng();
}
