# The numbers that Snarl ships for a troupe's sheets and its year.

backgrounds: {allies, ancestors, contacts, fetish, influence, kinfolk, mentor, pure-breed, resources, rites, totem}

# A piece stops guns and close blows, unless it says otherwise.
armours:
  light: {levels: 1, no-guns: yes}
  chain: {levels: 2, no-guns: yes, negatives: heavy}
  plate: {levels: 3, no-guns: yes, negatives: [heavy, clumsy]}
  ballistic-vest: {levels: 2, no-melee: yes}
  riot-suit: {levels: 3, negatives: [heavy, clumsy]}

moons:
  new: {difficulty: 8}
  waxing-crescent: {difficulty: 7}
  first-quarter: {difficulty: 6}
  waxing-gibbous: {difficulty: 5}
  full: {difficulty: 4}
  waning-gibbous: {difficulty: 5}
  last-quarter: {difficulty: 6}
  waning-crescent: {difficulty: 7}

recovery: {willpower: 1, meditation: 10m}

# The lists are for basic, intermediate and advanced.
experience:
  trait: 1
  ability: 1
  background: 1
  temper: 3
  negative: 2
  gifts: [3, 6, 9]
  rites: [2, 4, 6]
  gift-ranks: [0, 3, 5]

creation:
  kinds:
    garou: {traits: [7, 5, 3], abilities: 5, backgrounds: 5, freebies: 20}
    kinfolk: {traits: [6, 4, 3], abilities: 5, backgrounds: 5, freebies: 15}
  most-levels: 5
  most-negatives: 5
  most-from-flaws: 7
  most-merits: 7
  # The starting Rage, Gnosis and Willpower are those of the tabletop game.
  willpower: 3
  auspices:
    ragabash: {points: 1}
    theurge: {points: 2}
    philodox: {points: 3}
    galliard: {points: 4}
    ahroun: {points: 5}
  breeds: {homid: {points: 1}, metis: {points: 3}, lupus: {points: 5}}
  tribes:
    black-furies: {}
    bone-gnawers: {points: 4}
    children-of-gaia: {points: 4}
    fianna: {}
    get-of-fenris: {}
    glass-walkers: {}
    red-talons: {}
    shadow-lords: {}
    silent-striders: {}
    silver-fangs: {}
    stargazers: {points: 4}
    uktena: {}
    wendigo: {points: 4}
