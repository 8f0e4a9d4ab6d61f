# A race of your own. It keeps the Orc's table of gifts, and has other bonuses and a scaly hide.
name: Lizardfolk
overrides:
  races:
    lizardfolk:
      like: orc
      bonuses: { str: 1, sta: 1, soc: -1 }
      move: 8
      tags: [lowlight-vision]
      weapons: [spear, club]
powers:
  - name: Scales
    of: lizardfolk
    rules: [{ modify: { ap: 1 } }]
