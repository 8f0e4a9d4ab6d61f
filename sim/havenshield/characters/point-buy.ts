// Attributes that are bought, in place of the rolls of p. 24. The book gives no rule, so this one is ours.
import type { Blueprint } from "./blueprint.ts";
import type { Sheet } from "./sheet.ts";

/**
 * Writes each score with its race's bonus. The points pay for what the entry gives, then for what its descriptor requires,
 * and the rest raise the class's attributes to the highest, in their order.
 */
export function buyAttributes({ book, attributes: given, descriptor }: Blueprint, sheet: Sheet, points: number): void {
  const { lowest, highest } = book.values.pointBuy;
  const { attributes, race } = sheet;
  let left = points;
  const raise = (attribute: number, wanted: number): void => {
    const cost = Math.max(0, Math.min(left, Math.min(wanted, highest + race.bonuses[attribute]) - attributes[attribute]));
    attributes[attribute] += cost;
    left -= cost;
  };
  for (let attribute = 0; attribute < 6; attribute++) {
    attributes[attribute] = lowest + race.bonuses[attribute];
    raise(attribute, given[attribute] ?? attributes[attribute]);
  }
  const open = sheet.class.priorities.filter((attribute) => given[attribute] === null);
  if (descriptor) for (const attribute of open) raise(attribute, descriptor.requires[attribute]);
  for (const attribute of open) raise(attribute, highest + race.bonuses[attribute]);
}
