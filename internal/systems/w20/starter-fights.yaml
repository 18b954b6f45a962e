# The starter set's weapons, manoeuvres, pack tactics and hazards. They are unofficial readings from fan sources.

weapons:
  sap: {pool: dexterity+melee, difficulty: 4, damage: strength, type: bashing}
  staff: {pool: dexterity+melee, difficulty: 5, damage: strength+1, type: bashing}
  bat: {pool: dexterity+melee, difficulty: 5, damage: strength+2, type: bashing}
  knife: {pool: dexterity+melee, difficulty: 4, damage: strength+1, type: lethal}
  sword: {pool: dexterity+melee, damage: strength+2, type: lethal}
  axe: {pool: dexterity+melee, difficulty: 7, damage: strength+3, type: lethal}
  greatsword: {pool: dexterity+melee, difficulty: 7, damage: strength+6, type: lethal}
  chainsaw: {pool: dexterity+melee, difficulty: 8, damage: strength+7, type: lethal}

  light-revolver: {pool: dexterity+firearms, damage: 4, type: lethal, gun: yes,
    yards: 12, rate: 3, clip: 6, loose: yes}
  heavy-revolver: {pool: dexterity+firearms, damage: 6, type: lethal, gun: yes,
    yards: 35, rate: 2, clip: 6, loose: yes}
  light-pistol: {pool: dexterity+firearms, damage: 4, type: lethal, gun: yes,
    yards: 20, rate: 4, clip: 17}
  heavy-pistol: {pool: dexterity+firearms, damage: 5, type: lethal, gun: yes,
    yards: 25, rate: 3, clip: 7}
  rifle: {pool: dexterity+firearms, damage: 8, type: lethal, gun: yes,
    yards: 200, rate: 1, clip: 5}
  scoped-rifle: {pool: dexterity+firearms, damage: 8, type: lethal, gun: yes,
    yards: 200, rate: 1, clip: 5, scope: yes}
  submachine-gun: {pool: dexterity+firearms, damage: 4, type: lethal, gun: yes,
    yards: 25, rate: 3, clip: 30, automatic: yes}
  assault-rifle: {pool: dexterity+firearms, damage: 7, type: lethal, gun: yes,
    yards: 150, rate: 3, clip: 30, automatic: yes}
  shotgun: {pool: dexterity+firearms, damage: 8, type: lethal, gun: yes,
    yards: 20, rate: 1, clip: 5, loose: yes}
  hunting-bow: {pool: dexterity+athletics, damage: 5, type: lethal, gun: yes,
    yards: 100, rate: 1, clip: 1}
  crossbow: {pool: dexterity+firearms, damage: 5, type: lethal, gun: yes,
    yards: 90, rate: 1, clip: 1, loose: yes}

  # The bite of a natural beast.
  fangs: {pool: dexterity+brawl, difficulty: 5, damage: strength+1, type: lethal, bodily: yes}

conditions:
  four-legged: {text: "Goes on four legs, which matters when hamstrung.", innate: yes}
  immobile:
    text: Cannot move at all, and so cannot act or defend. Every attack hits.
    visible: yes
    modifiers:
      - {forbids: act}
      - {on: attack, whose: others, sure-hit: yes}
  disarmed:
    text: Can use no weapon, until an action is spent to pick one up or to draw another.
    visible: yes
    lasts: scene
    ending: {action: yes}
    modifiers: {forbids: wield}
  hamstrung:
    text: >-
      Until the wound heals, moves at a quarter speed on two legs, or at half on four. On two legs, standing up takes
      Dexterity + Athletics at difficulty 8.
    visible: yes
    while: aggravated-wounds > 0
    triggers:
      on: rising
      if: not (hispo or lupus or four-legged)
      do: {roll: dexterity+athletics, difficulty: 8, else: {amount: 0}}
  jaw-locked:
    title: pinned by the throat
    text: >-
      Cannot dodge or stand, and is 2 easier to attack. Escaping is at the holder's Brawl + 4, against the holder's
      roll at this one's Brawl + 2. A tie breaks free, but the holder's successes are then damage to soak.
    visible: yes
    while: held
    modifiers:
      - {on: attack, whose: others, if: not prone and not pinned, difficulty: -2}
      - {forbids: [dodge, rise]}
      - {on: escaping, difficulty: user.brawl + 4 - 6}
      - {on: escaping, whose: others, difficulty: brawl + 2 - 6}
    triggers: {on: deadlocked, do: {free: yes, damage: amount aggravated}}
  poised:
    text: In the next turn, attacks on the one who was evaded are 1 easier, if this one has the higher initiative.
    lasts: 2 turns
    modifiers: {on: attack, if: chosen and acts-first and count > 0, difficulty: -1}
    triggers: {on: turn-end, if: count = 0, do: {count: 1}}
  taunted:
    text: The next action loses those dice.
    visible: yes
    # It runs out, or one who is left with no dice could never make the roll that ends it.
    lasts: 2 turns
    modifiers: {on: all, if: not (uses.rage or resisted or declaring), dice: -count, share-dice: -count}
    triggers: {on: rolled, if: all and not (uses.rage or resisted or declaring), do: {end: this}}
  leaping:
    text: Can rake with a second action in this turn.
    visible: yes
    lasts: 1 turn
    modifiers: {grants: rake}
  out-of-reach:
    text: No close attack can be made on this one for the rest of this turn.
    visible: yes
    lasts: 1 turn
    while: fighting
    modifiers: {on: attack, whose: others, if: not ranged, reaches: no}
  gnarled:
    title: stripped of hide
    text: Loses those dice only against a called shot at the bared spot.
    visible: yes
    lasts: scene
    modifiers: {on: soak, if: called-shot, dice: -count}
  harried:
    text: The count is of the chasers' wins. Each makes the chase 1 harder, and all but the first cost a human a die.
    visible: yes
    lasts: scene
    modifiers: {on: athletics, if: resisted, difficulty: count, dice: 1 - count if human else 0}
  pulling-ahead:
    text: The next chaser's roll is harder by that count. One more win escapes.
    visible: yes
    lasts: scene
  savaged:
    title: under the pack
    text: Standing up takes Strength + Athletics at difficulty 4, plus the count of those who have piled on.
    visible: yes
    while: prone
    triggers: {on: rising, do: {roll: strength+athletics, difficulty: 4 + count, else: {amount: 0}}}
  gripping:
    title: gripping a limb
    text: Can pull with a second action.
    visible: yes
    lasts: 2 turns
    modifiers: {grants: wishbone-pull}
    triggers: {on: damages, if: amount > 3 and chosen and not blow, do: {to: other, condition: maimed}}
  splayed:
    title: held by the limbs
    text: Those who have a grip can pull.
    visible: yes
    lasts: 2 turns
  maimed:
    text: A limb is ruined. The GM says what that costs.
    visible: yes

powers:
  # Manoeuvres that anyone can try

  tackle:
    kind: manoeuvre
    common: yes
    tactic: never
    text: >-
      On a hit, each side falls unless it makes Dexterity + Athletics at difficulty 6. For the target that is harder
      by the attack's successes.
    attack: {difficulty: 7, damage: strength, type: bashing}
    triggers:
      on: hit
      do:
        - {roll: dexterity+athletics, difficulty: 6, else: {condition: prone}}
        - {roll: dexterity+athletics, by: other, difficulty: 6 + amount, else: {to: other, condition: prone}}
  sweep:
    kind: manoeuvre
    common: yes
    tactic: never
    text: A hit knocks the target down, and does no damage.
    attack: {difficulty: 8}
    triggers: {on: hit, do: {to: other, condition: prone}}
  disarm:
    kind: manoeuvre
    common: yes
    tactic: never
    text: >-
      It is 1 harder with a weapon, and has a die less without. More successes than the target's Strength disarm, and
      fewer do damage. A botch drops one's own weapon.
    attack: {armed: yes, difficulty: 8, damage: strength, type: bashing}
    modifiers:
      - {on: attack, if: made, difficulty: 1}
      - {on: attack, if: natural, dice: -1}
      - {on: damage, if: count > 0, harms: no}
    triggers:
      - {on: hit, if: amount > other.strength, do: [{count: 1}, {to: other, condition: disarmed}]}
      - {on: failed, if: attack and made and amount > 0, do: {condition: disarmed}}

  # Manoeuvres that are learned

  hamstring:
    kind: manoeuvre
    needs: crinos or hispo or lupus
    only: in Crinos, Hispo or Lupus
    text: >-
      A wound slows the target until it heals. A biped falls, and a quadruped does unless it makes Dexterity +
      Athletics at difficulty 7.
    attack: {difficulty: 8, damage: strength, type: aggravated}
    tactic: harm
    triggers:
      on: damages
      do:
        to: other
        condition: hamstrung
        then:
          if: other.hispo or other.lupus or other.four-legged
          then: {roll: dexterity+athletics, by: other, difficulty: 7, else: {condition: prone}}
          else: {condition: prone}
  jaw-lock:
    kind: manoeuvre
    needs: (crinos or hispo or lupus) and target.prone and not target.held
    only: in Crinos, Hispo or Lupus, and on a foe who has fallen and whom nobody holds
    text: On a hit, both roll Strength + Athletics. A win pins the target with no damage, and a loss is a plain bite.
    attack: {like: bite, difficulty: 6}
    tactic: harm
    modifiers: {on: damage, if: other.jaw-locked, harms: no}
    triggers:
      on: hit
      do: {roll: strength+athletics, against: strength+athletics, to: other, hold: yes, condition: jaw-locked}
  evasive-action:
    kind: manoeuvre
    target: self
    needs: declaring
    only: in a fight, before the turn's actions begin
    lasts: 1 turn
    tactic: never
    text: >-
      This turn's dodges roll Wits in place of Dexterity, at difficulty 6. Beating an attacker makes them 1 easier to
      hit in the next turn, if this one acts first.
    modifiers: {on: dodge, dice: wits - dexterity, difficulty: 0 if gun else 1}
    triggers: {on: evaded, if: dodge and amount > 0, do: {condition: poised}}
  taunt:
    kind: manoeuvre
    target: other
    action: yes
    roll: manipulation+intimidation
    against-garou: manipulation+expression
    difficulty: target.wits + 4
    text: >-
      Every two successes take a die from the target's next action, and taunts add up. Against a Garou it rolls
      Expression, and any success calls for a Rage roll.
    do:
      - {if: successes >= 2, condition: taunted, count: target.count.taunted + successes / 2}
      - {if: target.garou, rage-roll: yes}
  leaping-rake:
    kind: manoeuvre
    target: self
    action: yes
    needs: (crinos or armed) and not held
    only: in Crinos or with a weapon, by one whom nobody holds
    boost: 10
    roll: dexterity+athletics
    difficulty: 3
    tactic: never
    text: >-
      This is the leap, and Rake is the second action. Give the successes that the GM asks for as the boost: a leap
      that has so many ends out of reach.
    do: {condition: leaping, count: boost > 0 and successes >= boost}
  rake:
    kind: manoeuvre
    after: leaping-rake
    tactic: never
    text: It is the second half of a leaping rake. Outside Crinos its damage is lethal.
    attack: {like: claw, difficulty: 8, damage: strength+1, type: aggravated}
    modifiers: {on: damage, if: not crinos, type: lethal}
    triggers:
      on: attacking
      do: [{if: count.leaping > 0, condition: out-of-reach}, {end: leaping}]

  # Pack tactics. The whole pack knows one that is on any member's sheet.

  fur-gnarl:
    kind: manoeuvre
    pack: 2
    tactic: never
    text: >-
      It takes two of the pack, and does no damage. Every two successes strip a soak die from one spot, which the
      others attack with a called shot.
    attack: {difficulty: 7}
    triggers: {on: hit, if: amount >= 2, do: {to: other, condition: gnarled, count: other.count.gnarled + amount / 2}}
  harrying:
    kind: manoeuvre
    pack: 4
    target: other
    action: yes
    needs: hispo or lupus
    only: in Hispo or Lupus
    tactic: never
    text: >-
      It takes four of the pack, in Hispo or Lupus. Chaser and prey each roll Dexterity + Athletics at difficulty 5.
      A chaser's win wears the prey down, and the prey escapes by winning twice in a row.
    do:
      roll: dexterity+athletics
      against: dexterity+athletics
      difficulty: 5 + target.count.pulling-ahead
      resisted-at: 5
      then:
        - {end: pulling-ahead, condition: harried, count: target.count.harried + 1}
        - {if: target.human, drain: 1 willpower}
      else:
        if: lost-by > 0
        then:
          if: target.pulling-ahead
          end: [harried, pulling-ahead]
          say: Has won twice in a row, and gets away.
          else: {condition: pulling-ahead, count: lost-by}
        else: {end: pulling-ahead}
  savage:
    kind: manoeuvre
    pack: 3
    target: other
    needs: target.prone
    only: on a foe who has been knocked down
    tactic: never
    text: It takes three of the pack. All who are there pile on, and the foe must roll to get up.
    do: {condition: savaged, count: packmates + 1}
  wishbone:
    kind: manoeuvre
    pack: 2
    tactic: never
    text: >-
      It takes two of the pack. Each grabs a limb, which is 1 easier for each packmate there, up to 3. Wishbone Pull
      is the second action.
    attack: {difficulty: 6}
    modifiers: {on: attack, difficulty: -(packmates up to 3)}
    triggers: {on: hit, do: [{condition: gripping}, {to: other, condition: splayed}]}
  wishbone-pull:
    kind: manoeuvre
    after: wishbone
    target: other
    action: yes
    choices: [hands, teeth]
    needs: target.splayed and (hands or crinos or hispo or lupus)
    only: on a foe whose limbs are held, and with teeth only in Crinos, Hispo or Lupus
    tactic: never
    text: It rolls Strength in lethal damage, or aggravated with teeth. More than 3 levels ruin the limb.
    do:
      - {if: teeth, damage: strength dice aggravated, else: {damage: strength dice lethal}}
      - {to: self, end: gripping}

  # Hazards. One fire takes the place of another, or their heats would add up.

  falling:
    kind: hazard
    title: Fall
    target: self
    boost: 10000
    text: Each 10 feet is a die of bashing damage. Past 100 feet it is 10 dice of lethal, and armour counts half.
    modifiers: {on: soak, if: boost > 100, armour: worn-armour / 2 - worn-armour}
    do: {if: boost > 100, damage: 10 dice lethal falling, else: {damage: boost / 10 dice bashing falling}}
  torch-fire:
    kind: hazard
    title: Small Fire
    about: fire
    target: self
    choices: &heats [torch, candle, burner, electrical, chemical, molten-metal]
    lasts: fight
    while: fighting
    ending: {action: yes}
    text: >-
      A fire the size of a torch does 1 aggravated level, which armour does not soak. In a fight it burns as each turn
      ends, until an action is spent to get clear.
    modifiers: &heat
      - {on: soak, if: fire, armour: -worn-armour}
      - on: soak
        if: fire
        difficulty: >-
          (3 if candle else 5 if torch else 7 if burner else 8 if electrical else 9 if chemical else 10) - 6
    do: [{end: [bonfire, inferno]}, {if: not fighting, damage: 1 aggravated fire}]
    triggers: {on: turn-end, do: {damage: 1 aggravated fire}}
  bonfire:
    kind: hazard
    about: fire
    target: self
    choices: *heats
    lasts: fight
    while: fighting
    ending: {action: yes}
    text: >-
      It does 2 aggravated levels, which armour does not soak. In a fight it burns as each turn ends, until an action
      is spent to get clear.
    modifiers: *heat
    do: [{end: [torch-fire, inferno]}, {if: not fighting, damage: 2 aggravated fire}]
    triggers: {on: turn-end, do: {damage: 2 aggravated fire}}
  inferno:
    kind: hazard
    about: fire
    target: self
    choices: *heats
    lasts: fight
    while: fighting
    ending: {action: yes}
    text: >-
      It does 3 aggravated levels, which armour does not soak. In a fight it burns as each turn ends, until an action
      is spent to get clear.
    modifiers: *heat
    do: [{end: [torch-fire, bonfire]}, {if: not fighting, damage: 3 aggravated fire}]
    triggers: {on: turn-end, do: {damage: 3 aggravated fire}}
