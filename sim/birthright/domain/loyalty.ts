// Domain loyalty, pp. 38-39.
import type { Tax } from "./income.ts";
import { unitsOccupying } from "./land.ts";
import type { Province, Realm } from "./realm.ts";
import { HIGH, LOYALTIES, REBELLIOUS } from "./tables.ts";

export function setLoyalty(realm: Realm, province: Province, grade: number): void {
  const before = province.loyalty;
  province.loyalty = Math.max(REBELLIOUS, Math.min(HIGH, grade));
  if (province.loyalty !== before) realm.events?.push({ type: "loyalty", where: province.name, grade: LOYALTIES[province.loyalty] });
  if (province.loyalty === REBELLIOUS) province.rebel();
}

/** An occupier's units stand in for the law, one level each. */
function loyalLaw(province: Province): number {
  if (province.occupier !== null) return unitsOccupying(province);
  return province.levelsOf("law", ({ owner, contested }) => !contested && (province.ruler?.isFriend(owner) ?? false));
}

/** The grades of lost loyalty that law absorbs in a season: `own` is the holder's, and `loyal` its friends' too. */
function gripOf({ level }: Province, own: number, loyal: number): number {
  return own >= level ? 2 : 2 * loyal > level ? 1 : 0;
}

function severityOf({ level }: Province, tax: Tax, loyal: number): number {
  return tax !== "severe" ? 0 : 2 * loyal < level ? 2 : 1;
}

/** How many more reckonings it takes to rebel, under an occupier with so many units and that tax. */
export function seasonsToRebel(province: Province, units: number, tax: Tax): number {
  const lost = Math.max(0, severityOf(province, tax, units) + 1 - gripOf(province, units, units)) - Number(tax === "none");
  return lost > 0 ? Math.ceil((province.loyalty - REBELLIOUS) / lost) : Infinity;
}

/** The grades of lost loyalty that the ruler's law does not absorb this season. */
export function lossPastLaw(province: Province, grades: number): number {
  const own =
    province.occupier !== null
      ? unitsOccupying(province)
      : province.levelsOf("law", ({ owner, contested }) => !contested && owner === province.ruler);
  const grip = gripOf(province, own, loyalLaw(province));
  const absorbed = Math.max(0, Math.min(grades, grip - province.absorbed));
  province.absorbed += absorbed;
  return grades - absorbed;
}

export function reckonLoyalty(realm: Realm, province: Province): void {
  if (province.ruler === null) return;
  const severity = severityOf(province, province.taxed, loyalLaw(province));
  const lost = lossPastLaw(province, severity + province.grievances + (province.occupier === null ? 0 : 1));
  province.grievances = 0;
  setLoyalty(realm, province, province.loyalty + (province.taxed === "none" ? 1 : 0) - lost);
}
