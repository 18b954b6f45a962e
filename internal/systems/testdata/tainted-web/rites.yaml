powers:
  rite-of-the-open-door: {kind: rite, level: 1, roll: gnosis, difficulty: 7}
