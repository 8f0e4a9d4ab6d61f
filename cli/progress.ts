import type { SingleBar } from "cli-progress";
import { countText } from "../analysis/figures.ts";

/** A run shorter than this shows no bar. */
const QUIET_MS = 300;

let bar: SingleBar | undefined;

/** A progress callback that draws on stderr, if that is a terminal. */
export async function showProgress(): Promise<((played: number, expected: number) => void) | undefined> {
  if (!process.stderr.isTTY) return undefined;
  const { default: progress } = await import("cli-progress");
  const start = performance.now();
  return (played, expected) => {
    if (performance.now() - start < QUIET_MS) return;
    if (bar === undefined) {
      const options = {
        format: "{bar} {percentage}%  {value} of {total} fights, {eta_formatted} left",
        barsize: 24,
        clearOnComplete: true,
        linewrap: true,
        formatValue: (value: number) => countText(value),
        // The library has no estimate at first, and would print a code for that.
        formatTime: (...[seconds, ...rest]: Parameters<typeof progress.Format.TimeFormat>) =>
          Number.isFinite(seconds) ? progress.Format.TimeFormat(seconds, ...rest) : "…",
        gracefulExit: false,
      };
      bar = new progress.SingleBar(options, progress.Presets.shades_classic);
      bar.start(expected, played);
    }
    bar.setTotal(expected);
    bar.update(played);
  };
}

export function stopProgress(): void {
  bar?.stop();
  bar = undefined;
}
