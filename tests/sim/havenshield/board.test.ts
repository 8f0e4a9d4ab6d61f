import { expect, test } from "vitest";
import { replayFight } from "../../../analysis/replay.ts";
import { havenshield } from "../../../sim/havenshield/system.ts";
import { subject } from "../../support/study.ts";

test.each([{ foes: "troll, 3 skeletons, spider troll" }, { encounters: [{ foes: "4 orcs", rest: "short" }, { foes: "2 ogres" }] }])(
  "the board agrees with each line of the story: %j",
  (against) => {
    const { loaded } = subject({ party: "warrior:4, druid:4, mage:4", ...against });
    let checked = 0;
    for (let fight = 0; fight < 5; fight++) {
      const replay = replayFight(loaded, fight);
      for (const [index, line] of replay.sections.flatMap(({ lines }) => lines).entries()) {
        const [, name, left] = /^ *(.+?) (?:(?:would take|takes) \d.*, and has (\d+) left|is dead)\.$/.exec(line) ?? [];
        if (name === undefined) continue;
        const piece = havenshield.board(replay, index + 1).find((each) => each.name === name);
        expect(piece, line).toMatchObject(left === undefined ? { out: "dead", health: 0 } : { health: Number(left) });
        checked++;
      }
    }
    expect(checked).toBeGreaterThan(50);
  },
);
