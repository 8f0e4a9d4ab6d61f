import type { SingleBar } from "cli-progress";
import { countText } from "../analysis/figures.ts";
import { forecaster } from "./forecast.ts";

/** A run shorter than this shows no bar. */
const QUIET_MS = 300;

let bar: SingleBar | undefined;

type OnProgress = (played: number, expected: number, trials: string) => void;

/**
 * Says on stderr if the run will be long, and draws a bar if that is a terminal. `shorten` says how to make it shorter.
 * The pace of the first `warmUpMs` is not gone by.
 */
export async function showProgress(shorten: string, warmUpMs = 0): Promise<OnProgress> {
  const draw = process.stderr.isTTY ? await progressBar() : undefined;
  const forecastAt = forecaster();
  const start = performance.now();
  return (played, expected, trials) => {
    const elapsedMs = performance.now() - start;
    const forecast = elapsedMs < warmUpMs ? undefined : forecastAt(elapsedMs, played, expected);
    if (forecast !== undefined) {
      stopProgress();
      const { minutes, fightsInAMinute } = forecast;
      const time = minutes < 120 ? `${minutes} minutes` : `${countText(Math.round(minutes / 60))} hours`;
      const pace = countText(Number(fightsInAMinute.toPrecision(2)));
      process.stderr.write(
        `This will take about ${time}: ${countText(expected)} ${trials}, at ${pace} a minute. For a rougher answer sooner, stop it with Ctrl-C and ${shorten}.\n`,
      );
    }
    draw?.(played, expected, trials);
  };
}

async function progressBar(): Promise<OnProgress> {
  const { default: progress } = await import("cli-progress");
  const start = performance.now();
  return (played, expected, trials) => {
    if (performance.now() - start < QUIET_MS) return;
    if (bar === undefined) {
      const options = {
        format: "{bar} {percentage}%  {value} of {total} {trials}, {eta_formatted} left",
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
      bar.start(expected, played, { trials });
    }
    bar.setTotal(expected);
    bar.update(played, { trials });
  };
}

export function stopProgress(): void {
  bar?.stop();
  bar = undefined;
}
