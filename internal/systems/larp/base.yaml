# The numbers that Snarl ships for larp. A table's own file has this shape, and
# needs only what it changes or adds.

# Traits in each category, for a sheet that gives none.
traits: 5

# Any other Physical adjective counts as every kind.
adjectives:
  strength: [strong, brawny, ferocious, stalwart, wiry]
  speed: [quick, dexterous, graceful, lithe, nimble]
  stamina: [tough, enduring, resilient, robust, rugged, tireless]
  social: [charismatic, charming, commanding, dignified, diplomatic, eloquent, empathetic, expressive, friendly,
    intimidating, magnetic, persuasive, witty]
  mental: [alert, attentive, calm, clever, cunning, determined, disciplined, insightful, intuitive, knowledgeable,
    observant, patient, rational, wise]
  negative: [callous, clumsy, cowardly, delicate, docile, forgetful, gullible, impatient, lame, lethargic, naive,
    oblivious, predictable, puny, shy, sickly, tactless]

# "category" is what a screen bids when the ability is tapped. A typed line names its own.
abilities:
  academics: {category: mental}
  alertness: {category: mental, retired: yes}
  animal-ken: {category: social}
  archery: {category: physical}
  athletics: {category: physical}
  awareness: {category: mental}
  blindfighting: {category: physical}
  brawl: {category: physical}
  bureaucracy: {category: mental}
  computer: {category: mental}
  crafts: {category: mental}
  demolitions: {category: mental}
  disguise: {category: mental}
  dodge: {category: physical}
  drive: {category: physical}
  empathy: {category: social}
  enigmas: {category: mental}
  etiquette: {category: social}
  expression: {category: social}
  finance: {category: mental}
  firearms: {category: physical}
  intimidation: {category: social}
  investigation: {category: mental}
  larceny: {category: physical}
  law: {category: mental}
  leadership: {category: social}
  linguistics: {category: mental}
  lore: {category: mental}
  medicine: {category: mental}
  meditation: {category: mental}
  melee: {category: physical}
  occult: {category: mental}
  performance: {category: social}
  politics: {category: social}
  primal-urge: {category: social}
  repair: {category: mental}
  rituals: {category: mental}
  science: {category: mental}
  scrounge: {category: social}
  security: {category: mental}
  stealth: {category: physical}
  streetwise: {category: social}
  subterfuge: {category: social}
  survival: {category: physical}
  throwing: {category: physical}

forms:
  homid: {traits: 0, steps: 3}
  glabro: {traits: 4, steps: 3}
  crinos: {traits: 8, steps: 4}
  hispo: {traits: 8, steps: 5}
  lupus: {traits: 5, steps: 6}

health:
  healthy: {boxes: 2}
  bruised: {boxes: 3, penalty: 1}
  wounded: {boxes: 2, loses-ties: yes}
  incapacitated: {boxes: 1, down: yes}
  mortally-wounded: {boxes: 1, down: yes}

# Anyone can name a common one, in the forms listed, or in all if none are.
# Any other must be on the sheet. "traits" is its bonus on ties.
weapons:
  fist: {common: yes, ability: brawl, damage: 1B}
  claw: {common: yes, ability: brawl, damage: 1A, forms: [{form: glabro}, {form: crinos}, {form: hispo}, {form: lupus}]}
  bite: {common: yes, ability: brawl, damage: 1A, forms: [{form: crinos}, {form: hispo, damage: 2A}, {form: lupus}]}
  blade: {common: yes, ability: melee, damage: 1L}
  gun: {common: yes, ability: firearms, damage: 2L, gun: yes}
  great-sword: {ability: melee, damage: 2L, traits: 3}
  silver-dagger: {ability: melee, damage: 1A, traits: 1, silver: yes}

called-shots:
  disarm: {harmless: yes, disarms: yes}
  vital: {damage: 1}
  hamstring: {slows: 1}
  subdue: {subdues: yes}
  grapple: {holds: yes}

limits:
  rage-a-round: 5
  called-shot-bid: 2
  grappled-dodge: 2
  fetish-difficulty: 6
  static-difficulty: 7
  boost: 3
  mob: 5
  traits: [10, 11, 12, 14, 16, 18]
  kinfolk-traits: 13

# What a challenge can be about, or damage can come from, where a power cares.
circumstances: {cold, darkness, fear, fire, poison, scent, spotting}

conditions:
  prone:
    text: Cannot move or tumble, until an action is spent to stand.
    visible: yes
    lasts: scene
    ending: {action: yes}
    modifiers: {forbids: [move, tumble]}
  pinned:
    text: Cannot move, dodge, tumble or step sideways.
    visible: yes
    modifiers: {forbids: [move, dodge, tumble, step-sideways]}
  blinded:
    also: blind
    text: Is two traits down in Physical challenges.
    visible: yes
    modifiers: {on: physical, traits: -2}
  fleeing:
    text: Runs away, and attacks nobody.
    visible: yes
    lasts: scene
    modifiers: {forbids: attack}
  paralysed:
    also: paralyzed
    text: Cannot move or call a Physical challenge, and can only soak an attack.
    visible: yes
    modifiers: {forbids: [move, physical-challenges, dodge, tumble, counter]}
  helpless:
    text: Can do nothing but soak, and resist passively.
    visible: yes
    modifiers: {forbids: act}

# Invented examples of the format. No book's powers are here.
powers:
  bramble-hide: {kind: gift, cost: {gnosis: 1}, lasts: 3 rounds, retest: physical}
  red-second: {kind: gift, cost: {rage: 1}, lasts: 2 turns, damage: 1}
  cowing-stare: {kind: gift, opposed: yes, challenge: social, ability: intimidation}
  long-wind: {kind: gift, innate: yes, cost: {willpower: 1}, lasts: 1 round, extra-actions: 1}
  storm-heart: {kind: gift, innate: yes, cost: {rage: 2, gnosis: 1}, ignores-caps: yes, lasts: 1 round, traits: 3}
  hare-foot-charm: {kind: fetish, difficulty: 5, lasts: scene, doublings: 1}
  moss-poultice: {kind: talen, heals: 2}
