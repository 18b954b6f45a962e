weapons:
  sting: {pool: dex+melee, damage: 2, source: wyrm-poison}
