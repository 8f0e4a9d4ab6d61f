# Both dice for damage, as a Warrior has, in place of the higher.
name: A stronger Rogue
overrides:
  classes:
    rogue: { damage: 2 }
