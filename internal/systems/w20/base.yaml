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
  black-furies: {}
  bone-gnawers: {willpower: 4}
  children-of-gaia: {willpower: 4}
  fianna: {}
  get-of-fenris: {}
  glass-walkers: {}
  red-talons: {}
  shadow-lords: {}
  silent-striders: {}
  silver-fangs: {}
  stargazers: {willpower: 4}
  uktena: {}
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
  crinos: {strength: 4, dexterity: 1, stamina: 3, manipulation: -3, appearance: -10, leave: 6, delirium: yes}
  hispo: {strength: 3, dexterity: 2, stamina: 3, manipulation: -3, leave: 7, perception: -1}
  lupus: {strength: 1, dexterity: 2, stamina: 2, manipulation: -3, leave: 6, perception: -2}

# A shifter also soaks aggravated damage, except as a homid or a lupus in breed form.
kinds:
  garou: {soaks: [bashing, lethal], scars: yes, bane: silver}
  fera: {soaks: [bashing, lethal], scars: yes, bane: silver}
  human: {soaks: bashing, scars: yes, mortal: yes}
  kinfolk: {soaks: bashing, scars: yes}
  other: {soaks: [bashing, lethal]}
  spirit:
    soaks: [bashing, lethal, aggravated]
    rolls: {physical: willpower, damage: rage, other: gnosis}
    weapons: spirit-blow
    rage: 3
    gnosis: 3

# One box of Incapacitated follows these. "bashing" and "other" are how long the level takes to heal naturally.
health:
  bruised: {boxes: 1, penalty: 0, bashing: 1h, other: 1d}
  hurt: {boxes: 1, penalty: 1, bashing: 1h, other: 3d}
  injured: {boxes: 1, penalty: 1, bashing: 1h, other: 7d}
  wounded: {boxes: 1, penalty: 2, bashing: 1h, other: 30d, worsens: yes}
  mauled: {boxes: 1, penalty: 2, bashing: 3h, other: 60d, worsens: yes}
  crippled: {boxes: 1, penalty: 5, bashing: 6h, other: 90d, worsens: yes}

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
  spirit-blow: {pool: dexterity+brawl, damage: strength, type: aggravated, bodily: yes}
  pistol: {pool: dexterity+firearms, damage: 4, type: lethal, gun: yes}
  rifle: {pool: dexterity+firearms, damage: 8, type: lethal, gun: yes}

# One with no "against-guns" difficulty is no use against them.
defences:
  dodge: {pool: dexterity+athletics, difficulty: 5, against-guns: 9}
  block: {pool: dexterity+brawl, difficulty: 5}
  parry: {pool: dexterity+melee, difficulty: 5}

armours:
  reinforced-clothes: {rating: 1, penalty: 0}
  biker-jacket: {rating: 1, penalty: 1}
  leather-coat: {rating: 2, penalty: 2}
  bulletproof-vest: {rating: 3, penalty: 1}
  flak-vest: {rating: 4, penalty: 2}
  riot-suit: {rating: 5, penalty: 3}

# What a line can say of an attack. The modifiers hold for that attack alone.
positions:
  flank:
    title: flank attack
    text: An attack from the side is 1 easier.
    needs-leave: yes
    modifiers: {on: attack, difficulty: -1}
  rear:
    title: rear attack
    text: An attack from behind is 2 easier.
    needs-leave: yes
    modifiers: {on: attack, difficulty: -2}
ranges:
  point-blank:
    title: point-blank range
    text: Within 2 yards, a shot is 2 easier.
    needs-leave: yes
    modifiers: {on: attack, difficulty: -2}
  long:
    title: long range
    text: Past the weapon's range, and up to twice as far, a shot is 2 harder.
    modifiers: {on: attack, difficulty: 2}
covers:
  prone:
    title: lying flat
    text: Shots at them are 1 harder.
    modifiers: {on: attack, whose: others, difficulty: 1}
  moving:
    title: on the move
    text: Shots at them, and by them, are 1 harder.
    modifiers: [{on: attack, whose: others, difficulty: 1}, {on: attack, difficulty: 1}]
  wall:
    title: behind a wall
    text: Shots at them are 2 harder, and their own are 1 harder.
    modifiers: [{on: attack, whose: others, difficulty: 2}, {on: attack, difficulty: 1}]
  head:
    title: showing only the head
    text: Shots at them are 3 harder, and their own are 2 harder.
    modifiers: [{on: attack, whose: others, difficulty: 3}, {on: attack, difficulty: 2}]
fire-modes:
  burst:
    text: A burst fires 3 rounds, for 3 more dice at 1 harder.
    rounds: 3
    modifiers: {on: attack, dice: 3, difficulty: 1}
  full-auto:
    title: full-auto volley
    text: Full auto needs half a clip and empties it, for 10 more dice at 2 harder.
    empties: yes
    modifiers: &full-auto {on: attack, dice: 10, difficulty: 2}
  spray:
    text: A spray is full auto, with its successes shared among several targets.
    empties: yes
    spreads: yes
    modifiers: *full-auto

fighting:
  called-shot: 2
  most-outnumbered: 4
  scope: 2
  hasty-reload: 2
  essence-an-hour: 1

# The reaction at each dot of Willpower. One who has more is unmoved.
delirium: [
  delirium-collapse, delirium-panic, delirium-disbelief, delirium-fury, delirium-terror,
  delirium-pleading, delirium-fear, delirium-curiosity, delirium-vengeance]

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
  rising: 4
  delirium: 9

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
  sight, hearing, smell, taste, touch, depth, tracking, spotting, city, wilderness, fire, poison, falling, gold}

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
  slumber:
    title: in Slumber
    text: A spirit in Slumber can do nothing, and can be bound against its will. It wakes when it regains Essence.
    visible: yes
    modifiers: {forbids: act, if: spirit}
  delirium-collapse:
    title: collapsed in terror
    text: Can do nothing at all, and will forget what they saw.
    visible: yes
    lasts: scene
    modifiers: {forbids: act}
  delirium-panic:
    title: in blind flight
    text: Runs without a thought, attacks nobody, and will forget what they saw.
    visible: yes
    lasts: scene
    modifiers: {forbids: attack}
  delirium-disbelief:
    title: in disbelief
    text: Hides from what cannot be real, attacks nobody, and will forget what they saw.
    visible: yes
    lasts: scene
    modifiers: {forbids: attack}
  delirium-fury:
    title: lashing out wildly
    text: Attacks whatever is near, and will forget what they saw.
    visible: yes
    lasts: scene
  delirium-terror:
    title: fleeing with a clear head
    text: Gets away by the best route, attacks nobody, and will forget what they saw.
    visible: yes
    lasts: scene
    modifiers: {forbids: attack}
  delirium-pleading:
    title: pleading
    text: Bargains for their life, attacks nobody, and will forget what they saw.
    visible: yes
    lasts: scene
    modifiers: {forbids: attack}
  delirium-fear:
    title: afraid but in control
    text: Can fight or run, and will later explain away what they saw.
    visible: yes
    lasts: scene
  delirium-curiosity:
    title: more curious than afraid
    text: Wants a closer look, and will later explain away what they saw.
    visible: yes
    lasts: scene
  delirium-vengeance:
    title: out for vengeance
    text: Is angry, and not afraid. They will remember what they saw.
    visible: yes
    lasts: scene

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
