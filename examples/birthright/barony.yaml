name: A barony that builds
system: birthright-domain
seasons: 24
regents:
  - name: Aldric
    class: fighter
    bloodline: 14
    treasury: 20
    court: 2
    units: 2 infantry, knights
    priorities:
      - { do: rule-province, in: Fenmoor, to: 4 }
      - { do: rule-holding, type: law }
provinces:
  - { name: Highcrest, level: 5, ruler: Aldric, castle: 1, law: { Aldric: 3 } }
  - { name: Fenmoor, level: 3, terrain: moor, ruler: Aldric, law: { Aldric: 2 } }
  - { name: Oakvale, level: 2, terrain: light-forest, ruler: Aldric, law: { Aldric: 1 } }
expect:
  insolvency: { max: 0.05 }
