# A w20 data file with the words and spellings that the powers of every game share. It must keep loading.
conditions:
  burning:
    visible: yes
    lasts: 3 turns
    ending: {action: yes}
    triggers: {on: turn-end, do: {damage: 1 aggravated fire}}
  charged: {}
  rotting:
    triggers:
      on: turn-end
      do:
        - {count: count + 1}
        - {damage: count lethal unsoakable}
        - {if: count = 3, end: this}
  winded: {lasts: 90s, also: puffed, title: Out of breath, innate: yes}
powers:
  frost-breath:
    target: other
    action: yes
    cost: {gnosis: 1}
    roll: stamina+occult
    difficulty: target.stamina + 3
    do:
      - {damage: successes dice lethal}
      - {if: successes >= 3, condition: paralysed, lasts: 1 turn}
    lasts: successes turns
    modifiers: {on: dexterity, dice: -1}
  thorn-coat:
    target: self
    cost: {rage: 1}
    lasts: scene
    modifiers:
      - {if: not silver, armour: 2}
      - {on: damage, if: claw or bite, dice: 1, type: aggravated}
      - {on: attack, whose: others, if: gun, difficulty: 1}
      - {strength: times 2, wound-penalty: to 0}
      - {forbids: dodge, grants: bite}
  hungry-flame:
    target: several
    action: yes
    cost: {gnosis: targets}
    do:
      roll: dexterity+athletics
      by: target
      difficulty: 8
      else:
        - {condition: burning}
        - {to: self, give: 1 rage}
  second-wind:
    reactions:
      on: failed
      if: all
      cost: {willpower: 1}
      limit: once a scene
      do: {reroll: yes}
  stone-heart:
    target: self
    lasts: scene
    triggers:
      on: before-soak
      if: amount > 2
      do: {amount: amount / 2, end: this}
  storm-jar:
    kind: fetish
    target: other
    lasts: always
    triggers: {on: struck, do: {condition: charged, count: count.charged + 1 up to 5}}
    needs: charged
    do:
      - {damage: 2 * count.charged dice lethal}
      - {to: self, end: charged}
  arithmetic:
    target: other
    boost: 3
    limit: once a turn for each target
    needs: not winded and (rank >= 1 or wits < 3) and target.rage <= 9 and knows.frost-breath
    roll: wits+occult
    difficulty: 8 - boost down to 3
    no-roll: 1 if target.under.prone else 0
    lasts: 2 * successes hours
    bearer: both
    modifiers:
      - {strength: 2 if self else -2}
      - {if: uses.brawl and chosen and not user.down, dice: dots up to 3}
  fuse:
    target: anyone
    limit: 3 a day
    choices: [sight, hearing]
    lasts: scene, at most 1h
    while: not down
    modifiers: {if: as-chosen, dice: 1}
    triggers: {on: ending, if: ran-out, do: {damage: 1 lethal}}
  ward:
    limit: once a fight
    lasts: until ended
    triggers: {on: another-uses, if: targeted, do: {amount: 0}}
  staredown:
    target: other
    lasts: fight
    modifiers: {dice: -1}
    do:
      roll: willpower
      against: willpower
      resisted-at: 6
      then: {end: all-powers}
      else: {if: botched or lost-by > 2, to: self, condition: winded}
