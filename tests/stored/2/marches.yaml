name: The road to Caer Dun
system: birthright-domain
seasons: 12
regents:
  - name: Baron Morcar
    class: fighter
    bloodline: 18
    treasury: 40
    regency: 15
    court: 2
    feats: military-commander
    units: 2 knights, 3 elite infantry, 2 archers, artillerists
    commander: { strategy: 6 }
    priorities:
      - { do: invest, type: province }
      - { do: war, in: Caer Dun, with: 7, storm: true }
      - { do: muster, unit: archers, to: 3 }
  - name: Countess Elin
    class: lord
    bloodline: 16
    treasury: 30
    regency: 10
    court: 1
    units: 3 pikemen, 3 archers, 2 elite infantry, knights
    priorities:
      - recover
      - { do: muster, unit: pikemen, to: 4 }
  - { name: Abbot Wren, class: cleric, bloodline: 12, treasury: 10, policy: build }
provinces:
  - { name: Morcarhold, level: 7, ruler: Baron Morcar, road: true, law: { Baron Morcar: 5 }, neighbours: [Ashfield, Saltmouth] }
  - {
      name: Saltmouth,
      level: 6,
      ruler: Baron Morcar,
      coastal: true,
      road: true,
      law: { Baron Morcar: 4 },
      neighbours: [Ashfield, Wrenmoor],
    }
  - { name: Ashfield, level: 5, ruler: Baron Morcar, road: true, law: { Baron Morcar: 3 }, neighbours: [Highpass, Wrenmoor] }
  - { name: Wrenmoor, level: 3, terrain: moor, ruler: Abbot Wren, temple: { Abbot Wren: 3 }, neighbours: [Highpass, Gullhaven] }
  - {
      name: Highpass,
      level: 3,
      terrain: hills,
      ruler: Countess Elin,
      castle: 1,
      law: { Countess Elin: 2 },
      neighbours: [Caer Dun, Elmwood],
    }
  - { name: Elmwood, level: 5, terrain: light-forest, ruler: Countess Elin, law: { Countess Elin: 3 }, neighbours: [Caer Dun] }
  - { name: Gullhaven, level: 5, ruler: Countess Elin, coastal: true, law: { Countess Elin: 3 }, neighbours: [Caer Dun] }
  - { name: Caer Dun, level: 7, ruler: Countess Elin, castle: 2, road: true, law: { Countess Elin: 5 } }
expect:
  conquest: { min: 0.3, max: 0.7 }
