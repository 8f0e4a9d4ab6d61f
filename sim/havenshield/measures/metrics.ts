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
  const rate = (label: string): Omit<MetricSpec, "id"> => ({ label, unit: "rate", range: [0, 1] });
  const specs: Record<MetricId, Omit<MetricSpec, "id">> = {
    win: rate(encounters > 1 ? "Gets through the day" : "Win"),
    loss: rate("Loss (a wipe)"),
    draw: rate("Draw"),
    escape: rate("Escape"),
    rounds: { label: "Rounds", unit: "number", range: [roundsBefore + 1, roundsBefore + encounters * rules.maxRounds] },
    anyDown: rate("Someone drops"),
    anyDeath: rate("Someone dies"),
    healthLost: { label: "Party health lost", unit: "share", range: [0, 1] },
    lastingHarm: rate("Someone takes lasting harm"),
    deaths: { label: "Deaths", unit: "number", range: [0, muster.characters.length] },
    escalation: { label: "Escalation reached", unit: "number", range: [0, Number.MAX_SAFE_INTEGER] },
    xp: { label: "XP", unit: "number", range: [0, 6 * encounters] },
    damageTaken: { label: "Damage taken", unit: "number", range: [0, Number.MAX_SAFE_INTEGER] },
    suddenDrop: rate("A drop from above half health"),
  };
  return METRIC_IDS.map((id) => ({ id, ...specs[id] }));
}
