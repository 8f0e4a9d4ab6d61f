// One measurement of a built library, statistics included. Its argument is the JSON that `engine` in measure.mjs writes.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Worker } from "node:worker_threads";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";

const { scenario, fights, workers, brief, dist } = JSON.parse(process.argv[2]);
const { fight } = await import(pathToFileURL(join(dist, "index.js")));
/** About the tenth of a second that the pool hands out. */
const BATCH = 25_000;

/** The library has no call that plays a single brief job, so this hands one to the built worker as a study would. */
async function playBrief() {
  const job = JSON.stringify({ scenario: (await fight(scenario, { fights: 1 })).scenario, key: [1, 2, 3, 4], brief });
  const worker = new Worker(join(dist, "node.worker.cjs"));
  const { play } = wrap(nodeEndpoint(worker));
  let played = 0;
  while (played < fights) played += (await play(job, played, Math.min(fights, played + BATCH))).fights;
  await worker.terminate();
  return { fights: played, metrics: {} };
}

const [start, began] = [process.cpuUsage(), performance.now()];
const result = await (brief ? playBrief() : fight(scenario, { fights, workers }));
const { user, system } = process.cpuUsage(start);
console.log(
  JSON.stringify({
    fightsPerSecond: result.fights / ((user + system) / 1e6),
    wallSeconds: (performance.now() - began) / 1000,
    megabytes: Math.round(process.resourceUsage().maxRSS / 1024),
    rounds: result.metrics.rounds?.value,
    digest: createHash("sha256")
      .update(JSON.stringify([result.metrics, result.breakdowns]))
      .digest("hex"),
  }),
);
