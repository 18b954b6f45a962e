# The starter set for larp: unofficial readings from fan sources, not checked against the books.
# It has mechanics only, and every reminder is in our own words. A table's own file overrides any entry.

conditions:
  inspired:
    text: >-
      Can do one of three things, once: regain 1 Willpower by using Inspired Will, win a Willpower challenge as the
      defender, or hold off a frenzy. The last two are offered when their moment comes, and cost nothing.
    lasts: 2 scenes, at most 2h
    modifiers: {grants: inspired-will}
    triggers:
      on: before-challenge
      if: uses.willpower and (defender or frenzy-test)
      ask: yes
      as: inspiration
      do: {end: this, condition: unshaken}
  unshaken:
    text: Wins the Willpower challenge that has just been called.
    lasts: 1 turn
    modifiers: {on: willpower, wins: yes}
    triggers: {on: [won, lost], do: {end: this}}
  sharp-eyed:
    text: Has seen through a blur, which gives no surprise against them.
    lasts: scene, at most 1h

powers:
  blur-of-the-milky-eye:
    for: ragabash
    target: self
    challenge: social
    ability: stealth
    lasts: scene, at most 1h
    text: >-
      This one goes unnoticed and has the surprise retest, but moves at half pace. After a disturbance, anyone who
      beats them in a Mental challenge about spotting sees through it.
    modifiers:
      - {steps: to steps / 2}
      - {unseen: yes, if: not other.sharp-eyed}
    triggers: {on: lost, if: mental and defender and spotting, do: {to: other, condition: sharp-eyed}}
  calm:
    for: children-of-gaia
    target: other
    opposed: yes
    normal-action: yes
    boost: 3
    cost: {gnosis: 1, mental: boost}
    challenge: social
    ability: empathy
    text: The target loses 1 Rage, and 1 more for each Mental trait spent as a boost, up to 3 traits.
    do: {drain: 1 + boost rage}
  falling-touch:
    for: [ahroun, stargazers]
    target: other
    opposed: yes
    normal-action: yes
    cost: {gnosis: 1}
    challenge: physical
    ability: medicine
    lasts: 4 actions
    text: The target is knocked down. They cannot move or call a Physical challenge, but can still resist one.
    modifiers: {forbids: [move, physical-challenges]}
  hares-leap:
    for: [lupus, fianna]
    title: Hare's Leap
    target: self
    cost: {ability: 1}
    cost-ability: athletics
    lasts: scene, at most 1h
    text: The next move is a jump, which ends the Gift. It can be up to 6 steps along with an action, or 12 without one.
    modifiers: {steps-with-action: to 6, steps-only-moving: to 12}
    triggers: {on: moved, do: {end: this}}
  inspiration:
    for: [ahroun, silver-fangs]
    target: allies
    cost: {gnosis: 1}
    tactic: help
    text: >-
      Each ally is inspired for this scene and the next, for two hours at most. Once in that time, they can regain 1
      Willpower by using Inspired Will, win a Willpower challenge as the defender, or hold off a frenzy.
    do: {condition: inspired}
  # Inspiration grants this, as the way to pick the point of Willpower.
  inspired-will:
    for: nobody
    target: self
    innate: yes
    needs: inspired and current-willpower < willpower
    only: by one who is inspired, and has spent Willpower
    text: One who is inspired regains 1 spent Willpower, and is then no longer inspired.
    do: {end: inspired, give: 1 willpower}
  lunas-armor:
    for: [children-of-gaia, shadow-lords, silver-fangs]
    title: Luna's Armor
    also: lunas-armour
    target: self
    normal-action: yes
    boost: rank up to 3
    cost: {gnosis: 1, mental: boost}
    challenge: physical
    ability: survival
    lasts: scene, at most 1h
    text: >-
      This one gains 1 spare health level, and 1 more for each Mental trait spent as a boost, up to their rank and at
      most 3. Spare levels are lost first, even to silver, and their damage goes when the Gift ends.
    modifiers: {spare-levels: 1 + boost}
  mothers-touch:
    for: [theurge, children-of-gaia]
    title: Mother's Touch
    target: other
    boost: 3
    cost: {gnosis: 1, mental: boost}
    challenge: mental
    ability: medicine
    difficulty: target.current-rage if target.garou else 8
    text: >-
      The target heals 1 health level of any type, worst first. Each Mental trait spent as a boost heals 1 more, up to
      3 traits.
    do: {heal: 1 + boost}
  name-the-spirit:
    for: [lupus, theurge]
    opposed: yes
    normal-action: yes
    cost: {willpower: 1}
    challenge: mental
    ability: occult
    difficulty: 7
    text: The GM tells what sort of spirit it is, and roughly how strong.
  persuasion:
    for: [homid, philodox, fianna, glass-walkers]
    text: After losing a throw in a Social challenge, this one can pay 1 Gnosis for a retest, once in each challenge.
    reactions: {on: losing, if: social, cost: {gnosis: 1}, do: {reroll: yes}}
  razor-claws:
    for: [ahroun, get-of-fenris]
    target: self
    normal-action: yes
    cost: {rage: 1}
    lasts: scene, at most 1h
    text: In Crinos and Hispo, claws do 1 more level of aggravated damage.
    modifiers: {on: claw, if: crinos or hispo, damage: 1}
  resist-pain:
    for: [philodox, children-of-gaia, get-of-fenris, wendigo]
    target: self
    innate: yes
    cost: {willpower: 1}
    lasts: scene, at most 1h
    text: Wounds take no traits from this one, and do not make them lose ties.
    modifiers: {wound-penalty: to 0, loses-ties: no}
  scent-of-running-water:
    for: [ragabash, red-talons]
    lasts: always
    ending: {action: no}
    text: Anyone who tracks this one by scent is 2 traits down in that challenge. It can be stopped.
    modifiers: {on: scent, whose: others, if: challenger, traits: -2}
