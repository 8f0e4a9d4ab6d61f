import { readFileSync } from "node:fs";
import { Subject } from "../../scenario/subject.ts";
import { createWorkerApi } from "../../workers/api.ts";

const api = createWorkerApi();

/** Plays on this thread, and keeps each job that it is given. */
export function recorder() {
  const runs = [];
  return {
    runs,
    run(job, from, to, options = {}) {
      runs.push({ job, from, to });
      options.onFights?.(to - from);
      return api.play(JSON.stringify(job), from, to);
    },
  };
}

export const runner = { run: (job, from, to) => api.play(JSON.stringify(job), from, to) };
export const subject = (data = {}, set = []) => new Subject({ base: { data }, set });
export const changed = (base, ...set) => ({ name: set.join(", "), subject: base.with(set) });
export const referenceCase = (name) => JSON.parse(readFileSync(`tests/cases/${name}.json`, "utf8"));
export const covers = ({ low, high }, truth) => low <= truth && truth <= high;
export const width = ({ low, high }) => high - low;

/** A party with no choices to weigh, which makes ratings quick. */
export const PLAIN_PARTY = { party: [{ class: "warrior", count: 2, descriptor: "none", items: [] }], gear: "starting" };
