import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { labOn, openLabOn } from "../../library/lab.ts";
import { keyOf } from "../../sim/dice/seed.ts";
import { nodePlatform } from "../../workers/node.ts";
import { Pool } from "../../workers/pool.ts";
import { built, workspace } from "../support/command.ts";

import { subject } from "../support/study.ts";

const SCENARIO = { party: "2 warrior:3, rogue:3, mage:3", foes: "6 goblins, ogre" };
const WORKER = built("node.worker.cjs");
const folder = workspace();

/** Real threads, which the test can count and kill. */
function watched(script = WORKER) {
  const real = nodePlatform(pathToFileURL(script));
  const threads = [];
  const spawn = (onDeath) => {
    const thread = real.spawn(onDeath);
    threads.push(thread);
    return thread;
  };
  return { threads, cores: 2, spawn };
}

const play = async (platform, options) => JSON.stringify(await labOn(() => platform).fight(SCENARIO, { fights: 3000, ...options }));

test.each([{ fights: 1001 }, { fights: undefined, precision: 0.002 }])("any number of workers gives the same bytes: %o", async (size) => {
  const here = await play({ ...watched(), cores: 1 }, size);
  for (const workers of [1, 2, 5]) {
    const platform = watched();
    expect(await play(platform, { ...size, workers })).toBe(here);
    expect(platform.threads).toHaveLength(workers);
  }
});

test("more workers than fights still play each fight once", async () => {
  expect(await play(watched(), { fights: 2, workers: 3 })).toBe(await play(watched(), { fights: 2 }));
});

test("many runs at once share the workers, and one that fails leaves the others whole", async () => {
  const platform = watched();
  const pool = new Pool(platform, 2);
  const job = (seed) => ({ scenario: subject(SCENARIO).loaded.scenario, key: keyOf(seed) });
  const jobs = [job("a"), { scenario: { system: "chess" }, key: keyOf("a") }, job("b"), job("a")];
  const [first, failed, other, again] = await Promise.allSettled(jobs.map((each) => pool.run(each, 0, 400)));
  pool.close();
  expect([failed.status, other.value.fights, platform.threads.length]).toEqual(["rejected", 400, 2]);
  expect(again.value).toEqual(first.value);
  expect(other.value.sums).not.toEqual(first.value.sums);
});

test("a small run starts no worker", async () => {
  const platform = watched();
  await play(platform, { fights: 20 });
  expect(platform.threads).toHaveLength(0);
});

test("a long run moves to every core, and stops when it is aborted", async () => {
  const platform = watched();
  const controller = new AbortController();
  const onProgress = () => platform.threads.length > 0 && controller.abort(new Error("enough"));
  await expect(play(platform, { fights: 50_000_000, onProgress, signal: controller.signal })).rejects.toThrow("enough");
  expect(platform.threads).toHaveLength(2);
});

describe("once a call is cancelled or has failed", () => {
  /** Waits out the batches that were still on a worker, which are ahead of these in its queue. */
  const drain = (lab) => lab.fight(SCENARIO, { fights: 2000 });

  test.each([
    ["fight", (lab, options) => lab.fight(SCENARIO, options)],
    ["sweep", (lab, options) => lab.sweep(SCENARIO, { vary: ["rules.escalationDamage=1..4"], ...options })],
  ])("%s reports no more progress", async (_, call) => {
    const lab = openLabOn(watched(), { workers: 2 });
    await drain(lab);
    const controller = new AbortController();
    const endings = [
      () => controller.abort(new Error("enough")),
      () => {
        throw new Error("enough");
      },
    ];
    for (const [index, end] of endings.entries()) {
      let [reports, late, settled] = [0, 0, false];
      const onProgress = () => (settled ? late++ : ++reports === 3 && end());
      const signal = index === 0 ? controller.signal : undefined;
      await expect(call(lab, { fights: 3000, signal, onProgress })).rejects.toThrow("enough");
      settled = true;
      await drain(lab);
      expect([reports, late]).toEqual([3, 0]);
    }
    lab.close();
  });
});

describe("when a worker dies", () => {
  test("its batch is played again, and counted once", async () => {
    const platform = watched();
    const seen = [];
    const onProgress = (played) => {
      if (seen.push(played) === 3) for (const thread of platform.threads) thread.terminate();
    };
    expect(await play(platform, { workers: 2, onProgress })).toBe(await play(watched(), {}));
    expect(platform.threads).toHaveLength(4);
    expect(seen.at(-1)).toBe(3000);
  });

  const onMessage = (code) => `require("node:worker_threads").parentPort.on("message", () => { ${code} });`;

  test.each([
    ["exits with 0", onMessage("process.exit(0)"), "it exited with code 0"],
    ["throws", onMessage("throw new Error('broken')"), "broken"],
    ["never listens", "", "it exited with code 0"],
    ["cannot load", "require('./absent.cjs')", "Cannot find module"],
  ])("the run fails if every new one %s", async (name, source, why) => {
    const platform = watched(folder.write(`${name}.cjs`, source));
    await expect(play(platform, { workers: 1 })).rejects.toThrow(`a worker died 3 times on fights 0 to 3: ${why}`);
  });
});

test("an error inside a worker reaches the caller, and is not tried again", async () => {
  const platform = watched();
  const pool = new Pool(platform, 1);
  await expect(pool.run({ scenario: { system: "chess" }, key: keyOf("a") }, 0, 10)).rejects.toThrow("no engine for 'chess'");
  pool.close();
  expect(platform.threads).toHaveLength(1);
});

test("a worker stuck in a cancelled batch is replaced, so the next run need not wait for it", async () => {
  const stuck = folder.write("stuck.cjs", "for (;;);");
  const platforms = [watched(stuck), watched()];
  const pool = new Pool({ cores: 1, spawn: (onDeath) => platforms.shift().spawn(onDeath) }, 1);
  const [job, controller] = [{ scenario: subject(SCENARIO).loaded.scenario, key: keyOf("a") }, new AbortController()];
  const first = pool.run(job, 0, 10, { signal: controller.signal });
  controller.abort(new Error("a newer edit"));
  const [cancelled, next] = await Promise.allSettled([first, pool.run(job, 0, 10)]);
  pool.close();
  expect([cancelled.reason.message, next.value.fights]).toEqual(["a newer edit", 10]);
});

test("an open lab keeps its workers from one call to the next", async () => {
  const platform = watched();
  const lab = openLabOn(platform, { workers: 1 });
  for (const seed of [1, 2]) await lab.fight(SCENARIO, { fights: 5, seed });
  lab.close();
  expect(platform.threads).toHaveLength(1);
  await expect(lab.fight(SCENARIO, { fights: 5 })).rejects.toThrow("closed");
});
