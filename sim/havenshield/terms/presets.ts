// The presets of tactics, and how to tell a scenario's own settings from those that its preset filled in.

import { squash } from "../../names.ts";
import { given, isRecord } from "../../schema.ts";
import type { FoeSettings, PartySettings, Tactics, WrittenSide } from "../schema/tactics.ts";

const TYPICAL_PARTY: PartySettings = {
  target: "weakest",
  stance: "normal",
  battleBonus: "lethal",
  healAt: 0.5,
  powers: "sensible",
  luck: ["reroll", "out-of-action"],
  holdBack: 0,
  gaze: "avert",
  rescue: "sensible",
  subdue: false,
  retreatAt: 0,
  retreatInRound: 0,
  hopeless: "retreat",
  fallen: "carry",
};

export const PARTY_PRESETS: Readonly<Record<"novice" | "typical" | "expert", PartySettings>> = {
  novice: { ...TYPICAL_PARTY, target: "random", healAt: 0.25, powers: "simple", luck: ["out-of-action"], gaze: "face" },
  typical: TYPICAL_PARTY,
  expert: {
    ...TYPICAL_PARTY,
    target: "best",
    stance: "adaptive",
    battleBonus: "best",
    powers: "all",
    healAt: 0.75,
    luck: [...TYPICAL_PARTY.luck, "revive-sparingly"],
  },
};

const TYPICAL_FOES: FoeSettings = {
  target: "random",
  stance: "normal",
  alternatives: "sometimes",
  spells: "sensible",
  breakAt: 0,
  finishOff: "never",
  subdue: false,
  pursue: true,
};

export const FOE_PRESETS: Readonly<Record<"mindless" | "typical" | "cunning", FoeSettings>> = {
  mindless: { ...TYPICAL_FOES, target: "spread", alternatives: "never", spells: "never" },
  typical: TYPICAL_FOES,
  cunning: { ...TYPICAL_FOES, target: "weakest", stance: "adaptive", spells: "all", finishOff: "named" },
};

export const PRESETS: Readonly<Record<keyof Tactics, Readonly<Record<string, object>>>> = { party: PARTY_PRESETS, foes: FOE_PRESETS };

function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** The preset that a side's settings were filled in from. Where it is not recorded, one that they match in all that sets presets apart. */
function sourceOf(side: keyof Tactics, settings: Record<string, unknown>): Map<string, unknown> {
  const presets = Object.entries(PRESETS[side]).map(([name, values]) => ({ name, values: new Map(Object.entries(values)) }));
  const named = (name: unknown) => presets.find((each) => typeof name === "string" && squash(name) === each.name);
  const matched = presets.find(({ values }) =>
    [...values].every(([key, value]) => isSame(settings[key], value) || presets.every((other) => isSame(other.values.get(key), value))),
  );
  return (named(settings.spelledOutFrom) ?? matched ?? named(settings.preset))?.values ?? new Map();
}

/** Of a side with its settings spelled out, those that the scenario itself set. Any other side is returned as it is. */
export function ownSettings(side: keyof Tactics, settings: Record<string, unknown>): Record<string, unknown> {
  const usual = sourceOf(side, settings);
  // A result of format 1 may be spelled out without `hopeless`.
  if (settings.spelledOutFrom === undefined && ![...usual.keys()].every((key) => key in settings || key === "hopeless")) return settings;
  const { spelledOutFrom: _, kept, ...rest } = settings;
  const isOwn = ([key, value]: [string, unknown]): boolean => !isSame(usual.get(key), value) || [kept].flat().includes(key);
  return Object.fromEntries(Object.entries(rest).filter(isOwn));
}

/** A saved result spells out every setting, which would leave a change of preset nothing to decide. */
export function withoutPresetSettings(tactics: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(tactics).map(([side, given]) => [
      side,
      (side === "party" || side === "foes") && isRecord(given) ? ownSettings(side, given) : given,
    ]),
  );
}

/** The settings that give way to an objective, unless the scenario sets them. */
export const YIELDING = ["target", "stance"] as const;

/** A side's preset, with the scenario's own settings laid over it. */
export function spelledOut<Side extends keyof Tactics>(side: Side, written: WrittenSide): Tactics[Side] {
  const { preset = "typical", spelledOutFrom, ...own } = written;
  const usual = new Map(Object.entries(PRESETS[side][preset]));
  const kept = spelledOutFrom === undefined ? YIELDING.filter((key) => own[key] === usual.get(key)) : own.kept;
  return { preset, spelledOutFrom: preset, ...PRESETS[side][preset], ...own, ...given({ kept }) } as Tactics[Side];
}

/** For a scenario with no objective, where it makes no difference whether a usual value was asked for. */
export function withoutKept(tactics: Tactics): Tactics {
  const [{ kept: _party, ...party }, { kept: _foes, ...foes }] = [tactics.party, tactics.foes];
  return { party, foes };
}
