# Level 1 to retirement: mostly average fights, a difficult one every other night, and a boss at each level.
name: From the tavern to the tower
party: 2 warrior, rogue, mage
campaign:
  diet: { average: 2, difficult: 0.5 }
  boss: difficult
  otherXp: 2 # for talk, riddles and travel
# The first level is written out. The diet is met at the others.
encounters:
  - { foes: 1d4+2 goblins, levels: 1, weight: 2 }
  - { foes: 2 wolves, levels: 1 }
  - { adventure: The barrow, levels: 1, foes: 4 skeletons, rest: short }
  - { adventure: The barrow, foes: 3 hobgoblins }
expect:
  retire: { min: 50% }
