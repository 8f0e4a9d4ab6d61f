// For --module: from round 4, everyone loses 1d3 health as each round ends.
export function roundEnds(table) {
  if (table.round < 4) return;
  for (const fighter of table.fighters) if (fighter.standing) table.hurt(fighter, table.roll(3));
}
