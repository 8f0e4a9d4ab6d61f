// Runs inside a report, and draws each view from the spec on its element.
import embed from "vega-embed";

for (const holder of document.querySelectorAll<HTMLElement>("[data-spec]")) {
  const first = holder.previousElementSibling?.tagName === "FIGCAPTION";
  // With `ast`, Vega interprets its expressions, which the page's policy would not let it compile.
  void embed(holder, JSON.parse(holder.dataset.spec ?? ""), {
    ast: true,
    renderer: "svg",
    actions: first && { export: true, source: false, compiled: false, editor: false },
    downloadFileName: holder.parentElement?.id,
    scaleFactor: 2,
  });
}
