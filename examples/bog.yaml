name: The hag's pool
party: 2 warrior:3, rogue:3, mage:3
bestiary: [homebrew/bog-hag.yaml, homebrew/monsters.csv]
foes: bog hag, fen stalker, 3 marsh imps
