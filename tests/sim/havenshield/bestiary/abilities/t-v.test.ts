import { describe, expect, test } from "vitest";
import { battle, dummy, hero } from "../../../../support/battle.ts";

const attacked = (foes, dice, more = {}) => battle({ foes, dice, first: "foes", ...more });
const edges = (fight, type, who = "Hero") => fight.of(type, who).map(({ edge }) => edge);
const summoned = (fight) => fight.of("summon").map(({ health }) => health);
const MAGE = { party: [hero({ class: "mage", weapon: "staff" })] };
/** Adds 6 to its Attack and Defense Rolls, and to STR, DEX and STA saves. */
const veteran = (more = {}) => hero({ attributes: { str: 5, dex: 6, sta: 6 }, ...more });
const VETERAN = { party: [veteran()] };
/** An ally who opens the fight with 10 damage of each kind. */
function opensWith(...kinds) {
  const blows = kinds.map((kind) => ({ damage: 10, type: [kind], ignoresAp: true }));
  return { allies: [dummy({ abilities: [{ name: "Opening", rules: [{ on: ["start"], target: "enemies", do: blows }] }] })] };
}

describe("Trash Goblin, p. 206", () => {
  test("Run & Hide: flees at the escalation, past a parting blow", () => {
    const fight = battle({ foes: "trash-goblin", escalateAfter: [1], dice: "1 2 miss, 6 6 dodge, 1 2 parting blow" });
    expect([fight.state("Trash Goblin"), fight.outcome]).toEqual(["fled", "win"]);
    expect(battle({ foes: "trash-goblin", dice: "1 2 miss, 6 6 dodge, 1 2 miss" }).state("Trash Goblin")).toBe("standing");
  });
});

describe("Treant, p. 207", () => {
  test("Awaken Trees: 1d6 trees at an escalation, each of 1d6 HD and 10 health to the HD", () => {
    const fight = attacked("treant", "6 6, 6 6, 1 1 2 miss, 3 trees, 1, 4, 6", { ...VETERAN, escalateAfter: [1] });
    expect(summoned(fight)).toEqual([10, 40, 60]);
  });

  test("Massive Attack: 30, and STA 14 or Out of Action", () => {
    const fight = attacked("treant", "1 1 crit, 3 4 fails by 1", VETERAN);
    expect([fight.saves(), fight.health(), fight.state()]).toEqual([["STA 14"], 0, "down"]);
    expect(attacked("treant", "1 1 crit, 4 4 passes", VETERAN).health()).toBe(200 - 30);
  });
});

describe("Tree Goblin, p. 208", () => {
  test("Forest Hiding: PER 14 to spot it in a forest, and elsewhere as for any small creature", () => {
    const dn = (foes, ...scene) => battle({ foes, scene: ["foes-sneak", ...scene], dice: "6 6" }).saves();
    expect(dn("tree-goblin", "forest")).toEqual(["PER 14"]);
    expect(dn("tree-goblin")).toEqual(dn([dummy({ size: "S" })]));
  });

  test("Massive Attack: 8", () => {
    expect(attacked("tree-goblin", "1 1").damage()).toEqual([8]);
  });
});

describe("Troll, p. 209", () => {
  const escalated = (foes, more) => attacked(foes, "6 6, 6 6, 6 6, 1 2 miss", { escalateAfter: [1], ...more }).health("Troll");

  test("Regenerate: 20 at an escalation, up to 70", () => {
    expect([30, 60].map((currentHealth) => escalated({ monster: "troll", currentHealth }))).toEqual([50, 70]);
  });

  test("Regenerate: not what fire took", () => {
    const fight = attacked("troll", "6 6, 6 6, 6 6, 1 2 miss, 1 2 the ally misses", { escalateAfter: [1], ...opensWith("fire", "cold") });
    expect(fight.health("Troll")).toBe(70 - 10);
  });

  test("Massive Attack: 30 with a claw and 40 with the bite", () => {
    expect(attacked("troll", "1 1, 6 6, 1 1").damage()).toEqual([30, 40]);
  });
});

describe("Ttorse, p. 209", () => {
  test("Wound: whoever attacks it hand to hand, hit or miss, makes DEX 12 or takes 5", () => {
    const fight = battle({ foes: "ttorse", dice: "1 2 miss, 5 6 fails by 1" });
    expect([fight.saves(), fight.damage()]).toEqual([["DEX 12"], [5]]);
    expect(battle({ foes: "ttorse", dice: "5 5 hit, 6 6 passes" }).damage()).toEqual([]);
  });

  test("Wound: not with a large weapon or a bow", () => {
    for (const weapon of ["claymore", "halberd", "short-bow"]) {
      const fight = battle({ party: [hero({ weapon })], foes: "ttorse", dice: "1 2 miss, 6 6 dodge" });
      expect([fight.saves(), fight.attks()]).toEqual([[], [11]]);
    }
  });

  test("Spike Throw: 1d6 spikes at an escalation, at Attk 13 for 8 each", () => {
    const dice = "6 6, 6 6, 6 6, 1 2 miss, 6 6 wound, 3 spikes, 3 3 fails by 1, 3 4 dodges, 2 2";
    const fight = attacked("ttorse", dice, { ...VETERAN, escalateAfter: [1] });
    expect([fight.attks().slice(3), fight.damage()]).toEqual([
      [13, 13, 13],
      [8, 8],
    ]);
  });

  test("Spiked Death: double damage, then 5 + 1d6 spikes of 8, or of 4 with DEX 14", () => {
    const fight = attacked("ttorse", "1 1 claw, 3 4 fails by 1, 2 for seven", VETERAN);
    expect([fight.saves(), fight.damage()]).toEqual([["DEX 14"], [16, ...Array(7).fill(8)]]);
    expect(attacked("ttorse", "6 6, 6 6, 1 1 bite, 4 4 passes, 1 for six", VETERAN).damage()).toEqual([20, ...Array(6).fill(4)]);
  });
});

describe("Unnatural, p. 210", () => {
  test("Horrific: STA 9 or Disadvantage on all rolls, with another try only at an escalation", () => {
    const round = "1 2 3 miss, 6 6 6, 6 6 6, 6 6 6, 6 6 6";
    const fight = battle({ foes: "unnatural", escalateAfter: [2], dice: `4 4 fails by 1, ${round}, ${round}, 4 5 6 passes, 1 2 miss` });
    expect([fight.saves(), edges(fight, "attack")]).toEqual([
      ["STA 9", "STA 9"],
      ["disadvantage", "disadvantage", "plain"],
    ]);
  });

  test("Angry Strength: 10 health at an escalation, even above 70", () => {
    expect(battle({ foes: "unnatural", escalateAfter: [1], dice: "4 5 horror, 1 2 miss, 6 6, 6 6, 6 6, 6 6" }).health("Unnatural")).toBe(
      80,
    );
  });

  test("Bone Breaker: double damage, and STA 15 or an injury with Disadvantage on physical rolls", () => {
    const fight = attacked("unnatural", "6 6 horror, 1 1 claw, 4 4 fails by 1, 6 6 6, 6 6 6, 6 6 6, 1 2 3 miss", VETERAN);
    expect([fight.damage(), fight.saves()[1], fight.harms(), edges(fight, "attack")]).toEqual([
      [20],
      "STA 15",
      ["injury"],
      ["disadvantage"],
    ]);
    const whole = attacked("unnatural", "6 6 horror, 6 6, 6 6, 1 1 bite, 4 5 passes", VETERAN);
    expect([whole.damage(), whole.harms()]).toEqual([[16], []]);
  });
});

describe("Urban Goblin, p. 211", () => {
  test("Pack Attack: Attk 10, then 11 at 2 to 1 and 12 at 3 to 1", () => {
    const party = [hero(), hero({ name: "Friend" })];
    const attks = [3, 4, 5, 6].flatMap((count) => attacked({ monster: "urban-goblin", count }, "6 6", { party }).attks());
    expect(attks).toEqual([10, 11, 11, 12]);
  });

  test("Massive Attack: 16", () => {
    expect(attacked("urban-goblin", "1 1").damage()).toEqual([16]);
  });
});

describe("Vermin Witch, p. 212", () => {
  test("Call Animals: at an escalation, a swarm of 30 health, Attk 10 and Dmg 6", () => {
    const fight = attacked("vermin-witch", "6 6, 1 2 miss, 6 6, 1 2 miss, 4 5 swarm", {
      escalateAfter: [1],
      rules: { escalationDamage: 0 },
    });
    expect([summoned(fight), fight.attks(), fight.damage()]).toEqual([[30], [12, 12, 10], [6]]);
  });

  test("Rat Swarm: 30, or 15 with STA 16", () => {
    const fight = attacked("vermin-witch", "1 1 crit, 4 5 fails by 1", VETERAN);
    expect([fight.saves(), fight.damage()]).toEqual([["STA 16"], [30]]);
    expect(attacked("vermin-witch", "1 1 crit, 5 5 passes", VETERAN).damage()).toEqual([15]);
  });
});

describe("Vrock, p. 212", () => {
  const sporeless = { monster: "vrock", without: ["Spores"] };

  test("Magic Resistance: a spell has Disadvantage", () => {
    expect(edges(battle({ ...MAGE, foes: "vrock", dice: "6 6 spores, 1 2 3" }), "attack")).toEqual(["disadvantage"]);
  });

  test("Spores: STA 12 within 5 yards, or 5 as each round begins until STA 12 on the character's turn", () => {
    const dice = "2 3 fails by 1, 2 3 again, 1 2 miss, 6 6, 6 6, 3 3 passes, 1 2 miss, 6 6, 6 6, 3 3 breathes safely";
    const fight = battle({ ...VETERAN, foes: "vrock", dice });
    expect([fight.saves(), fight.damage(), fight.conditions()]).toEqual([Array(4).fill("STA 12"), [5], []]);
    expect(battle({ foes: "vrock", distance: 5, dice: "6 6" }).saves()).toEqual(["STA 12"]);
    expect(attacked("vrock", "6 6", { distance: 6 }).saves()).toEqual([]);
  });

  test("Screech: at an escalation, STA 12 or the next turn is lost", () => {
    const screech = (more, dice) => battle({ ...more, foes: sporeless, escalateAfter: [1], dice: `1 2 miss, 6 6, 6 6, ${dice}` });
    const fight = screech(VETERAN, "2 3 fails by 1, 6 6, 6 6, 1 2 miss");
    expect([fight.saves(), fight.of("idle", "Hero").length, fight.of("attack").length]).toEqual([["STA 12"], 1, 2]);
    expect(screech(VETERAN, "3 3 passes").of("idle")).toEqual([]);
    expect(screech({ party: [veteran({ tags: ["demon"] })] }, "1 2 miss").saves()).toEqual([]);
  });

  test("Death Screech: double damage, and STA 16 or blind", () => {
    const fight = attacked(sporeless, "1 1 talon, 4 5 fails by 1, 6 6 6, 1 2 3 miss", VETERAN);
    expect([fight.damage(), fight.saves(), fight.harms(), edges(fight, "attack")]).toEqual([
      [24],
      ["STA 16"],
      ["maimed"],
      ["disadvantage"],
    ]);
    const spared = attacked(sporeless, "6 6, 1 1 beak, 5 5 passes", VETERAN);
    expect([spared.damage(), spared.conditions()]).toEqual([[20], []]);
  });
});

describe("Vulcari, p. 213", () => {
  test("Summon: another comes 1d6 rounds after an escalation", () => {
    const round = "6 6, 6 6, 6 6, 1 2 miss";
    const after = (dice) => summoned(attacked("vulcari", `${round}, 2 rounds, ${dice}`, { escalateAfter: [1] }));
    expect([after(round), after(`${round}, ${round}`)]).toEqual([[], [30]]);
  });

  test("Heart Eat: through 4 AP, DEX 14 or death, and 10 on a success", () => {
    const party = [veteran({ armor: "heavy-mail" })];
    const fight = attacked("vulcari", "1 1 crit, 3 4 fails by 1", { party });
    expect([fight.saves(), fight.state()]).toEqual([["DEX 14"], "dead"]);
    expect(attacked("vulcari", "1 1 crit, 4 4 passes", VETERAN).damage()).toEqual([10]);
  });

  test("Heart Eat: only a normal hit against 5 AP", () => {
    const fight = attacked("vulcari", "1 1 crit, 6 6 dodge", { party: [hero({ armor: "light-plate" })] });
    expect([fight.saves(), fight.damage()]).toEqual([[], [8 - 5]]);
  });
});
