import { type MetricSpec, SHARE_PARTS } from "../../tally/measures.ts";
import type { Fight } from "../combat/fight.ts";

/** In the order of a fight's row. */
export const METRIC_IDS = [
  "win",
  "loss",
  "draw",
  "escape",
  "rounds",
  "anyDown",
  "anyDeath",
  "healthLost",
  "lastingHarm",
  "deaths",
  "escalation",
  "xp",
  "damageTaken",
  "suddenDrop",
] as const;
type MetricId = (typeof METRIC_IDS)[number];

export const METRIC = Object.fromEntries(METRIC_IDS.map((id, index) => [id, index])) as Readonly<Record<MetricId, number>>;

/** p. 43, which only describes them. `gradeOf` says how a fight is graded. */
export const GRADES = ["super-easy", "easy", "average", "difficult", "very-difficult"] as const;
export const XP_BY_GRADE: readonly number[] = [0, 1, 2, 4, 6];

export function gradeOf(
  lost: boolean,
  won: boolean,
  dropped: number,
  characters: number,
  damageTaken: number,
  partyHealth: number,
): number {
  if (lost || 2 * dropped >= characters) return 4;
  if (!won || dropped > 0 || 2 * damageTaken >= partyHealth) return 3;
  return 5 * damageTaken >= partyHealth ? 2 : 20 * damageTaken >= partyHealth ? 1 : 0;
}

export function shareOf(part: number, whole: number): number {
  return ((part * SHARE_PARTS) / whole + 0.5) | 0;
}

export const RATE_METRICS: readonly string[] = [
  "win",
  "loss",
  "draw",
  "escape",
  "anyDown",
  "anyDeath",
  "healthLost",
  "lastingHarm",
  "suddenDrop",
];

export function metricSpecs({ muster, rules, roundsBefore }: Fight, encounters: number): MetricSpec[] {
  const rate = (label: string, of: string): Omit<MetricSpec, "id"> => ({ label, noun: `the chance of ${of}`, unit: "rate", range: [0, 1] });
  const specs: Record<MetricId, Omit<MetricSpec, "id">> = {
    win: encounters > 1 ? rate("Gets through the day", "getting through") : rate("Win", "a win"),
    loss: rate("Loss (a wipe)", "a wipe"),
    draw: rate("Draw", "a draw"),
    escape: rate("Escape", "an escape"),
    rounds: {
      label: "Rounds",
      noun: "the number of rounds",
      unit: "number",
      range: [roundsBefore + 1, roundsBefore + encounters * rules.maxRounds],
    },
    anyDown: rate("Someone drops", "a drop"),
    anyDeath: rate("Someone dies", "a death"),
    healthLost: { label: "Party health lost", noun: "the health lost", unit: "share", range: [0, 1] },
    lastingHarm: rate("Someone takes lasting harm", "lasting harm"),
    deaths: { label: "Deaths", noun: "the number of deaths", unit: "number", range: [0, muster.characters.length] },
    escalation: { label: "Escalation reached", noun: "the escalation reached", unit: "number", range: [0, Number.MAX_SAFE_INTEGER] },
    xp: { label: "XP", noun: "the XP", unit: "number", range: [0, 6 * encounters] },
    damageTaken: { label: "Damage taken", noun: "the damage taken", unit: "number", range: [0, Number.MAX_SAFE_INTEGER] },
    suddenDrop: rate("A drop from above half health", "a sudden drop"),
  };
  return METRIC_IDS.map((id) => ({ id, ...specs[id] }));
}
