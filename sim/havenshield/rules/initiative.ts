// Initiative, p. 44.
import { PLAIN, SUM } from "../../dice/pair.ts";
import type { Combatant } from "../state/combatant.ts";
import type { Fight } from "../state/fight.ts";
import type { TargetList } from "../state/scratch.ts";
import { edgeOn, PHYSICAL_TEST } from "../terms/edges.ts";

/** The book orders characters by DEX. The higher roll settles a tie, so that the order of the list does not. */
function haste(character: Combatant): number {
  return (character.hero?.dex ?? 0) * 1000 + character.initiative;
}

function sortByDex(characters: readonly Combatant[], { members: sorted }: TargetList): void {
  for (let index = 0; index < characters.length; index++) {
    const character = characters[index];
    let place = index;
    for (; place > 0 && haste(sorted[place - 1]) < haste(character); place--) sorted[place] = sorted[place - 1];
    sorted[place] = character;
  }
}

export function rollInitiative(fight: Fight): void {
  const { characters, creaturesByInitiative } = fight;
  const order = fight.order.members;
  for (let index = 0; index < characters.length; index++) {
    const character = characters[index];
    const byWeapon = character.hero?.gear.weapon.initiative ?? PLAIN;
    const roll = character.dice.roll(byWeapon | edgeOn(character.current.edges, PHYSICAL_TEST));
    character.initiative = SUM[roll] + character.level;
    fight.recorder?.initiative(character, roll);
  }
  const byDex = fight.scratch.borrowList();
  sortByDex(characters, byDex);

  // Before each foe go the characters who meet its Initiative and did not meet the last foe's.
  let placed = 0;
  let ceiling = Number.MAX_SAFE_INTEGER;
  for (let index = 0; index <= creaturesByInitiative.length; index++) {
    const creature = index < creaturesByInitiative.length ? creaturesByInitiative[index] : null;
    const floor = creature === null ? 0 : creature.initiative;
    for (let at = 0; floor < ceiling && at < characters.length; at++) {
      const character = byDex.members[at];
      if (character.initiative >= floor && character.initiative < ceiling) order[placed++] = character;
    }
    if (creature !== null) order[placed++] = creature;
    ceiling = floor;
  }
  fight.scratch.giveBack(byDex);
  fight.order.count = placed;
  placeNewcomers(fight);

  fight.recorder?.order(fight);
}

function moveUp(order: Combatant[], from: number, to: number): void {
  const moved = order[from];
  for (let index = from; index > to; index--) order[index] = order[index - 1];
  order[to] = moved;
}

/** The summoned join the order by their Initiative, and act from the next round. */
function placeNewcomers(fight: Fight): void {
  const order = fight.order.members;
  while (fight.order.count < fight.present) {
    const newcomer = fight.everyone[fight.order.count];
    let place = fight.order.count;
    order[place] = newcomer;
    while (place > 0 && order[place - 1].initiative < newcomer.initiative) place--;
    moveUp(order, fight.order.count++, place);
  }
}

export function reorderForNextRound(fight: Fight): void {
  if (fight.rules.initiativeEachRound) rollInitiative(fight);
  else placeNewcomers(fight);
  if (fight.order.seizers.length === 0) return;
  for (const seizer of fight.order.seizers) moveUp(fight.order.members, fight.order.members.indexOf(seizer), 0);
  fight.order.seizers.length = 0;
  fight.recorder?.order(fight);
}
