# A descriptor class of your own, for Warriors. With `like: knight` it would start from the Knight's requirements and powers.
name: The Warlord
overrides:
  descriptors:
    warlord:
      class: warrior
      requires: { str: 2, soc: 2 }
      powers: [knights-resolve]
powers:
  - name: Rally
    of: warlord
    perFight: 1
    takes: fast
    target: allies
    do: { heal: 1d6+soc }
