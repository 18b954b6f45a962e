powers:
  owl-sight: {kind: gift, level: 1, for: black-furies}
  storm-call: {kind: gift, level: 1, cost: {rage: 1}, roll: gnosis}
