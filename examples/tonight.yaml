name: The mill at night
party: our-party.yaml
allies: warrior:1, dog
foes: 5 orcs, ogre, rogue:4
scene: [darkness, torchlight]
expect:
  win: { min: 0.6, max: 0.8 }
  rounds: { max: 12 }
