party: 2 duelists:3, mage:3
bestiary: mire-stalker.txt
foes: 1d3 mire stalkers
objective: { within: 6 }
