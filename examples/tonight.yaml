name: The mill at night
party: our-party.yaml
allies: warrior:1, dog
foes: 5 orcs, ogre, rogue:4
scene: [darkness, torchlight]
expect:
  win: { min: 60%, max: 80% }
  rounds: { max: 12 }
