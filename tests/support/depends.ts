// Shows that a test depends on what its title names: with that taken out of the book, the test must fail.
import { TestRunner } from "vitest";
import { BOOK } from "../../sim/havenshield/bestiary/book/index.ts";
import { BOOK_POWERS } from "../../sim/havenshield/powers/book/index.ts";
import { abilitiesOf } from "../../sim/havenshield/vocabulary/walk.ts";
import { edition } from "./battle.ts";

/** The engine plays these by name, so there is no data to take out. */
const BUILT_IN = ["Health Surge", "Pinpoint Attack", "Magic Use", "Blood Magic", "Magic Blast"];
const INERT = { rules: [], actions: [], armor: undefined, shield: undefined, luck: undefined, holdsSpell: undefined };

export const ofAbilities = BOOK.flatMap((monster) =>
  abilitiesOf(monster)
    .filter(({ rules, status }) => rules.length > 0 && status !== "not-simulated")
    .map((ability) => ({ source: monster, title: `${ability.name}: `, parts: [ability], emptied: { rules: [] } })),
);
export const ofPowers = BOOK_POWERS.filter(({ name, status }) => status !== "non-combat" && !BUILT_IN.includes(name)).flatMap((power) => {
  const backfiring = power.actions.filter(({ backfire }) => backfire !== undefined);
  const whole = { source: power, title: "", parts: [power], emptied: INERT };
  return [
    whole,
    ...(backfiring.length > 0 ? [{ ...whole, title: "critical failure", parts: backfiring, emptied: { backfire: undefined } }] : []),
  ];
});

const testsIn = (task) => (task.type === "test" ? [task] : task.tasks.flatMap(testsIn));

async function failsWithout({ source, title, parts, emptied }, tests) {
  const before = parts.map((part) => Object.getOwnPropertyDescriptors(part));
  for (const part of parts) Object.assign(part, emptied);
  edition.name = `without ${source.name}: ${title}`;
  try {
    for (const test of tests) await TestRunner.getTestFn(test)();
    return false;
  } catch {
    return true;
  } finally {
    edition.name = undefined;
    for (const [index, part] of parts.entries()) {
      for (const key of Object.keys(emptied)) if (!(key in before[index])) delete part[key];
      Object.defineProperties(part, before[index]);
    }
  }
}

/** Of the abilities and powers that have a block in this file, those that no test under their title depends on. */
export async function unproven(file) {
  const names = [];
  for (const subject of file.name.includes("/bestiary/") ? ofAbilities : ofPowers) {
    const inBlock = file.tasks.filter(({ name }) => name.startsWith(`${subject.source.name}, p. `)).flatMap(testsIn);
    // A run that picks tests by name cannot be judged, nor can a test that fails anyway. The linter refuses `test.skip`.
    if (inBlock.length === 0 || inBlock.some(({ mode, result }) => mode === "skip" || result?.state === "fail")) continue;
    const tests = inBlock.filter(({ name, mode }) => mode === "run" && name.startsWith(subject.title));
    if (!(await failsWithout(subject, tests))) names.push(`${subject.source.name}: ${subject.title}`);
  }
  return names;
}
