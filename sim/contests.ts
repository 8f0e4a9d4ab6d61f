// What `rank classes` and its kin share between systems.
import { titleCase } from "./names.ts";
import type { Contest } from "./studies.ts";

/** `baseline` joins in the entrant's place. Without one, the place stays empty. */
type Entrant = readonly [id: string, member: object, baseline?: object];

/** One more member joins the companions. It comes last, so that the others keep their dice. */
export function joining(about: string, typical: object, entrants: readonly Entrant[], firstLevel = 1) {
  return (companions: readonly object[]): Omit<Contest, "foes"> => ({
    about,
    firstLevel,
    typical: [...companions, typical],
    entrants: entrants.map(([id, member, baseline]) => ({
      id,
      name: titleCase(id),
      party: [...companions, member],
      baseline: baseline === undefined ? companions : [...companions, baseline],
    })),
  });
}
