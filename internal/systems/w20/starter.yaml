# The starter set for w20: unofficial readings from fan sources, not checked against the books.
# It has mechanics only, and every reminder is in our own words. A table's own file overrides any entry.

weapons:
  klaive: {pool: dexterity+melee, damage: strength+2, type: aggravated, silver: yes}
  grand-klaive: {pool: dexterity+melee, difficulty: 7, damage: strength+3, type: aggravated, silver: yes}
  fang-dagger: {pool: dexterity+melee, difficulty: 4, damage: strength+1, type: lethal}

circumstances: {aura, long-run, wyrm-poison}

conditions:
  # These say what someone is, for the powers that care.
  spirit: {text: "Counts as a spirit for powers, whatever its kind.", innate: yes}
  bane: {title: a Bane, text: "Is a Bane, and so a spirit.", innate: yes}
  undead: {text: "Is undead.", innate: yes}

  cowed:
    text: Stays, but cannot attack. Using steel-oneself, for 1 Willpower, lifts that for a turn.
    visible: yes
    modifiers: &stared-down
      - {forbids: attack, if: not steel-oneself}
      - {grants: steel-oneself}
  routed:
    text: Runs away, and cannot attack. Using steel-oneself, for 1 Willpower, lifts that for a turn.
    visible: yes
    modifiers: *stared-down
  terrified:
    text: Attacks nobody, but may defend.
    visible: yes
    modifiers: {forbids: attack}
  inspired:
    text: Has a point of Willpower that goes at the end of the scene, unless it is spent.
    lasts: scene
    triggers:
      - {on: spent, if: uses.willpower, do: {end: this}}
      - {on: ending, do: {drain: 1 willpower}}
  heartened:
    text: Had no room for a point of Willpower, and so gets a point back the next time any is spent in this scene.
    lasts: scene
    triggers: {on: spent, if: uses.willpower, do: {end: this, give: 1 willpower}}
  biting-deep:
    text: The fang dagger that has just hit doubles the successes of its damage roll, and the damage is aggravated.
    lasts: 1 turn
    modifiers: {on: damage, if: fang-dagger, successes: times 2, type: aggravated}
    triggers: {on: dealing, do: {end: this}}
  dazzled:
    text: >-
      Is blinded by glare, and cannot defend. All rolls are 2 harder, except Rage, damage, soak, healing and
      initiative.
    visible: yes
    modifiers:
      - {on: all, if: not blinded and not uses.rage, difficulty: 2}
      - {forbids: defend}

powers:
  # Gifts of level 1

  aura-of-confidence:
    for: shadow-lords
    level: 1
    lasts: always
    text: Nobody can read this one's flaws or aura. A roll to try must be aimed at them, and about an aura.
    modifiers: {on: aura, whose: others, successes: to 0}
  beast-speech:
    for: [galliard, red-talons]
    level: 1
    lasts: always
    text: Can talk with animals.
  blur-of-the-milky-eye:
    for: ragabash
    level: 1
    target: self
    action: yes
    roll: manipulation+stealth
    difficulty: 8
    lasts: scene
    text: Each success makes this one 1 harder to spot. A roll to try must be aimed at them.
    modifiers: {on: [perception, spotting], whose: others, difficulty: successes}
  camouflage:
    for: wendigo
    level: 1
    target: self
    lasts: until ended
    text: Is 3 harder to spot in the wilderness. A roll to try must be aimed at them, and about wilderness.
    modifiers: {on: [perception, spotting], whose: others, if: wilderness, difficulty: 3}
  city-running:
    for: homid
    level: 1
    target: self
    cost: {rage: 1}
    lasts: scene
    text: Climbs at full speed. Athletics is 2 easier on a roll about the city.
    modifiers: {on: athletics, if: city, difficulty: -2}
  control-simple-machine:
    for: glass-walkers
    level: 1
    target: self
    action: yes
    cost: {willpower: 1}
    roll: manipulation+crafts
    difficulty: 7
    lasts: scene
    text: Simple mechanisms do as they are told.
  falling-touch:
    for: [ahroun, stargazers]
    level: 1
    target: other
    action: yes
    roll: willpower
    difficulty: target.stamina + target.athletics
    text: >-
      The target is knocked prone. It is also offered after any hit but a gunshot, when it takes the same roll and 1
      Willpower or 1 Rage, but no action.
    do: {condition: prone}
    reactions:
      - on: hit
        if: not gun and not target.prone
        cost: {willpower: 1}
        do: &fall {roll: willpower, difficulty: target.stamina + target.athletics, to: target, condition: prone}
      - {on: hit, if: not gun and not target.prone, as: falling-touch-by-rage, cost: {rage: 1}, do: *fall}
  fatal-flaw:
    for: shadow-lords
    level: 1
    target: other
    bearer: user
    full-turn: yes
    roll: perception+empathy
    about: aura
    difficulty: target.wits + target.subterfuge
    lasts: fight
    text: Has seen a weakness, and rolls one more die of damage against that target.
    modifiers: {on: damage, if: chosen, dice: 1}
  hares-leap:
    title: Hare's Leap
    for: [lupus, fianna]
    level: 1
    target: self
    choices: [double, triple]
    cost: {willpower: 1 if triple else 0}
    roll: strength+athletics
    difficulty: 7
    no-roll: triple and hares-leap
    lasts: scene
    text: >-
      Jumps go twice as far. Choose Triple to go three times as far for one turn, which needs no roll if the
      Gift is already working.
    do: {if: triple, say: "For this one turn, jumps go three times as far."}
  heightened-senses:
    for: [lupus, galliard, black-furies]
    level: 1
    target: self
    cost: {gnosis: 1}
    lasts: scene
    text: >-
      Perception is 2 easier in Homid and Glabro. In other forms it is 3 easier, counting the form's own bonus, and
      Primal-Urge has 1 more die.
    modifiers:
      # With the form's own bonus, that comes to 3 in Crinos, Hispo and Lupus.
      - {on: perception, if: homid or glabro or hispo, difficulty: -2}
      - {on: perception, if: crinos, difficulty: -3}
      - {on: perception, if: lupus, difficulty: -1}
      - {on: primal-urge, if: crinos or hispo or lupus, dice: 1}
  inspiration:
    for: [ahroun, silver-fangs]
    level: 1
    target: allies
    cost: {gnosis: 1}
    tactic: help
    text: >-
      Each ally gains 1 Willpower, which is lost if it is not spent in this scene. An ally whose Willpower is full
      gets back the next point spent instead. Nobody can hold two such points.
    do:
      if: not target.inspired and not target.heartened
      then:
        if: target.current-willpower < target.willpower
        give: 1 willpower
        condition: inspired
        else: {condition: heartened}
  iron-resolve:
    for: stargazers
    level: 1
    target: self
    cost: {willpower: 1}
    limit: once a scene
    lasts: scene
    text: >-
      The next roll gains 2 successes, and Willpower can buy no more on it. Rolls of Rage, damage, soak, healing and
      initiative do not count.
    modifiers:
      - {on: all, if: not uses.rage, successes: 2}
      - {forbids: buy-success}
    triggers: {on: rolled, if: all and not uses.rage, do: {end: this}}
  lambent-flame:
    for: silver-fangs
    level: 1
    target: self
    cost: {willpower: 1}
    lasts: scene
    text: A glow lights up everything within 100 feet. Attacks on this one are 1 harder.
    modifiers: {on: attack, whose: others, difficulty: 1}
  master-of-fire:
    for: [homid, get-of-fenris]
    level: 1
    target: self
    cost: {gnosis: 1}
    lasts: scene
    tactic: never
    text: Fire does only bashing damage to this one. The GM marks such damage as caused by fire.
    modifiers: {on: wound, if: fire, type: bashing}
  mercy:
    for: children-of-gaia
    level: 1
    target: self
    cost: {gnosis: 1}
    lasts: scene
    tactic: never
    text: This one's unarmed blows do bashing damage, and never kill.
    modifiers: {on: damage, if: natural, type: bashing, kills: no}
  mindspeak:
    for: galliard
    level: 1
    target: several
    bearer: both
    choices: [willing, unwilling, the-pack]
    needs: not self and (packmate or not the-pack)
    only: on others, and on packmates if it is for the pack
    action-if-rolled: yes
    cost: {willpower: 1 if the-pack else targets}
    roll: manipulation+performance
    difficulty: target.willpower
    no-roll: not unwilling
    lasts: until ended
    tactic: never
    text: >-
      All who share the link can talk without a sound, while they see each other. They lose 2 dice from all rolls
      except Rage, damage, soak, healing and initiative. Only a link with the unwilling needs the roll.
    modifiers: {if: not uses.rage, dice: -2}
  mothers-touch:
    title: Mother's Touch
    for: [theurge, children-of-gaia]
    level: 1
    target: other
    action: yes
    needs: not target.spirit and not target.bane and not target.undead and (target.fresh-scar or not scar)
    only: on the living who are no spirits, and for a scar only on one scarred in this scene
    choices: [wounds, scar]
    cost: &touch-cost {gnosis: 2 if scar else 1}
    roll: intelligence+empathy
    difficulty: &touch-difficulty target.current-rage if target.rage > 0 else 5
    text: >-
      Each success heals one health level of any type, worst first. Choose Scar, and it also removes a battle scar
      from this scene. It cannot help spirits or the undead.
    do: &touch
      - {heal: successes}
      - {if: scar, mend-scar: yes}
  persuasion:
    for: [homid, philodox, fianna, glass-walkers]
    level: 1
    target: self
    action: yes
    roll: charisma+subterfuge
    difficulty: 7
    lasts: scene
    text: Social rolls are 1 easier.
    modifiers: {on: social, difficulty: -1}
  primal-anger:
    for: metis
    level: 1
    target: self
    cost: {aggravated: 1}
    limit: once a scene
    text: This one gains 3 Rage, even past the permanent rating, up to 10.
    do: {give: 3 rage}
  razor-claws:
    for: [ahroun, get-of-fenris]
    level: 1
    target: self
    full-turn: yes
    cost: {rage: 1}
    lasts: scene
    text: Claw attacks are 1 easier, and roll 2 more dice of damage.
    modifiers:
      - {on: attack, if: claw, difficulty: -1}
      - {on: damage, if: claw, dice: 2}
  resist-pain:
    for: [philodox, children-of-gaia, get-of-fenris, wendigo, black-spiral-dancers]
    level: 1
    target: self
    cost: {willpower: 1}
    lasts: scene
    text: This one loses no dice to wounds.
    modifiers: {wound-penalty: to 0}
  resist-toxin:
    for: [bone-gnawers, fianna, black-spiral-dancers]
    level: 1
    lasts: always
    text: Ordinary poison does this one no damage. Rolls to resist or soak wyrm-poison have 3 more dice.
    modifiers:
      - {on: all, if: wyrm-poison and not blow, dice: 3}
      - {if: wyrm-poison, armour: 3}
    triggers: {on: before-soak, if: poison, do: {amount: 0}}
  scent-of-running-water:
    for: [ragabash, red-talons]
    level: 1
    lasts: always
    ending: {action: no}
    text: Is 2 harder to track. A roll to try must be aimed at them, and about tracking. It can be stopped.
    modifiers: {on: tracking, whose: others, difficulty: 2}
  scent-of-sweet-honey:
    for: bone-gnawers
    level: 1
    target: other
    action: yes
    cost: {gnosis: 1}
    roll: wits+subterfuge
    difficulty: 7
    lasts: successes hours
    text: The target loses 1 die from all rolls except Rage, damage, soak, healing and initiative.
    modifiers: {if: not uses.rage, dice: -1}
  sense-wyrm:
    for: [metis, theurge, black-furies, silent-striders, silver-fangs, stargazers, uktena, black-spiral-dancers]
    level: 1
    action: yes
    roll: perception+occult
    text: Senses the Wyrm's taint. The GM sets the difficulty, which is 6 for a fomor in the next room.
  shed:
    for: metis
    level: 1
    target: self
    action: yes
    roll: dexterity+primal-urge
    difficulty: 7
    text: This one slips out of a hold or out of bonds, and is no longer pinned.
    do: {free: yes, end: pinned}
  shroud:
    for: [uktena, black-spiral-dancers]
    level: 1
    target: self
    action: yes
    choices: [indoors, dusk, sunlight]
    cost: {gnosis: 1}
    roll: gnosis
    difficulty: 3 if dusk else 6 if indoors else 9
    lasts: scene
    text: Each success darkens a cube of 10 feet, anywhere in sight.
  speed-of-thought:
    for: silent-striders
    level: 1
    target: self
    cost: {gnosis: 1}
    lasts: scene
    text: Runs twice as fast.
  spirit-speech:
    for: [theurge, uktena]
    level: 1
    lasts: always
    text: Can talk with spirits.
  truth-of-gaia:
    for: philodox
    level: 1
    target: other
    action: yes
    roll: intelligence+empathy
    difficulty: target.manipulation + target.subterfuge
    text: Knows whether the target is lying.
  umbral-tether:
    for: theurge
    level: 1
    target: self
    lasts: 1d
    text: A thread marks the way back through the Umbra. As each day ends, it takes 1 Gnosis to last another.
    triggers: {on: ending, if: ran-out, cost: {gnosis: 1}, do: {start: this}}

  # Gifts of level 2

  blissful-ignorance:
    for: [ragabash, bone-gnawers, silent-striders]
    level: 2
    target: self
    action: yes
    roll: stamina+stealth
    difficulty: 5
    lasts: until ended
    text: >-
      Only those who search can notice this one, and each success takes one from their Perception + Alertness roll. It
      holds while this one keeps still, so attacking or shifting ends it.
    modifiers: {on: perception, whose: others, if: uses.alertness, successes: -successes}
    triggers: {on: [attacking, shifted], do: {end: this}}
  calm:
    for: children-of-gaia
    level: 2
    target: other
    action: yes
    cost: {gnosis: 1}
    roll: charisma+empathy
    difficulty: target.willpower
    tactic: never
    text: >-
      The target loses 1 Rage for each success. With 3 successes or more, a target who has no Rage rating comes out of
      frenzy.
    do:
      - {drain: successes rage}
      - {if: target.rage = 0 and successes >= 3, frenzy: none}
  clap-of-thunder:
    for: shadow-lords
    level: 2
    target: others
    action: yes
    needs: not hispo and not lupus
    only: in Homid, Glabro or Crinos
    cost: {gnosis: 1}
    text: >-
      Each target rolls Willpower at difficulty 8, or 4 for a packmate, and is helpless for a turn on a failure. It
      reaches 20 feet, so name those who are that near, or it takes in everyone. It cannot be used in Hispo or Lupus.
    do:
      roll: willpower
      by: target
      difficulty: 4 if packmate else 8
      else: {condition: helpless, lasts: 1 turn}
  command-spirit:
    for: theurge
    level: 2
    target: other
    action: yes
    boost: 9
    cost: {willpower: 1 + boost}
    roll: charisma+leadership
    difficulty: target.gnosis
    text: The spirit obeys one order. With a boost of 2 it obeys two more, at 1 Willpower each. No order can unbind it.
  curse-of-hatred:
    for: metis
    level: 2
    target: other
    action: yes
    cost: {gnosis: 1}
    limit: once a scene for each target
    roll: manipulation+expression
    difficulty: target.willpower
    text: The target loses 2 Rage and 2 Willpower.
    do:
      - {drain: 2 rage}
      - {drain: 2 willpower}
  grandmothers-touch:
    title: Grandmother's Touch
    for: children-of-gaia
    level: 2
    action: yes
    needs: >-
      knows.mothers-touch and not target.spirit and not target.bane and not target.undead
      and (target.fresh-scar or not scar)
    only: >-
      by one who knows Mother's Touch, on the living who are no spirits,
      and for a scar only on one scarred in this scene
    choices: [wounds, scar]
    cost: *touch-cost
    roll: intelligence+empathy
    difficulty: *touch-difficulty
    text: >-
      Each success heals one health level of any type, worst first. Choose Scar, and it also removes a battle scar
      from this scene. Its user must know Mother's Touch, and can heal themself, but not spirits or the undead.
    do: *touch
  howls-in-the-night:
    for: [galliard, red-talons, shadow-lords]
    level: 2
    target: self
    action: yes
    cost: {gnosis: 1}
    roll: charisma+primal-urge
    difficulty: 7
    lasts: 3 * successes hours
    text: The Wyrm's creatures within earshot wake, and cannot sleep while it lasts.
  jam-technology:
    for: [homid, glass-walkers]
    level: 2
    target: self
    action: yes
    choices: [computers, phones, cars, guns, knives]
    cost: {gnosis: 1}
    roll: manipulation+crafts
    difficulty: 4 if computers else 5 if phones else 7 if cars else 8 if guns else 9
    lasts: 2 * successes turns
    text: Devices of that class fail within 50 feet.
  king-of-the-beasts:
    for: philodox
    level: 2
    action: yes
    bearer: user
    roll: charisma+animal-ken
    difficulty: 7
    lasts: until ended
    text: One animal at a time, within 100 feet, obeys.
  lunas-armor:
    title: Luna's Armor
    also: lunas-armour
    for: [children-of-gaia, shadow-lords, silver-fangs]
    level: 2
    target: self
    full-turn: yes
    cost: {gnosis: 1}
    roll: stamina+survival
    lasts: scene
    text: Each success gives 1 more soak die. These dice work even against silver.
    modifiers: {armour: successes, silver-soak: successes}
  name-the-spirit:
    for: [lupus, theurge]
    level: 2
    action: yes
    cost: {willpower: 1}
    roll: perception+occult
    difficulty: 8
    text: Learns a spirit's type, and roughly its traits.
  shield-of-rage:
    for: ahroun
    level: 2
    target: self
    cost: {willpower: 1}
    lasts: scene
    tactic: never
    text: A spirit's blow, or its Blast, rolls 2 dice fewer of damage against this one.
    modifiers: {on: damage, whose: others, if: other.spirit or other.bane, dice: -2}
  snarl-of-the-predator:
    for: get-of-fenris
    level: 2
    target: other
    full-turn: yes
    roll: charisma+intimidation
    difficulty: target.wits + 3
    lasts: 3 turns
    text: For each success, the target loses 1 die from all rolls except damage, soak, healing and initiative.
    modifiers: {dice: -successes}
  speech-of-the-world:
    for: [homid, silent-striders]
    level: 2
    target: self
    action: yes
    roll: intelligence+academics
    difficulty: 7
    lasts: scene
    text: Speaks any human language.
  spirit-of-the-fray:
    for: ahroun
    level: 2
    target: self
    lasts: always
    needs: declaring
    only: in a fight, before the turn's actions begin
    cost: {gnosis: 1}
    limit: once a turn
    tactic: never
    text: >-
      This one always has 10 more initiative, at no cost. Using it before a turn's actions begin adds another 10 to
      that roll.
    modifiers: {on: initiative, dice: 10}
    do: {initiative: 10}
  staredown:
    for: homid
    level: 2
    target: other
    action: yes
    roll: charisma+intimidation
    difficulty: 5 + target.rank
    text: >-
      The target runs away and cannot attack, though a shifter with Rage stays put. That lasts a turn for each
      success, or for the scene with 5 or more. The target can lift it for a turn by using steel-oneself, for 1
      Willpower.
    do:
      if: target.shifter and target.rage > 0
      then: {if: successes < 5, condition: cowed, lasts: successes, else: {condition: cowed, lasts: scene}}
      else: {if: successes < 5, condition: routed, lasts: successes, else: {condition: routed, lasts: scene}}
  steel-fur:
    for: glass-walkers
    level: 2
    target: self
    action: yes
    needs: crinos or hispo or lupus
    only: in Crinos, Hispo or Lupus
    cost: {willpower: 1}
    roll: stamina+science
    difficulty: 7
    lasts: scene
    text: >-
      Each success gives 1 more soak die, but not against silver. Dexterity rolls are 1 harder, and so are social
      rolls with anyone outside the tribe. All of this holds only in Crinos, Hispo and Lupus.
    modifiers:
      - {if: crinos or hispo or lupus, armour: successes}
      - {on: dexterity, if: crinos or hispo or lupus, difficulty: 1}
      - {on: social, if: (crinos or hispo or lupus) and not same-tribe, difficulty: 1}
  troll-skin:
    for: get-of-fenris
    level: 2
    target: self
    action: yes
    cost: {gnosis: 1}
    roll: stamina+primal-urge
    difficulty: 7
    lasts: scene
    text: Each success gives 1 more soak die, but not against silver. Social rolls other than Intimidation are 1 harder.
    modifiers:
      - {if: not silver, armour: successes}
      - {on: social, if: not uses.intimidation, difficulty: 1}
  true-fear:
    for: [ahroun, wendigo]
    level: 2
    target: other
    action: yes
    roll: strength+intimidation
    difficulty: target.willpower
    text: The target is terrified for a turn for each success, and cannot attack but may defend.
    do: {condition: terrified, lasts: successes}
  wyrm-hide:
    for: black-spiral-dancers
    level: 2
    target: self
    action: yes
    cost: {gnosis: 1}
    roll: manipulation+leadership
    needed: 0
    lasts: scene
    text: >-
      Each success gives 1 more soak die, up to 3, but not against silver. Lethal damage to this one is only bashing,
      even with no successes, unless the roll is botched.
    modifiers:
      - {armour: successes up to 3}
      - {on: wound, if: lethal, type: bashing}

  # Gifts of level 3 and 4

  combat-healing:
    for: ahroun
    level: 3
    lasts: always
    text: Regenerates in a fight with no roll.
    modifiers: {on: healing, needs-roll: no}
  coup-de-grace:
    title: Coup de Grâce
    also: coup-de-grâce
    for: black-furies
    level: 3
    target: other
    bearer: user
    action: yes
    cost: {willpower: 1}
    roll: perception+brawl
    difficulty: target.stamina + target.athletics
    lasts: scene
    text: The next hit on that target rolls twice as many dice of damage, and then the Gift ends.
    modifiers: {on: damage, if: chosen, dice: times 2}
    triggers: {on: dealing, if: chosen, do: {end: this}}
  cowing-the-bullet:
    for: homid
    level: 3
    target: self
    cost: {gnosis: 1}
    lasts: scene
    text: Has 2 more soak dice against made weapons that are not silver.
    modifiers: {if: made and not silver, armour: 2}
  disquiet:
    for: homid
    level: 3
    target: other
    action: yes
    roll: manipulation+empathy
    difficulty: target.willpower
    lasts: scene
    text: The target cannot gain Rage, and their extended rolls are 1 harder.
    modifiers:
      - {forbids: gain-rage}
      - {on: extended, difficulty: 1}
  heart-of-fury:
    for: ahroun
    level: 3
    target: self
    action: yes
    roll: willpower
    difficulty: rage
    lasts: scene
    text: >-
      Rage rolls are 1 harder for every 2 successes. When it ends, this one must pay 1 Willpower or make a Rage roll.
    modifiers: {on: rage-roll, difficulty: successes / 2}
    triggers:
      on: ending
      do:
        - {if: current-willpower > 0, ask: [pay, roll-rage]}
        - {if: pay, drain: 1 willpower, else: {rage-roll: yes}}
  might-of-thor:
    for: get-of-fenris
    level: 3
    target: self
    action: yes
    with-rage: yes
    cost: {rage: 1, gnosis: 1}
    limit: once a scene
    roll: willpower
    difficulty: 8
    lasts: successes
    tactic: help
    text: Strength is doubled. The Gift ignores the bar on using Rage and Gnosis in one turn.
    modifiers: {strength: times 2}
  paralyzing-stare:
    also: paralysing-stare
    for: shadow-lords
    level: 3
    target: other
    full-turn: yes
    needs: not target.blinded and not target.dazzled
    only: on someone who can see
    cost: {gnosis: 1}
    roll: charisma+intimidation
    difficulty: target.willpower
    text: >-
      The target, who must be able to see, is paralysed for a turn for each success. They cannot move or attack, but
      may defend.
    do: {condition: paralysed, lasts: successes}
  pulse-of-the-invisible:
    for: theurge
    level: 3
    target: self
    action-if-rolled: yes
    roll: gnosis
    difficulty: gauntlet
    no-roll: gnosis >= gauntlet
    lasts: scene
    text: Sees into the Umbra. It ends wherever the Gauntlet is higher.
  sense-the-unnatural:
    for: [lupus, silent-striders]
    level: 3
    action: yes
    roll: perception+enigmas
    text: Senses whatever is supernatural.
  silver-claws:
    for: [ahroun, silver-fangs]
    level: 3
    target: self
    action: yes
    roll: gnosis
    difficulty: 7
    lasts: scene
    ending: {action: yes}
    text: >-
      Claws do aggravated damage as silver, but rolls to do anything other than attack or defend are 1 harder, except
      those of Rage. Each turn ends with 1 more Rage, and then a Rage roll if current Rage is above the Willpower
      rating. Stopping early takes an action.
    modifiers:
      - {on: damage, if: claw, type: aggravated, silver: yes}
      - {on: all, if: not attack and not defence and not uses.rage, difficulty: 1}
    triggers:
      on: turn-end
      do:
        - {give: 1 rage}
        - {if: current-rage > willpower and not in-frenzy, rage-roll: yes}
  spirit-ward:
    for: [homid, theurge]
    level: 4
    target: others
    bearer: user
    action: yes
    cost: {gnosis: 1}
    roll: manipulation+rituals
    difficulty: 7
    lasts: scene
    choices: [near, far]
    tactic: never
    text: >-
      Spirits within 100 feet lose 1 die from their actions for each success, unless they are allies, the pack's totem
      or a caern's. They also lose that much Essence each turn, unless you choose Far for those beyond 50 feet.
    # The spirits bear the ward's own effect, so that they are free of it when its user stops it.
    do: {if: (target.spirit or target.bane) and not ally, start: this}
    modifiers: {if: spirit or bane, dice: -successes}
    triggers: {on: turn-end, if: near and not self, do: {drain: successes essence}}
  stoking-furys-furnace:
    title: Stoking Fury's Furnace
    for: ahroun
    level: 4
    lasts: always
    text: Taking damage gives 1 Rage, once a turn and with no Rage roll. If just 1 Rage is spent in a turn, it is free.
    modifiers: {free-rage: 1}
    triggers: {on: damaged, limit: once a turn, do: {give: 1 rage}}
  umbral-camouflage:
    for: theurge
    level: 3
    target: self
    cost: {gnosis: 1}
    lasts: scene
    tactic: never
    text: No spirit can sense this one. Attacking ends it.
    modifiers: {on: [perception, spotting], whose: others, if: other.spirit or other.bane, successes: to 0}
    triggers: {on: attacking, do: {end: this}}
  wind-claws:
    for: ahroun
    level: 3
    target: self
    cost: {rage: 1}
    lasts: 1 turn
    tactic: never
    text: No armour soaks this one's blows in this turn, not even a power's.
    modifiers: {whose: others, if: blow, armour: to 0, silver-soak: to 0}

  # What a condition grants

  steel-oneself:
    kind: power
    target: self
    cost: {willpower: 1}
    lasts: 1 turn
    tactic: never
    text: This one shakes off being cowed or routed, and can attack.

  # Fomori powers

  armored-hide:
    also: armoured-hide
    kind: power
    lasts: always
    text: Has 3 more soak dice. Against aggravated damage they are rolled alone, at difficulty 8.
    modifiers:
      - {armour: 3}
      - {on: soak, if: aggravated, soakable: no, difficulty: 2}
  armored-skin:
    also: armoured-skin
    kind: power
    lasts: always
    text: Stamina soaks lethal damage. The GM lets such damage heal as fast as bashing does.
    modifiers: {if: lethal, soakable: yes}
  berserker:
    kind: power
    lasts: always
    text: This one gains a Rage rating of 5 if they had none. They spend it as Garou do, and can frenzy.
    triggers: {on: gained, if: rage = 0, do: {rating: 5 rage}}
  body-barbs:
    kind: power
    lasts: always
    text: >-
      Punches and kicks roll 2 more dice of damage for each level, up to level 3. The sheet gives the level, as
      body-barbs:2.
    modifiers: {on: damage, if: punch or kick, dice: 2 * (dots up to 3)}
  claws-and-fangs:
    kind: power
    lasts: always
    text: This one can bite and claw, each for Strength + 1 dice of aggravated damage.
    modifiers: {grants: [bite, claw]}
  darksight:
    kind: power
    target: self
    lasts: always
    tactic: never
    text: >-
      This one sees in total darkness. Use it when a sudden glare comes, which dazzles them for a turn for each dot of
      Perception. While dazzled they cannot defend, and their actions are 2 harder.
    do: {condition: dazzled, lasts: perception turns}
  extra-speed:
    kind: power
    lasts: always
    text: Has one more action in each turn, and moves one and a half times as fast.
    modifiers: {actions: 1}
  immunity-to-the-delirium:
    kind: power
    lasts: always
    text: The Delirium does not touch this one.
    modifiers: {forbids: delirium}
  numbing:
    kind: power
    target: self
    action: yes
    cost: {willpower: 1}
    roll: stamina+medicine
    lasts: scene
    text: >-
      This one loses no dice to wounds, and has 3 more health levels. Damage that no longer fits when it ends is
      fatal.
    modifiers: {wound-penalty: to 0, health-levels: 3}
  regeneration:
    kind: power
    target: self
    lasts: always
    needs: aggravated-wounds > 0
    only: by one with an aggravated wound
    cost: {willpower: 1}
    limit: once a day
    tactic: never
    text: >-
      One level of bashing or lethal damage heals as each turn ends, at no cost. Using it after a day's rest heals one
      aggravated level.
    triggers: {on: turn-end, do: {heal: 1 bashing lethal}}
    do: {heal: 1 aggravated}

  # Fetishes and talens. One on a sheet counts as attuned.

  klaive:
    kind: fetish
    level: 4
    lasts: always
    text: >-
      This silver blade attacks with Dexterity + Melee at difficulty 6, for Strength + 2 dice of aggravated damage.
      Its owner's Gnosis counts as 1 less.
    modifiers: {grants: klaive, gnosis: -1}
  grand-klaive:
    kind: fetish
    level: 5
    lasts: always
    text: >-
      This silver blade attacks with Dexterity + Melee at difficulty 7, for Strength + 3 dice of aggravated damage.
      Its owner's Gnosis counts as 2 less.
    modifiers: {grants: grand-klaive, gnosis: -2}
  fang-dagger:
    kind: fetish
    level: 3
    lasts: always
    text: >-
      This dagger attacks with Dexterity + Melee at difficulty 4, for Strength + 1 dice of lethal damage. Waking it
      after a hit doubles the damage before soak, and makes it aggravated. That takes 1 Gnosis or a Gnosis roll at
      difficulty 6, and cannot be done in a turn when Rage was used.
    modifiers: {grants: fang-dagger}
    reactions:
      - {on: hit, if: fang-dagger and not used-rage, do: {roll: gnosis, difficulty: 6, condition: biting-deep}}
      - {on: hit, if: fang-dagger, as: fang-dagger-sure, cost: {gnosis: 1}, do: {condition: biting-deep}}
  nyxs-bangle:
    title: Nyx's Bangle
    kind: fetish
    level: 1
    target: self
    action-if-rolled: yes
    choices: [by-roll, sure]
    cost: {gnosis: 1 if sure else 0}
    roll: gnosis
    difficulty: 6
    no-roll: sure
    lasts: scene
    text: Gives 4 more dice of Stealth at night. Choose Sure, and it takes 1 Gnosis and no roll.
    modifiers: {on: stealth, if: night, dice: 4}
  gaias-breath:
    title: Gaia's Breath
    kind: talen
    action: yes
    roll: gnosis
    difficulty: 5
    text: It heals up to 4 health levels of any type, worst first, and is used up.
    do: {heal: 4}
  bane-arrow:
    kind: talen
    target: other
    action: yes
    needs: target.bane
    only: on a Bane, which the GM marks with that condition
    roll: gnosis
    difficulty: 4
    text: It hits a Bane with no roll to attack, even unseen, and rolls 3 dice of aggravated damage. It is then used up.
    do: {damage: 3 dice aggravated}

  # Rites. Each takes ten minutes a level, so none can be performed in a fight.

  rite-of-binding:
    also: binding
    kind: rite
    level: 1
    garou: 3
    target: other
    needs: not fighting
    only: outside a fight
    boost: 9
    cost: {gnosis: 1 + boost}
    roll: willpower
    difficulty: target.gnosis - 1 - boost
    lasts: successes weeks
    text: >-
      The spirit serves while this lasts, or stays in a talen until that is used. Give any Gnosis past the
      first point as the boost. It takes 10 minutes.
  rite-of-cleansing:
    also: cleansing
    kind: rite
    level: 1
    garou: 3
    target: several
    needs: not fighting
    only: outside a fight
    boost: 10
    cost: {gnosis: targets - 1}
    roll: charisma+rituals
    difficulty: (boost if boost > 0 else 6) - dawn
    text: >-
      It removes any taint that is not innate, and heals nothing. The boost is the Gnosis of the spirit
      that left the taint. For a place or a thing, the target is the one who performs it. It takes 10 minutes.
  rite-of-contrition:
    also: contrition
    kind: rite
    level: 1
    garou: 3
    target: other
    needs: not fighting
    only: outside a fight
    roll: charisma+rituals
    difficulty: target.rage
    text: An offence is forgiven. A graver one needs more successes. It takes 10 minutes.
  rite-of-the-questing-stone:
    also: [questing-stone, rite-of-questing-stone]
    kind: rite
    level: 1
    needs: not fighting
    only: outside a fight
    choices: [by-name, with-a-piece]
    roll: wits+rituals
    difficulty: 6 if with-a-piece else 7
    text: It shows roughly where someone or something that is named can be found. It takes 10 minutes.
  rite-of-summoning:
    also: summoning
    kind: rite
    level: 2
    garou: 3
    target: self
    needs: not fighting
    only: outside a fight
    choices: [gaffling, jaggling, totem-avatar, incarna, celestine-avatar]
    boost: 7
    roll: gnosis
    difficulty: gauntlet
    no-roll: in-umbra
    text: >-
      A second Gnosis roll calls the spirit, at difficulty 4 for a Gaffling, 5 for a Jaggling, 7 for a totem avatar, 8
      for an Incarna or 10 for a Celestine avatar. It comes late and hostile with 1 success, hostile with 2, neutral
      with 3 and friendly with more, while a botch brings another spirit. The rite takes at least 20 minutes, and each
      hour given as the boost makes that roll 1 easier, down to 3.
    do:
      roll: gnosis
      difficulty: (4 if gaffling else 5 if jaggling else 7 if totem-avatar else 8 if incarna else 10) - boost down to 3
      then:
        - {if: successes = 1, say: "The spirit comes late, and is hostile."}
        - {if: successes = 2, say: "The spirit comes, and is hostile."}
        - {if: successes = 3, say: "The spirit comes, and is neutral."}
        - {if: successes > 3, say: "The spirit comes, and is well disposed."}
      else: {say: "The spirit does not come. After a botch, another comes in its place."}
  rite-of-talisman-dedication:
    also: talisman-dedication
    kind: rite
    level: 1
    needs: not fighting
    only: outside a fight
    boost: gnosis - 1
    cost: {gnosis: 1 + boost}
    roll: wits+rituals
    difficulty: 7
    text: >-
      An item shifts and steps sideways with its owner. With a boost of 2, two more do, at 1 Gnosis each. Nobody has
      more such items than Gnosis. It takes 10 minutes.

  # Totems. A modifier that tests pack-boon serves one member at a time.

  bear:
    kind: totem
    lasts: always
    totem: {cost: 5, renown: {honor: -5}, awards: {honor: -1}}
    text: >-
      Each member gains a dot of Strength, and Bear's Touch once a day. Each loses 5 Honor, and 1 from each later award
      of it. The pack boon is 3 dots of Medicine.
    modifiers:
      - {strength: 1}
      - {if: pack-boon, medicine: 3}
      - {grants: bears-touch}
  bears-touch:
    title: Bear's Touch
    kind: power
    target: other
    action: yes
    limit: once a day
    needs: not target.spirit and not target.bane and not target.undead and (target.fresh-scar or not scar)
    only: on the living who are no spirits, and for a scar only on one scarred in this scene
    choices: [wounds, scar]
    cost: *touch-cost
    roll: intelligence+empathy
    difficulty: *touch-difficulty
    text: It is Mother's Touch, as Bear lends it to a pack.
    do: *touch
  boar:
    kind: totem
    lasts: always
    totem: {cost: 5}
    text: Each member gains a dot of Stamina. The pack boon is 2 dots of Brawl.
    modifiers:
      - {stamina: 1}
      - {if: pack-boon, brawl: 2}
  falcon:
    kind: totem
    lasts: always
    totem: {cost: 5, renown: {honor: 2}, pool: {willpower: 4}}
    text: Each member gains 2 Honor. The pack has a pool of 4 Willpower, and its boon is 3 dots of Leadership.
    modifiers: {if: pack-boon, leadership: 3}
  fenris:
    kind: totem
    lasts: always
    totem: {cost: 5, renown: {glory: 2}}
    choices: [strong, quick, tough]
    text: Each member gains 2 Glory, and chooses a dot of Strength (strong), Dexterity (quick) or Stamina (tough).
    modifiers:
      - {if: strong, strength: 1}
      - {if: quick, dexterity: 1}
      - {if: tough, stamina: 1}
  rat:
    kind: totem
    lasts: always
    totem: {cost: 5, pool: {willpower: 5}}
    text: Each member's bites and Stealth rolls are 1 easier. The pack has a pool of 5 Willpower.
    modifiers:
      - {on: attack, if: bite, difficulty: -1}
      - {on: stealth, difficulty: -1}
  stag:
    kind: totem
    lasts: always
    totem: {cost: 6, renown: {honor: 3}, pool: {willpower: 3}}
    text: >-
      Each member gains 3 Honor, and a die of Stamina for a roll about a long run. The pack has a pool of 3 Willpower,
      and its boon is 3 dots of Survival.
    modifiers:
      - {on: stamina, if: long-run, dice: 1}
      - {if: pack-boon, survival: 3}

  # Merits and flaws

  acute-sense:
    kind: merit
    points: 1
    lasts: always
    choices: [sight, hearing, smell, taste, touch]
    text: A roll about the chosen sense is 2 easier.
    modifiers: {if: as-chosen, difficulty: -2}
  calm-heart:
    kind: merit
    points: 3
    lasts: always
    text: Rage rolls are 2 harder, so frenzy is less likely.
    modifiers: {on: rage-roll, difficulty: 2}
  huge-size:
    kind: merit
    points: 4
    lasts: always
    text: This one has 1 more health level.
    modifiers: {health-levels: 1}
  metamorph:
    kind: merit
    points: 7
    lasts: always
    text: >-
      This one shifts at once, with no roll and no Rage. On passing out, they can pick their form if they make a roll
      of Wits + Primal-Urge at difficulty 8.
    modifiers: {on: shifting, needs-roll: no}
    triggers:
      on: falls
      if: shifter
      do:
        roll: wits+primal-urge
        difficulty: 8
        then:
          - {ask: [stay, homid, glabro, crinos, hispo, lupus]}
          - {if: homid, form: homid}
          - {if: glabro, form: glabro}
          - {if: crinos, form: crinos}
          - {if: hispo, form: hispo}
          - {if: lupus, form: lupus}
  natural-channel:
    kind: merit
    points: 3
    lasts: always
    text: Stepping sideways is 1 easier.
    modifiers: {on: stepping, difficulty: -1}
  silver-tolerance:
    kind: merit
    points: 7
    lasts: always
    text: Silver does not burn, and is soaked in any form at difficulty 8.
    modifiers:
      - {silver-burns: no}
      - {on: soak, if: silver, soakable: yes, difficulty: 2}
  one-eye:
    kind: flaw
    points: 2
    lasts: always
    text: A roll about sight is 2 harder. One about depth, or a shot, is 3 harder.
    modifiers: {on: [sight, depth, attack], if: sight or depth or gun, difficulty: 3 if depth or gun else 2}
  short-fuse:
    kind: flaw
    points: 2
    lasts: always
    text: Rage rolls are 2 easier, so frenzy is more likely.
    modifiers: {on: rage-roll, difficulty: -2}
