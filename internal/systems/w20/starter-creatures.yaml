# The starter set's Fera, and the Charms of spirits. They are unofficial readings from fan sources.

kinds:
  spirit: {powers: [materialize, airt-sense, realm-sense, re-form, return-to-the-umbra]}

fera:
  bastet:
    text: These werecats are of the Bagheera tribe. They fear silver, and step sideways only with a Gift.
    rage: 2
    willpower: 4
    crosses-with: walking-between-worlds
    breeds:
      homid: {gnosis: 1}
      metis: {gnosis: 3}
      feline: {like: lupus, gnosis: 5}
    forms:
      homid:
      sokto: {like: glabro, strength: 1, dexterity: 1, stamina: 2, manipulation: -1}
      crinos: {strength: 3, dexterity: 2, stamina: 3, manipulation: -3, delirium: yes, delirium-willpower: 2}
      chatro: {like: hispo, strength: 2, dexterity: 3, stamina: 3, manipulation: -3, delirium: yes}
      feline: {like: lupus, strength: 1, dexterity: 3, stamina: 2, manipulation: -3}
  corax:
    text: These wereravens fear gold, and not silver.
    rage: 1
    gnosis: 6
    willpower: 3
    bane: gold
    powers: ravens-body
    breeds:
      homid:
      corvid: {like: lupus}
    forms:
      homid:
      crinos: {strength: 1, dexterity: 1, stamina: 1, manipulation: -2, delirium: yes, delirium-willpower: 2}
      corvid: {like: lupus, strength: -1, dexterity: 1, manipulation: -3}
  ratkin:
    text: These wererats fear silver. Only spirits and other Ratkin may see them step sideways.
    willpower: 3
    crosses-unseen: yes
    powers: rats-senses
    breeds:
      homid: {gnosis: 1}
      metis: {gnosis: 3}
      rodens: {like: lupus, gnosis: 5}
    forms:
      homid:
      crinos: {strength: 1, dexterity: 4, stamina: 2, manipulation: -2, delirium: yes, delirium-willpower: 2}
      rodens: {like: lupus, strength: -1, dexterity: 2, stamina: 2}
  gurahl:
    text: These werebears fear silver. They are slow to frenzy, and step sideways only with a rite.
    willpower: 6
    rage-difficulty: 8
    frenzy-successes: 5
    never-fox: yes
    crosses-with: rite-of-rending-the-gauntlet
    powers: [bears-strength, bears-stamina, bears-vigour]
    breeds:
      homid: {rage: 3, gnosis: 4}
      ursine: {like: lupus, rage: 4, gnosis: 5}
    forms:
      homid:
      arthren: {like: glabro, strength: 3, stamina: 3, manipulation: -2}
      crinos: {strength: 5, dexterity: -1, stamina: 5, manipulation: -3, delirium: yes, delirium-willpower: 2}
      bjornen: {like: hispo, strength: 4, dexterity: -2, stamina: 4, manipulation: -3}
      ursus: {like: lupus, strength: 3, stamina: 3, manipulation: -3}

conditions:
  gone-home:
    title: gone home
    text: Has left for its own domain, and nothing here can reach it.
    visible: yes
    lasts: scene
    modifiers: {forbids: [act, stay]}
  corrupted:
    text: Their worst side has the upper hand. The GM says how it shows.
  possessed:
    text: A spirit has taken them over.

powers:
  # What the Fera have by nature, or need to step sideways

  ravens-body:
    title: Raven's Body
    kind: power
    lasts: always
    text: Athletics is 1 easier, and soaking bashing is 2 harder. Perception gains 3 in Crinos, and 4 in Corvid.
    modifiers:
      - {on: athletics, difficulty: -1}
      - {on: soak, if: bashing, difficulty: 2}
      - {perception: 3 if crinos else 4 if lupus else 0}
  rats-senses:
    title: Rat's Senses
    kind: power
    lasts: always
    text: Perception gains 1 in Crinos, and 3 in Rodens.
    modifiers: {perception: 1 if crinos else 3 if lupus else 0}
  bears-strength:
    title: Bear's Strength
    kind: power
    target: self
    needs: 2 * count.bears-strength < strength
    only: until Strength is doubled
    cost: {rage: 1}
    lasts: scene
    tactic: never
    text: Each use adds a dot of Strength, up to double.
    do: {count: count.bears-strength + 1}
    modifiers: {strength: count up to strength}
  bears-stamina:
    title: Bear's Stamina
    kind: power
    target: self
    needs: 2 * count.bears-stamina < stamina
    only: until Stamina is doubled
    cost: {rage: 1}
    lasts: scene
    tactic: never
    text: Each use adds a dot of Stamina, up to double.
    do: {count: count.bears-stamina + 1}
    modifiers: {stamina: count up to stamina}
  bears-vigour:
    title: Bear's Vigour
    also: bears-vigor
    kind: power
    target: self
    cost: {rage: 1}
    lasts: scene
    tactic: never
    text: Each use adds a health level. Damage that no longer fits when it ends goes past Incapacitated.
    do: {count: count.bears-vigour + 1}
    modifiers: {health-levels: count}
  walking-between-worlds:
    for: bastet
    level: 4
    lasts: always
    text: A Bastet who has this can step sideways.
  rite-of-rending-the-gauntlet:
    also: rending-the-gauntlet
    kind: rite
    level: 2
    lasts: always
    text: A Gurahl who knows this can step sideways.

  # Charms that every spirit has

  materialize:
    also: materialise
    kind: charm
    target: self
    needs: spirit and in-umbra and gnosis >= gauntlet
    only: by a spirit in the Umbra, where the Gauntlet is no higher than its Gnosis
    tactic: never
    text: In the material world, the spirit keeps its traits and has a health track.
    do: {materialise: yes}
  return-to-the-umbra:
    kind: power
    target: self
    needs: spirit and not in-umbra
    only: by a spirit that has taken a body
    tactic: never
    text: Any wounds to the spirit's body come off its Essence.
    do: {materialise: yes}
  airt-sense:
    kind: charm
    target: self
    action: yes
    roll: gnosis
    text: Finds a place or a being in the Umbra.
  realm-sense:
    kind: charm
    target: self
    action: yes
    roll: gnosis
    text: Senses what is happening in the spirit's own domain.
  re-form:
    title: Re-form
    kind: charm
    target: self
    full-turn: yes
    roll: gnosis
    tactic: never
    text: The spirit dissolves, and forms again at its home.
    do:
      - {if: not in-umbra, materialise: yes}
      - {free: yes, condition: gone-home}

  # Other Charms

  armor:
    kind: charm
    target: self
    cost: {essence: 2}
    lasts: scene
    text: The spirit adds its Gnosis to its soak dice.
    modifiers: {armour: gnosis}
  blast:
    kind: charm
    target: other
    action: yes
    cost: {essence: 1}
    text: It rolls the spirit's Rage in aggravated damage, from afar. There is no roll to hit, and no dodge.
    do: {damage: (rage - 2 if target.shield-of-rage else rage) dice aggravated}
  tracking:
    kind: charm
    target: other
    bearer: user
    across: yes
    cost: {essence: 1}
    lasts: until ended
    text: The spirit follows one quarry without fail.
  healing:
    kind: charm
    target: other
    action: yes
    needs: not target.spirit
    only: on a physical being
    choices: [lesser-wounds, any-wounds]
    limit: once a scene for each target
    roll: gnosis
    difficulty: 8 if any-wounds else 6
    text: It heals as many levels as the spirit's Gnosis. Choose Any wounds to heal aggravated ones too.
    do: {if: any-wounds, heal: gnosis, else: {heal: gnosis lethal bashing}}
  corruption:
    kind: charm
    target: other
    action: yes
    across: yes
    roll: gnosis
    difficulty: target.willpower
    text: The target acts on one suggestion. It works across the Gauntlet.
  incite-frenzy:
    kind: charm
    target: other
    action: yes
    needs: target.garou
    only: on a Garou
    roll: rage
    difficulty: target.willpower
    tactic: harm
    text: The target goes berserk. With 6 successes or more, they fall to the Thrall.
    do: {if: successes >= 6, frenzy: thrall, else: {frenzy: berserk}}
  blighted-touch:
    kind: charm
    lasts: always
    text: Whoever the spirit damages rolls Willpower. A failure corrupts them for 3 hours, and a botch for good.
    triggers:
      on: damages
      do:
        roll: willpower
        by: other
        to: other
        else: {if: botched, condition: corrupted, else: {if: not other.corrupted, condition: corrupted, lasts: 3h}}
  possession:
    kind: charm
    bearer: user
    across: yes
    action: yes
    choices: [person, object]
    needs: object or not self
    only: on someone else, or on an object
    roll: gnosis
    difficulty: 4 if object else target.willpower
    lasts: >-
      (360 if successes = 1 else 180 if successes = 2 else 60 if successes = 3 else 15 if successes = 4
      else 5 if successes = 5 else 0) minutes
    tactic: never
    text: >-
      The spirit takes its host after 6 hours with one success, then 3 hours, 1 hour, 15 minutes or 5 minutes, and at
      once with six. If it acts in the meantime, that fails.
    do:
      if: successes >= 6
      then: &taken
        - {to: target, if: person, condition: possessed}
        - {to: self, if: object, say: The object is taken.}
    triggers:
      - {on: rolled, if: all, do: {end: this}}
      - {on: [spent, falls], do: {end: this}}
      - {on: ending, if: ran-out, do: *taken}
