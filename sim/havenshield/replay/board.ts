// How everyone stands, part of the way through a replay.
import type { Piece } from "../../system.ts";
import type { FightEvent } from "./events.ts";

const SIDES = { party: "The party", foes: "The foes" };
const OUT = { down: "Out of Action", dead: "dead", removed: "out of the fight", fled: "fled" };

function pieceOf(name: string, side: keyof typeof SIDES, health: number, most = health): Piece {
  return { name, side: SIDES[side], health, most, conditions: [] };
}

function change(piece: Piece, event: FightEvent): void {
  if (event.type === "damage" || event.type === "heal" || event.type === "rise") piece.health = Math.max(0, event.health);
  if (event.type === "become") piece.health = piece.most = event.health;
  if (event.type === "rise") piece.out = undefined;
  if (event.type === "fall") Object.assign(piece, { out: OUT[event.fate], conditions: [] });
  if (event.type === "fall" && (event.fate === "down" || event.fate === "dead")) piece.health = 0;
  if (event.type === "out-of-action" && (event.row ?? event.result) <= 1) piece.out = OUT.dead;
  if (event.type === "condition") piece.conditions = [...new Set([...piece.conditions, event.condition])];
  if (event.type === "condition-ends") piece.conditions = piece.conditions.filter((name) => name !== event.condition);
  piece.most = Math.max(piece.most, piece.health);
}

/** Each event is one line, but for those that are headings. */
export function boardAfter(events: readonly FightEvent[], lines: number): Piece[] {
  const pieces = new Map<string, Piece>();
  let told = 0;
  for (const event of events) {
    if (told === lines) break;
    if (event.type !== "round" && event.type !== "encounter") told++;
    if (event.type === "encounter") pieces.clear();
    else if (event.type === "character") pieces.set(event.who, pieceOf(event.who, "party", event.health, event.sheet.health));
    else if (event.type === "creature") pieces.set(event.who, pieceOf(event.who, event.ally ? "party" : "foes", event.health));
    else if (event.type === "summon") pieces.set(event.summoned, pieceOf(event.summoned, event.side, event.health));
    else if ("who" in event && pieces.has(event.who)) change(pieces.get(event.who) as Piece, event);
  }
  return [...pieces.values()];
}
