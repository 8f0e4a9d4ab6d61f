# A dungeon of six rooms, with a fork and things that wander. docs/adventures.md goes through it.
name: The Drowned Mill
party: 2 warrior:3, rogue:3, mage:3
turnBack: { below: 2/3, deaths: 2 }
encounters:
  - name: The yard
    notes: Two carts and a bell. The lookouts ring it as soon as they see anyone, and the orcs in the stable come running.
    foes:
      - 1d4+5 goblins
      - { monster: orc, count: 6, arrives: 3 }

  - name: The sack hoist
    notes: A cord across the stair holds up a ton of wet flour.
    hazards:
      - name: Falling sacks
        notice: 11
        disarm: 10
        target: enemies
        do: { save: { dex: 10 }, fail: { damage: 14, type: blunt } }
    rest: short

  # If the party stops to rest, it may be found.
  - { name: Hounds, during: rest, table: Prowlers, chance: 1/4, foes: 2d4 wolves }
  - { name: The night watch, during: rest, table: Prowlers, chance: 1/4, foes: 5 hobgoblins }

  - name: The wheel race
    route: The water
    notes: The sluice takes four rounds to open. Until then there is no way on.
    hazards: slick-floor
    foes: 9 hobgoblins
    objective: { survive: 4 }
    rules: { escalation: "off" }

  - name: The grain loft
    route: The loft
    notes: The boards are rotten, and the orcs know which.
    hazards: pit
    foes: 5 orcs, 3 ogres
    tactics: { foes: { breakAt: 1/4 } }

  - { name: A straggler, chance: 1/3, foes: troll }

  - name: The cellar
    notes: The miller is tied to a post, and his gaolers would rather kill him than lose him.
    allies: [{ name: The miller, npc: rogue, level: 2 }]
    foes: 8 orcs
    objective: { protect: The miller }
    rest: short below 3/4

  - name: The millpond
    notes: The Pond Witch is drowning the valley. Her rite is done at the end of round 8.
    foes:
      - { name: Pond Witch, monster: ogre, named: true, health: 50 }
      - { name: The Thing Beneath, monster: troll, named: true, arrives: { falls: Pond Witch } }
      - { monster: goblin, count: 4, arrives: { bloodied: Pond Witch, escalation: 1 } }
    objective: { slay: The Thing Beneath, within: 8 }
