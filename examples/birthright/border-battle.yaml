name: The ford at Ghieste
system: birthright-battle
attacker:
  - { unit: knights, count: 2 }
  - { unit: infantry, count: 2 }
  - { unit: archers }
  - { unit: cavalry }
defender: 2 pikemen, 2 archers, 2 elite infantry
terrain: hill
commanders:
  defender: { leadership: 9, strategy: 6, battlewise: true }
expect:
  win: { min: 0.1, max: 0.3 }
