import { toYaml } from "../../reports/yaml.ts";
import { kebab } from "../../sim/names.ts";
import { titleOf, type Work } from "../model/work.ts";

/** Long enough for any browser to have begun reading it. */
const KEPT_MS = 60_000;

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

export function fileName(title: string, extension: string): string {
  return `${kebab(title).slice(0, 60).replace(/-$/, "") || "havenlab"}.${extension}`;
}

export function exportYaml(title: string, data: object): void {
  download(fileName(title, "yaml"), toYaml({ formatVersion: 1, ...data }));
}

export function exportWork(work: Work, title = titleOf(work)): void {
  exportYaml(title, work.scenario);
}
