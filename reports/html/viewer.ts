// Runs inside a report, and draws each view from the spec on its element.
import { draw } from "./draw.ts";

for (const holder of document.querySelectorAll<HTMLElement>("[data-spec]")) {
  const first = holder.previousElementSibling?.tagName === "FIGCAPTION";
  void draw(holder, JSON.parse(holder.dataset.spec ?? ""), first ? holder.parentElement?.id : undefined);
}
