name: Mara
crafted:
  rig: {points: 1, origin: a dump, traits: quiet}
finished-viruses:
  moth: {ratings: {encryption: 1, potency: 3, speed: 2, intelligence: 1, countermeasures: 1}}
stores:
  culvert: {size: 40, goods: {water: {size: 10}}}
