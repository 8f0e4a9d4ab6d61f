# The three classes, within about a quarter of each other at levels 1, 5 and 10. docs/balance.md discusses it.
name: A second edition
overrides:
  classes:
    # Poorer at first, and hardier later.
    warrior: { startingArmor: light-leather, startingShield: light, healthBonus: -1, healthPerLevel: 3 }
    # It learns to hit, and to stay up.
    rogue:
      addsClassAttribute: true
      heaviestArmor: light-mail
      heaviestShield: heavy
      defenseBonus: 1
      healthBonus: -4
      healthPerLevel: 7
    # It survives level 1, and stays frail from then on.
    mage: { healthBonus: 10, healthPerLevel: -3 }
  spellDamage: { blast: max }
# These two give +1, where the book's give MAG.
spells:
  - name: Blessings Bestowed
    school: holy
    actions: [{ target: allies, dn: 9, do: { condition: blessed, modify: { blessing: 1 }, rounds: level } }]
  - name: Know Thy Omens and Heed Them
    school: divination
    actions:
      - target: allies
        dn: 9
        do: { condition: forewarned, modify: { blessing: 1 }, rounds: level, until: source-dies }
        backfire: { target: side, do: { condition: ill-omened, modify: { blessing: -1 } } }
