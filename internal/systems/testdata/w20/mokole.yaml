# A fifth people of the Fera, and a foe who is one of them. The numbers are invented.
fera:
  mokole:
    text: These werecrocodiles fear gold.
    willpower: 5
    bane: gold
    powers: scales
    breeds:
      homid: {rage: 2, gnosis: 2}
      suchid: {like: lupus, rage: 4, gnosis: 4}
    forms:
      homid:
      archid: {like: crinos, strength: 4, stamina: 4, delirium: yes, delirium-willpower: -1}
      suchid: {like: lupus, strength: 3, dexterity: -1, stamina: 3, leave: 7}

powers:
  scales: {kind: power, lasts: always, modifiers: {armour: 2}}

foes:
  river-king:
    title: River King
    group: Beasts
    text: Old, and hungry.
    sheet: {fera: mokole, breed: suchid, side: foes, strength: 4, brawl: 3, weapons: tail}
    arms:
      tail: {pool: dexterity+brawl, difficulty: 7, damage: strength+2, type: bashing}
