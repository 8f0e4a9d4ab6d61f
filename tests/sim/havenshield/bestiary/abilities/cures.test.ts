import { expect, test } from "vitest";
import { BOOK } from "../../../../../sim/havenshield/bestiary/book/index.ts";
import { flatten } from "../../../../../sim/havenshield/vocabulary/effects.ts";
import { abilitiesOf } from "../../../../../sim/havenshield/vocabulary/walk.ts";
import { battle, hero } from "../../../../support/battle.ts";

const CURES = {
  Abolith: { "unable to breathe air": 15 },
  "Abyssal Guardian": { "drained by suckers": 16 },
  Athach: { poisoned: 12 },
  Bearded: { feverish: 15 },
  Boggard: { poisoned: 10 },
  Bone: { afraid: 14, poisoned: 16 },
  Cavedevil: { poisoned: 10 },
  "Chaos Beast": { "losing shape": 14 },
  "Death Beetle": { rotting: 11 },
  Demonia: { maddened: 13 },
  "Dire Ape": { "nursing a broken arm": 12 },
  "Ecal Lun": { poisoned: 12 },
  Ettercap: { "going numb": 12, paralysed: 12 },
  Ghost: { "frozen in fear": 14 },
  Girallon: { "nursing a broken limb": 12 },
  Homunculous: { poisoned: 10 },
  Horned: { sickened: 14, bleeding: 14 },
  "Maggot Hound": { sickened: 9 },
  Mandrillus: { blind: 11 },
  Octospine: { "afraid of the Octospine": 10 },
  "Parasitic Undead": { "carrying a parasite": 13, "turning undead": 18 },
  Scorpidrake: { poisoned: 10 },
  Scorpionfolk: { "losing sight": 12 },
  Unnatural: { "nursing a broken bone": 12 },
  Vrock: { blind: 15 },
  "Wretch Zombie": { poisoned: 9 },
};

test("the conditions that Cure can end have the DNs of their pages, and no others have one", () => {
  const found = {};
  for (const monster of BOOK) {
    for (const { condition, cureDn } of abilitiesOf(monster).flatMap(({ rules }) => rules.flatMap((rule) => flatten(rule.do))))
      if (cureDn !== undefined) found[monster.name] = { ...found[monster.name], [condition]: cureDn };
  }
  expect(found).toEqual(CURES);
});

const healer = hero({ name: "Healer", class: "mage", weapon: "staff", schools: ["heal"], priorities: "Cure" });

test("Cure ends a Maggot Hound's sickness on a 9, and not on an 8", () => {
  const cured = (roll) => battle({ party: [healer], foes: "maggot-hound", dice: `4 4 sickened, ${roll}, 4 usage` }).conditions("Healer");
  expect([cured("4 4"), cured("3 4")]).toEqual([[], ["sickened"]]);
});

test("Cure of a Bearded's fever leaves no lasting disease", () => {
  const dice = "1 1 crit, 2 2 feverish, 6 6 6 no bleeding, 6 6 6 Cure, 4 usage";
  const fight = battle({ party: [{ ...healer, attributes: { ...healer.attributes, kno: 2 } }], foes: "bearded", first: "foes", dice });
  expect([fight.conditions("Healer"), fight.combatant("Healer").hero.lasting.harms]).toEqual([[], 0]);
});
