/** Limits on a scenario, far above real use. */
export const MAX_PER_SIDE = 250;
export const MAX_SUMMONED = 250;
export const MAX_ROUNDS = 1000;
export const MAX_HEALTH = 100_000;
export const MAX_DAMAGE = 10_000;
export const MAX_ATTACKS = 30;
export const MAX_CARRIED = 1000;
export const MAX_ENCOUNTERS = 30;
export const MAX_PRIORITIES = 20;
/** Abilities that set one another off more deeply or more often than this are taken to be endless. */
export const MAX_ABILITY_DEPTH = 60;
export const MAX_ABILITY_STEPS_PER_TURN = 100_000;

/** Stands for no limit, and is still a small integer. */
export const UNLIMITED = 1_000_000;

export const MAX_EFFECTS = 50;
