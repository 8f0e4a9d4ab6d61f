# A class of your own: a Rogue with a Warrior's aim, who parries in place of wearing armour.
name: The Duelist
overrides:
  classes:
    duelist:
      like: rogue
      addsClassAttribute: true
      defenseBonus: 2
      heaviestArmor: light-leather
      heaviestShield: none
      weapon: rapier
      backup: dagger
      attributeOrder: [dex, per, soc]
      powers: [parry]
powers:
  - { name: Parry, perFight: 1, reaction: reroll-defense }
