// Each measurement is a process of its own, as a user's run would be, so warm-up counts against it.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

// Node reads these at every start, and nothing here opens a secure connection.
delete process.env.NODE_EXTRA_CA_CERTS;

export const here = (name) => fileURLToPath(new URL(name, import.meta.url));

export async function node(script, ...words) {
  return (await promisify(execFile)(process.execPath, [here(script), ...words])).stdout;
}

export async function floor() {
  return JSON.parse(await node("floor.mjs"));
}

/** `brief` tallies only the metrics, as a study does. `dist` is the folder of the build to measure. */
export async function engine(scenario, fights, { workers = 1, brief = false, dist = here("../../dist") } = {}) {
  return JSON.parse(await node("engine.mjs", JSON.stringify({ scenario, fights, workers, brief, dist })));
}

export async function wallSeconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

/** The median of each measure. They take turns, so that a slow spell of the machine falls on all. */
export async function inTurns(rounds, ...measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++) for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  return samples.map((values) => values.sort((a, b) => a - b)[rounds >> 1]);
}
