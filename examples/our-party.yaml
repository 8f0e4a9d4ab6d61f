# A real party, for --party.
party:
  - name: Brunna
    class: warrior
    level: 4
    race: sun-dwarf
    descriptor: none
    attributes: { str: 4, dex: 1, sta: 4, per: 1, kno: 1, soc: 0 }
    primary: [str, sta]
    health: 52
    currentHealth: 40
    weapon: battle-axe +1
    armor: heavy-mail
    shield: heavy
    luck: 1
  - name: Tam
    class: rogue
    level: 4
    race: halfling
    descriptor: none
    attributes: { str: 0, dex: 5, sta: 2, per: 3, kno: 1, soc: 2 }
    primary: [dex, per]
    health: 29
    weapon: short-bow
    backup: silvered dagger
    armor: heavy-leather
    shield: none
    luck: 2
