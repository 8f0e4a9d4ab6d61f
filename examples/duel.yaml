# Small enough for havenlab exact: one character, fully given, against one foe.
name: Brunna and the ogre
party:
  - name: Brunna
    class: warrior
    level: 4
    race: sun-dwarf
    descriptor: none
    attributes: { str: 4, dex: 1, sta: 4, per: 1, kno: 1, soc: 0 }
    primary: [str, sta]
    health: 52
    weapon: battle-axe +1
    armor: heavy-mail
    shield: heavy
    luck: 1
foes: { monster: ogre, health: 70 }
