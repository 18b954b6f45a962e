# The numbers that Snarl ships for w20. A table's own file has this shape, and
# needs only what it changes or adds.

abilities:
  alertness: {group: talent}
  athletics: {group: talent}
  brawl: {group: talent}
  empathy: {group: talent}
  expression: {group: talent}
  intimidation: {group: talent}
  leadership: {group: talent}
  primal-urge: {group: talent}
  streetwise: {group: talent}
  subterfuge: {group: talent}
  animal-ken: {group: skill}
  crafts: {group: skill}
  drive: {group: skill}
  etiquette: {group: skill}
  firearms: {group: skill}
  larceny: {group: skill}
  melee: {group: skill}
  performance: {group: skill}
  stealth: {group: skill}
  survival: {group: skill}
  academics: {group: knowledge}
  computer: {group: knowledge}
  enigmas: {group: knowledge}
  investigation: {group: knowledge}
  law: {group: knowledge}
  medicine: {group: knowledge}
  occult: {group: knowledge}
  rituals: {group: knowledge}
  science: {group: knowledge}
  technology: {group: knowledge}
  allies: {group: background}
  ancestors: {group: background}
  contacts: {group: background}
  fetish: {group: background}
  kinfolk: {group: background}
  mentor: {group: background}
  pure-breed: {group: background}
  resources: {group: background}
  rites: {group: background}
  totem: {group: background}

# Starting Rage, Gnosis and Willpower, for a sheet that does not give them.
auspices:
  none: {rage: 1}
  ragabash: {rage: 1, moons: new}
  theurge: {rage: 2, moons: [waxing-crescent, waning-crescent]}
  philodox: {rage: 3, moons: [first-quarter, last-quarter]}
  galliard: {rage: 4, moons: [waxing-gibbous, waning-gibbous]}
  ahroun: {rage: 5, moons: full}
breeds:
  homid: {gnosis: 1}
  metis: {gnosis: 3}
  lupus: {gnosis: 5}
willpower: 3
tribes:
  bone-gnawers: {willpower: 4}
  children-of-gaia: {willpower: 4}
  stargazers: {willpower: 4}
  wendigo: {willpower: 4}

# The difficulty of a Rage roll, and the Rage that a first sight of the moon gives.
moons:
  new: {difficulty: 8, rage: 1}
  waxing-crescent: {difficulty: 7, rage: 3}
  first-quarter: {difficulty: 6, rage: 3}
  waxing-gibbous: {difficulty: 5, rage: 3}
  full: {difficulty: 4, rage: 4}
  waning-gibbous: {difficulty: 5, rage: 2}
  last-quarter: {difficulty: 6, rage: 3}
  waning-crescent: {difficulty: 7, rage: 2}

# Attributes stop at 0. "leave" is the difficulty of shifting out of the form,
# and "perception" changes the difficulty of Perception rolls.
forms:
  homid: {leave: 6}
  glabro: {strength: 2, stamina: 2, manipulation: -2, appearance: -1, leave: 7}
  crinos: {strength: 4, dexterity: 1, stamina: 3, manipulation: -3, appearance: -10, leave: 6}
  hispo: {strength: 3, dexterity: 2, stamina: 3, manipulation: -3, leave: 7, perception: -1}
  lupus: {strength: 1, dexterity: 2, stamina: 2, manipulation: -3, leave: 6, perception: -2}

# One box of Incapacitated follows these.
health:
  bruised: {boxes: 1, penalty: 0}
  hurt: {boxes: 1, penalty: 1}
  injured: {boxes: 1, penalty: 1}
  wounded: {boxes: 1, penalty: 2}
  mauled: {boxes: 1, penalty: 2}
  crippled: {boxes: 1, penalty: 5}

# Anyone has the natural ones, in the forms listed, or in all if none are.
# The rest, whose numbers are our own, must be on the sheet: weapons=knife.
weapons:
  bite:
    natural: yes
    pool: dexterity+brawl
    difficulty: 5
    damage: strength+1
    type: aggravated
    forms: [{form: crinos}, {form: hispo, damage: strength+2}, {form: lupus}]
  claw:
    natural: yes
    pool: dexterity+brawl
    damage: strength+1
    type: aggravated
    forms: [{form: glabro, type: bashing}, {form: crinos}, {form: hispo}, {form: lupus, type: bashing}]
  punch: {natural: yes, pool: dexterity+brawl, damage: strength, type: bashing}
  kick: {natural: yes, pool: dexterity+brawl, difficulty: 7, damage: strength+1, type: bashing}
  grapple: {natural: yes, pool: strength+brawl, damage: strength, type: bashing, holds: yes}
  club: {pool: dexterity+melee, damage: strength+1, type: bashing}
  knife: {pool: dexterity+melee, damage: strength+1, type: lethal}
  silver-knife: {pool: dexterity+melee, damage: strength+1, type: lethal, silver: yes}
  sword: {pool: dexterity+melee, damage: strength+2, type: lethal}
  talons: {pool: dexterity+brawl, damage: strength+1, type: aggravated, bodily: yes}
  pistol: {pool: dexterity+firearms, damage: 4, type: lethal, gun: yes}
  rifle: {pool: dexterity+firearms, damage: 8, type: lethal, gun: yes}

# One with no "against-guns" difficulty is no use against them.
defences:
  dodge: {pool: dexterity+athletics, difficulty: 5, against-guns: 9}
  block: {pool: dexterity+brawl, difficulty: 5}
  parry: {pool: dexterity+melee, difficulty: 5}

scars:
  superficial: {glory: 1}
  deep-scar: {glory: 1}
  badly-set-bone: {glory: 1}
  cosmetic: {glory: 2}
  broken-jaw: {glory: 1}
  missing-eye: {glory: 2}
  gelded: {glory: 1}
  collapsed-lung: {glory: 1}
  missing-fingers: {glory: 2}
  maimed-limb: {glory: 3}
  spinal: {glory: 2}
  brain: {glory: 2}

gauntlets:
  laboratory: {difficulty: 9}
  inner-city: {difficulty: 8}
  town: {difficulty: 7}
  countryside: {difficulty: 6}
  wilderness: {difficulty: 5}
  urban-caern: {difficulty: 5}
  active-caern: {difficulty: 4}
  powerful-caern: {difficulty: 3}
  greatest-caern: {difficulty: 2}

difficulties:
  usual: 6
  damage: 6
  soak: 6
  regeneration: 8
  remain-active: 8
  fera-rage: 6

# What the present rating, or a gift's level, is multiplied by.
experience:
  attribute: 4
  ability: 2
  new-ability: 3
  rage: 1
  gnosis: 2
  willpower: 1
  gift: 3
  outside-gift: 5

# What a roll can be about, and what damage can come from.
circumstances: {
  sight, hearing, smell, taste, touch, depth, tracking, spotting, city, wilderness, fire, poison}

conditions:
  prone:
    text: Is 2 easier to attack and cannot dodge, until an action is spent to stand.
    visible: yes
    lasts: scene
    ending: {action: yes}
    modifiers:
      - {on: attack, whose: others, difficulty: -2}
      - {forbids: dodge}
  pinned:
    text: Cannot dodge, and is 2 easier to attack. Being prone as well makes it no easier.
    visible: yes
    modifiers:
      - {on: attack, whose: others, if: not prone, difficulty: -2}
      - {forbids: dodge}
  blinded:
    also: blind
    text: Cannot defend. All rolls are 2 harder, except Rage, damage, soak, healing and initiative.
    visible: yes
    modifiers:
      - {on: all, if: not uses.rage, difficulty: 2}
      - {forbids: defend}
  fleeing:
    text: Runs away, and attacks nobody.
    visible: yes
    lasts: scene
    modifiers: {forbids: attack}
  paralysed:
    also: paralyzed
    text: Cannot move or attack, but may defend.
    visible: yes
    modifiers: {forbids: [move, attack]}
  helpless:
    text: Can do nothing at all.
    visible: yes
    modifiers: {forbids: act}

# Invented examples of the format. No book's powers are here.
powers:
  bramble-hide:
    kind: gift
    level: 1
    for: [metis, ahroun]
    cost: {gnosis: 1}
    roll: stamina+survival
    difficulty: 7
    action: yes
    lasts: scene
    modifiers: {on: soak, dice: 2}
  red-second:
    kind: gift
    level: 2
    for: ahroun
    cost: {rage: 1}
    lasts: 1 turn
    modifiers: {on: damage, dice: 2}
  rite-of-the-cold-trail:
    kind: rite
    level: 1
    roll: wits+rituals
    difficulty: 7
    action: yes
    lasts: 1h
    modifiers: {on: survival, difficulty: -1}
  crow-bone-whistle:
    kind: fetish
    level: 1
    roll: gnosis
    with-rage: yes
    lasts: successes
    modifiers: {on: initiative, dice: 3}
  one-ear-open:
    kind: merit
    lasts: always
    modifiers: {on: alertness, difficulty: -1}
