// Whatever a scenario says has the effect that it seems to, or is refused.
import { describe, expect, test } from "vitest";
import { Subject } from "../../../scenario/subject.ts";
import { BOOK } from "../../../sim/havenshield/bestiary/book/index.ts";
import { BOOK_POWERS } from "../../../sim/havenshield/powers/book/index.ts";
import { faultOf } from "../../scenario/support.ts";
import { battle, dummy, hero, resolve } from "../../support/battle.ts";
import { simulate } from "../../support/run.ts";

const WARRIORS = { class: "warrior", level: 4, race: "human", descriptor: "none", count: 2 };
const scenario = (changes) => ({ party: [WARRIORS], foes: "3 ogres", ...changes });
const refusal = (changes) => faultOf(() => resolve(scenario(changes))) ?? "(accepted)";
const withAbility = (rule) => ({ foes: [dummy({ abilities: [{ name: "Trick", ...rule }] })] });
const onHit = (effect) => withAbility({ on: "hit", do: effect });
const metrics = async (changes) => (await simulate(scenario(changes), { fights: 300 })).metrics;

describe("a condition", () => {
  test("that is named after a status has it", () => {
    // The hero is hit, and loses its turn; the dummy's next attack is defended with Disadvantage.
    const fight = battle({ ...onHit({ condition: "Stunned", rounds: 3 }), first: "foes", dice: "2 3, 6 6 6" });
    expect(fight.of("attack", "Hero")).toEqual([]);
    expect(fight.of("defense", "Hero")).toHaveLength(2);
  });

  test("that spells out what it does means only that, and the result says so", () => {
    const { scenario: resolved, warnings } = resolve(scenario(onHit({ condition: "weakened", modify: { str: -2 } })));
    expect(resolved.foes[0].abilities[0].rules[0].do).toEqual([{ condition: "weakened", modify: { str: -2 } }]);
    expect(warnings.join()).toContain("Add status: weakened");
  });

  test("that is only a name is refused, unless something looks for it", () => {
    const mark = { on: "hit", do: { condition: "paralysed", rounds: 3 } };
    expect(refusal(withAbility(mark))).toContain("'paralysed' is only a name");
    expect(refusal(withAbility({ rules: [mark, { if: { victim: { has: "paralysed" } }, add: { damage: 2 } }] }))).toBe("(accepted)");
  });
});

describe("a share", () => {
  test.each(["50%", "1/2", "½", "half", 0.5])("may be written %s", (half) => {
    const data = scenario({
      ...withAbility({ on: "hit", if: { victim: { health: { max: half } } }, do: { damage: 20 } }),
      tactics: { party: { retreatAt: half } },
    });
    const { foes, tactics } = resolve(data).scenario;
    expect([foes[0].abilities[0].rules[0].if.victim.health.max, tactics.party.retreatAt]).toEqual([0.5, 0.5]);
  });
});

describe("current health", () => {
  test("never raises a rolled maximum", async () => {
    // 4d6 + 3 × 2d6 and STA 0 come to 60 at the very most, and a race adds little.
    const party = [{ ...WARRIORS, attributes: { sta: 0 } }];
    expect(await metrics({ party: [{ ...party[0], currentHealth: 60 }] })).toEqual(await metrics({ party }));
  });
});

test("the back rank keeps its gear, and with nobody in front is the front", async () => {
  expect((await metrics({ party: [{ ...WARRIORS, rank: "back" }] })).win).toEqual((await metrics({})).win);
});

describe("a magic weapon among the items", () => {
  const hands = (weapon) => {
    const [entry] = resolve(scenario({ party: [{ ...WARRIORS, weapon, items: ["axe of storms"] }] })).scenario.party;
    return [entry.weapon, entry.backup];
  };
  test("takes the hand from a plainer one", () => expect(hands("long-sword")).toEqual(["axe-of-storms", "long-sword"]));
  test("backs up a bow, or a better blade", () => {
    expect(hands("long-bow")).toEqual(["long-bow", "axe-of-storms"]);
    expect(hands("long-sword +9")).toEqual(["long-sword +9", "axe-of-storms"]);
  });
});

test.each(["turn", "turn-end"])("a character's item can work on: %s", (on) => {
  const items = [{ name: "Troll Ring", rules: [{ on, target: "self", do: { heal: 3 } }] }];
  const fight = battle({ items, party: [hero({ items: ["troll ring"], currentHealth: 100 })], dice: "1 2" });
  expect(fight.health()).toBe(103);
});

test("byLevel takes the highest row that is reached, in any order", () => {
  const byLevel = [4, 1, 9].map((from) => ({ from, do: { damage: from } }));
  expect(battle({ ...onHit({ byLevel }), first: "foes", dice: "2 3" }).damage()).toEqual([10, 4]);
});

describe("a saved result", () => {
  const edited = (result, change) => {
    const copy = structuredClone(result);
    change(copy.scenario);
    return resolve(copy).scenario;
  };

  test.each([
    ["as it is written", {}, () => {}],
    ["with a setting of its own", { powers: "all", retreatAt: 0.25 }, () => {}],
    ["that does not say what it was spelled out from", { retreatAt: 0.25 }, (side) => delete side.spelledOutFrom],
  ])("follows an edit of its preset, %s", async (_, own, age) => {
    const result = await simulate(scenario({ tactics: { party: own } }), { fights: 10 });
    const again = edited(result, ({ tactics }) => {
      age(tactics.party);
      tactics.party.preset = "novice";
    });
    expect(again.tactics).toEqual(resolve(scenario({ tactics: { party: { ...own, preset: "novice" } } })).scenario.tactics);
  });

  test("retitles itself when a count is edited, unless the title is the user's", async () => {
    const more = ({ foes }) => Object.assign(foes[0], { count: 5 });
    expect(edited(await simulate(scenario({}), { fights: 10 }), more).name).toBe("2 × Warrior (level 4) against 5 × Ogre");
    expect(edited(await simulate(scenario({ name: "3 × Ogre" }), { fights: 10 }), more).name).toBe("3 × Ogre");
  });

  test("retitles itself when a flag replaces a side", async () => {
    const base = { data: await simulate(scenario({}), { fights: 10 }) };
    expect(new Subject({ base, lists: { foes: "troll" } }).loaded.scenario.name).toBe("2 × Warrior (level 4) against Troll");
  });

  test.each([
    ["3 ogres", "bestiary=[{ name: Ogre, monster: ogre, health: 200 }]", "the homebrew of that name does not reach it"],
    ["warrior:4", "overrides.shields.heavy.defense=0", "a change to the overrides does not reach it"],
  ])("says when a change cannot reach its written-out %s", async (foes, set, message) => {
    const subject = new Subject({ base: { data: await simulate(scenario({ foes }), { fights: 10 }) } });
    expect(subject.loaded.warnings.join()).not.toContain(message);
    expect(subject.with([set]).loaded.warnings.join()).toContain(message);
  });

  test("opens with a warning where a scenario is refused", async () => {
    const result = await simulate(scenario({}), { fights: 10 });
    result.scenario.party[0].currentHealth = 200;
    expect(resolve(result).warnings[0]).toContain("party.0.currentHealth: is above");
  });
});

describe("a change of level", () => {
  const subject = new Subject({ base: { data: scenario({ party: [{ name: "Ys", class: "mage", health: 8 }, WARRIORS] }) } });
  const refused = (...set) => faultOf(() => subject.with(set).loaded) ?? "(accepted)";

  test.each(["party.*.level=10", "party.0.level=2", "party.ys.level=5"])("%s grows a written sheet", (set) => {
    expect(subject.with([set]).loaded.scenario.party[0]).toMatchObject({ level: Number(set.split("=")[1]), sheetLevel: 1, health: 8 });
  });

  test("a written sheet cannot shrink", () => {
    const veteran = new Subject({ base: { data: scenario({ party: [{ name: "Ys", class: "mage", level: 4, health: 20 }] }) } });
    expect(faultOf(() => veteran.with(["party.*.level=3"]).loaded)).toContain("party.0 (Ys) has the 'health' of level 4");
    expect(faultOf(() => veteran.with(["party.0.sheetLevel=5"]).loaded)).toContain("cannot shrink");
  });

  test.each([[["party.1.level=10"]], [["party.*.level=1"]], [["party.0.level=5", "party.0.health=30"]]])("%j is taken", (set) => {
    expect(refused(...set)).toBe("(accepted)");
  });
});

const mage = (changes) => ({ party: [{ class: "mage", level: 4, ...changes }] });
const power = (changes) => ({ powers: [{ name: "Knack", do: { heal: 1 }, ...changes }] });

test.each([
  [{ party: [{ ...WARRIORS, currentHealth: 200 }] }, "party.0.currentHealth: is above"],
  [{ party: [{ ...WARRIORS, items: ["long-sword +1"] }] }, "give it as 'weapon' or 'backup'"],
  [mage({ schools: ["heal"], favoredSchool: "holy" }), "holy is not among"],
  [mage({ priorities: "Magic Blast in round 0" }), "the first round is round 1"],
  [mage({ priorities: "Elemental Storm on self" }), "aimed at foes"],
  [mage({ priorities: "attack; Minor Heal" }), "never applies"],
  [mage({ priorities: "attack below half" }), "takes no share of health"],
  [withAbility({ on: "hit", if: { victim: { health: { max: 50 } } }, do: { damage: 20 } }), "write 50%, or use 'left'"],
  [withAbility({ on: "hit", if: { round: { min: 4, max: 2 } }, do: { damage: 20 } }), "lower bound is above"],
  [withAbility({ on: "round", target: "enemies", where: { level: { above: 3, below: 3 } }, do: { damage: 1 } }), "lower bound is above"],
  [withAbility({ on: "death", if: { blowIsNot: "fire" }, do: { rise: true } }), "tests 'blowIsNot'"],
  [withAbility({ on: "round", target: "enemies", if: { victim: { is: "elf" } }, do: { damage: 1 } }), "use 'where'"],
  [withAbility({ on: "start", target: "enemies", if: { round: { min: 2 } }, do: { damage: 1 } }), "use on: round"],
  [withAbility({ on: "hit", instead: true, do: { damage: 1 } }), "works only on: crit"],
  [withAbility({ casts: { level: 3 } }), "names nothing to cast"],
  [onHit({ condition: "doomed", finally: { takeOut: "dead" } }), "never comes without 'rounds'"],
  [onHit({ condition: "held", rounds: 0 }), "must be at least 1"],
  [onHit({ condition: "held", escape: { action: "full", at: "round" } }), "only for a free try"],
  [onHit({ save: { sta: 10 } }), "has no consequence"],
  [onHit({ attack: "tail", attk: 9 }), "does nothing"],
  [onHit({ damage: 3, best: true }), "needs 'dice'"],
  [withAbility({ on: "turn", target: "enemies", do: { damage: "dealt" } }), "uses 'dealt'"],
  [onHit({ damage: "1/2*victim.maxHealth" }), "divide last"],
  [withAbility({ status: "not-simulated", on: "hit", do: { damage: 9 } }), "its rules would be played"],
  [withAbility({ on: "hit", if: { victim: { is: "elf", isNot: "elf" } }, do: { damage: 9 } }), "rules out all"],
  [withAbility({ resist: { to: "weapon", unless: "weapon", takes: 0 } }), "takes back all"],
  [withAbility({ on: "death", target: "self", do: { heal: 30 } }), "use rise: true"],
  [{ items: [{ name: "Bomb", rules: { on: "death", target: "enemies", do: { damage: 9 } } }] }, "a character drops"],
  [{ party: [{ ...WARRIORS, items: ["2 ring of defense +1"] }] }, "a count changes nothing"],
  [power({ bonus: 2 }), "adds to a roll"],
  [power({ cost: 2 }), "no limit"],
  [power({ level: 5 }), "there is no 'of'"],
  [power({ within: 10 }), "reaches only its user"],
  [{ hazards: [{ hazard: "pit", round: 200 }] }, "is after round 100"],
  [{ tactics: { party: { retreatAt: 50 } } }, "did you mean 50%?"],
  [{ foes: [{ monster: "ogre", colour: "red" }] }, "unknown key 'colour'; remove it"],
])("refused %#", (changes, message) => expect(refusal(changes)).toContain(message));

test.each([
  [mage({ schools: ["heal"], favoredSchool: "heal", descriptor: "none" }), "gains nothing from a favoured school"],
  [mage({ priorities: "Magic Blast; Elemental Storm on two or more" }), "'elemental-storm' comes after Magic Blast"],
  [{ party: [{ ...WARRIORS, priorities: "never Flame" }] }, "priority 'never flame' never applies"],
  [{ party: [{ descriptor: "bard", level: 3, schools: "heal" }] }, "no school of magic until level 5"],
  [{ party: [{ ...WARRIORS, weapon: "mace", backup: "axe of storms" }] }, "is drawn only if"],
  [{ party: [WARRIORS, { class: "rogue", rank: "back" }] }, "for an archer, give weapon: long-bow"],
  [{ start: { spent: { "Warrior 1": { "wand of lightning": 1 } } } }, "spending it changes nothing"],
  [{ foes: [{ npc: "warrior", weapon: "claymore", shield: "heavy" }] }, "shield adds nothing"],
  [{ foes: [], encounters: [{ foes: "ogre", rest: "long" }] }, "after the last encounter"],
  [{ foes: [{ npc: "mage", armor: "light-leather", schools: "heal" }] }, "no Major Spell"],
  [{ overrides: { escalation: { schedule: [2], die: 8 } } }, "takes the place of its die"],
  [{ overrides: { escalation: { foeDamage: 2 } }, rules: { escalationDamage: 6 } }, "takes the place of rules"],
])("warned of %#", (changes, message) => expect(resolve(scenario(changes)).warnings.join("\n")).toContain(message));

test("the book's own entries, written out as homebrew, are not refused", () => {
  const ofKind = (kind) => BOOK_POWERS.filter((each) => each.kind === kind);
  const bestiary = BOOK.map(({ variants, printed, perHd, ...monster }) => monster);
  expect(refusal({ bestiary, spells: ofKind("spell"), items: ofKind("item"), powers: ofKind("power") })).toBe("(accepted)");
});
