import { expect, test } from "vitest";
import { resolve } from "../../../support/battle.ts";

const ogre = (more) => ({ foes: ["goblin", { monster: "ogre", ...more }] });
const rooms = (...each) => ({ foes: undefined, encounters: each.map((more) => ({ foes: "goblin", ...more })) });
const trap = (more) => ({ hazards: [{ name: "Trap", target: "enemies", do: { damage: 1 }, ...more }] });

test.each([
  [ogre({ count: "100d6" }), /count: '100d6' comes to 100 to 600; its most must be from 1 to 250/],
  [ogre({ count: "1d6+level" }), /count: .*is not an amount/],
  [ogre({ count: "some" }), /count: must be a whole number from 1 to 250, not "some"; dice/],
  [{ foes: "40d6 goblins, 2d6 orcs" }, /could have 252 combatants, past the limit of 250/],
  [{ party: "1d4 warriors" }, /party.*must be a whole number/],
  [ogre({ arrives: "soon" }), /arrives: must be a round, or a cue/],
  [ogre({ arrives: 101 }), /arrives: is after round 100/],
  [ogre({ arrives: { falls: "gobbo" } }), /falls: nobody else is named 'gobbo'/],
  [ogre({ arrives: { after: 2 } }), /after: counts from a cue/],
  [{ ...ogre({ arrives: { escalation: 1 } }), rules: { escalation: "off" } }, /cannot reach/],
  [{ ...ogre({ arrives: 4 }), objective: { survive: 3 } }, /is after round 3, where the objective ends the fight/],
  [{ ...ogre({ arrives: { falls: "Goblin" } }), objective: { slay: "Goblin" } }, /never comes.*slay Ogre instead/],
  [
    {
      foes: [
        { monster: "orc", arrives: { falls: "Ogre" } },
        { monster: "ogre", arrives: { falls: "Orc" } },
      ],
    },
    /neither ever comes/,
  ],
  [{ ...ogre({ count: "1d4" }), start: { round: 2 } }, /give the number in place of 1d4/],
  [{ ...ogre({ arrives: 4 }), start: { round: 2, health: { Ogre: 3 } } }, /Ogre has not come yet/],
  [{ ...ogre({ count: "1d4-1" }), objective: { slay: "Ogres" } }, /whom the dice may leave out/],
  [{ objective: {} }, /objective: is empty/],
  [{ objective: { slay: "Warrior" } }, /slay: no foe is named 'Warrior'/],
  [{ objective: { protect: "Goblin" } }, /protect: no character or ally is named 'Goblin'/],
  [{ objective: { survive: 5, within: 4 } }, /survive: is after the deadline/],
  [{ objective: { survive: 4, within: 5 } }, /within: changes nothing/],
  [{ objective: { survive: 2 }, start: { round: 3 } }, /already past/],
  [{ ...rooms({}, {}), objective: { survive: 2 } }, /goes in an encounter's own 'objective'/],
  [trap({ on: "hit" }), /cannot happen on 'hit'/],
  [trap({ target: "self" }), /aimed at itself/],
  [trap({ target: undefined }), /does not say whom/],
  [trap({ do: { become: "ogre" } }), /only a creature/],
  [trap({ notise: 9 }), /unknown key 'notise'.*notice/],
  [{ foes: [], ...trap({ on: "escalation" }) }, /nothing escalates here/],
  [{ hazards: Array(21).fill("pit") }, /at most 20/],
  [rooms({ table: "T", chance: 0.7 }, { table: "T", chance: 0.6 }), /add up to 130%/],
  [rooms({ table: "T", chance: 1 }, { table: "T" }), /never gives this encounter/],
  [rooms({ table: "T" }, {}, { table: "T" }), /has only this encounter/],
  [rooms({ route: "North" }, {}), /only route of its fork/],
  [rooms({ route: "A" }, { route: "B" }, {}, { route: "A" }, { route: "C" }), /a route of an earlier fork/],
  [{ ...rooms({ route: "A" }, { route: "B" }), take: "A, B" }, /routes of one fork/],
  [{ take: "A" }, /no encounter has a 'route'/],
  [rooms({}, { during: "rest" }), /no rest to interrupt/],
  [rooms({ rest: "nap" }, {}), /rest: 'nap' is not a choice/],
  [rooms({ rest: "short below 0" }, {}), /never taken/],
  [rooms({ rules: { startingHealth: "maximum" } }), /holds for the whole day/],
  [{ ...rooms({}), allies: [{ monster: "wolf", arrives: 2 }] }, /move it to that encounter's own 'allies'/],
  [{ ...rooms({ chance: 0.5 }), start: { round: 2 } }, /can have no 'chance'/],
  [{ turnBack: 0.5 }, /is for a day/],
])("%j is refused", (data, message) => {
  expect(() => resolve({ party: "warrior", foes: "goblin", ...data })).toThrow(message);
});
