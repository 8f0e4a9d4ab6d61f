import { expect, test } from "vitest";
import { needsDist } from "../support/build.mjs";

test.each([
  ["sim/dice/dice", false],
  ["sim/birthright/battle/rules", false],
  ["cli/fight", true],
  ["app/undo", true],
  ["notebooks/notebooks", true],
  ["workers/pool", true],
  ["stored/opens", true],
])("tests/%s.test.ts has dist built first: %s", (name, built) => expect(needsDist([`tests/${name}.test.ts`])).toBe(built));
