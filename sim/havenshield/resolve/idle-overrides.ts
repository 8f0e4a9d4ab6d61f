// Overrides that others make idle, and tactics that overrides make idle.
// They are not refused, since a variant may be laid over any scenario, and a search may try any mix of them.
import { titleCase } from "../../names.ts";
import { ARMOR, SHIELDS } from "../items/armor.ts";
import type { Rulebook } from "../powers/rulebook.ts";
import type { HavenshieldScenario } from "../scenario.ts";

function classWarnings({ overrides = {} }: HavenshieldScenario, book: Rulebook): (string | false)[] {
  const classes = Object.values(book.classes);
  const ofKits = classes.flatMap(({ id, heaviestArmor, heaviestShield }) => {
    const { startingArmor = "none", startingShield = "none" } = overrides.classes?.[id] ?? {};
    const untrained = (gear: string, key: string): string =>
      `The ${titleCase(id)} is not trained in its starting ${gear}, so is given lighter; raise its ${key}.`;
    return [
      ARMOR[startingArmor].weight > heaviestArmor && untrained("armour", "heaviestArmor"),
      SHIELDS[startingShield].weight > heaviestShield && untrained("shield", "heaviestShield"),
    ];
  });
  return [
    ...ofKits,
    overrides.pinpoint !== undefined &&
      classes.every(({ pinpointRungs }) => pinpointRungs === 0) &&
      "No class has Pinpoint Attack, so overrides.pinpoint changes nothing.",
    overrides.healthSurge !== undefined &&
      classes.every(({ healthSurges }) => healthSurges === 0) &&
      "No class has Health Surge, so overrides.healthSurge changes nothing.",
  ];
}

export function idleOverrides(scenario: HavenshieldScenario, book: Rulebook): string[] {
  return classWarnings(scenario, book).filter((warning) => warning !== false);
}
