// Initiative, p. 44.
import { ADVANTAGE, DISADVANTAGE, PLAIN, SUM } from "../../dice/pair.ts";
import type { Combatant } from "./combatant.ts";
import { edgeOn, PHYSICAL_TEST } from "./edges.ts";
import type { Fight } from "./fight.ts";

function dexOf(character: Combatant): number {
  return character.hero?.dex ?? 0;
}

function sortByDex({ characters, charactersByDex: sorted }: Fight["muster"]): void {
  for (let index = 0; index < characters.length; index++) {
    const character = characters[index];
    let place = index;
    for (; place > 0 && dexOf(sorted[place - 1]) < dexOf(character); place--) sorted[place] = sorted[place - 1];
    sorted[place] = character;
  }
}

export function rollInitiative(fight: Fight): void {
  const { characters, charactersByDex, creaturesByInitiative } = fight.muster;
  const { order } = fight;
  for (let index = 0; index < characters.length; index++) {
    const character = characters[index];
    const grip = character.hero?.weapon.grip;
    const byWeapon = grip === "small" ? ADVANTAGE : grip === "two-handed" ? DISADVANTAGE : PLAIN;
    const roll = character.dice.roll(byWeapon | edgeOn(character.edges, PHYSICAL_TEST));
    character.initiative = SUM[roll] + character.level;
    fight.recorder?.initiative(character, roll);
  }
  sortByDex(fight.muster);

  // Before each foe go the characters who meet its Initiative and did not meet the last foe's.
  let placed = 0;
  let ceiling = Number.MAX_SAFE_INTEGER;
  for (let index = 0; index <= creaturesByInitiative.length; index++) {
    const creature = index < creaturesByInitiative.length ? creaturesByInitiative[index] : null;
    const floor = creature === null ? 0 : creature.initiative;
    for (let byDex = 0; floor < ceiling && byDex < charactersByDex.length; byDex++) {
      const character = charactersByDex[byDex];
      if (character.initiative >= floor && character.initiative < ceiling) order[placed++] = character;
    }
    if (creature !== null) order[placed++] = creature;
    ceiling = floor;
  }
  fight.inOrder = placed;
  placeNewcomers(fight);
  if (fight.seizers.length > 0 && fight.round === 0) fight.seizers.length = 0;
  fight.recorder?.order(fight);
}

function moveUp(order: Combatant[], from: number, to: number): void {
  const moved = order[from];
  for (let index = from; index > to; index--) order[index] = order[index - 1];
  order[to] = moved;
}

/** The summoned join the order by their Initiative, and act from the next round. */
function placeNewcomers(fight: Fight): void {
  const { order } = fight;
  while (fight.inOrder < fight.present) {
    const newcomer = fight.everyone[fight.inOrder];
    let place = fight.inOrder;
    order[place] = newcomer;
    while (place > 0 && order[place - 1].initiative < newcomer.initiative) place--;
    moveUp(order, fight.inOrder++, place);
  }
}

export function reorderForNextRound(fight: Fight): void {
  if (fight.rules.initiativeEachRound === true) rollInitiative(fight);
  else placeNewcomers(fight);
  if (fight.seizers.length === 0) return;
  for (const seizer of fight.seizers) moveUp(fight.order, fight.order.indexOf(seizer), 0);
  fight.seizers.length = 0;
  fight.recorder?.order(fight);
}
