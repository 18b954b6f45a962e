# The starter set for kaiju. The game's chapter gives no powers of this sort, so every one of these is our own
# invention, and no part of the published game. A table's own file overrides any entry.
#
# Prices follow the terrain's: 1 Primal for a small edge, 2 for a lost action or +5/+5, and 3 for a sure wound.
# A power can be used more than once in a fight, so it needs a check or gives somewhat less.

weapons:
  talons: {damage: 2/5, skill: unarmed}

conditions:
  shaken:
    text: Is at -1 to all actions for each grade by which it was shaken.
    visible: yes
    lasts: 2 rounds
    modifiers: {bonus: -successes}
  envenomed:
    text: Takes 1 wound point as each round ends, until STR beats 12 there.
    lasts: 3 rounds
    triggers:
      on: round-end
      do: {roll: str, difficulty: 12, end: this, else: {wound: 1 poison}}

powers:
  furnace-breath:
    text: Snarl's own invention. A gout of flame.
    needs: kaiju-form
    only: in Kaiju form
    target: other
    cost: {primal: 3}
    roll: pro
    against: dodge
    do: {damage: str + 2 + 3 * successes fire}
  thunder-roar:
    text: Snarl's own invention. A roar that shakes all who hear it, or only those who are named.
    needs: kaiju-form
    only: in Kaiju form
    target: others
    cost: {primal: 2}
    roll: wil
    against: wil
    limit: once a fight
    do: {condition: shaken}
  tail-sweep:
    text: Snarl's own invention. It costs 1 Primal for each target.
    needs: kaiju-form
    only: in Kaiju form
    target: several
    cost: {primal: targets}
    roll: pro
    against: dodge
    do:
      - {condition: prone}
      - {if: successes > 1, damage: str stun}
  hunger-of-the-deep:
    text: Snarl's own invention. It draws off another's Primal.
    needs: kaiju-form
    only: in Kaiju form
    target: other
    cost: {primal: 1}
    roll: wil
    against: wil
    do:
      - {to: self, give: successes + 1 up to target.primal primal}
      - {drain: successes + 1 primal}
  basalt-hide:
    text: Snarl's own invention. The skin sets like stone.
    needs: kaiju-form
    only: in Kaiju form
    target: self
    cost: {primal: 2}
    lasts: fight
    modifiers: {if: kaiju-form, armour: 3}
  rending-talons:
    text: Snarl's own invention. Talons that nobody can knock away.
    needs: kaiju-form
    only: in Kaiju form
    target: self
    free: yes
    cost: {primal: 2}
    lasts: fight
    tactic: help
    modifiers: {if: kaiju-form, grants: talons}
  knitting-flesh:
    text: Snarl's own invention. Wounds close by themselves.
    needs: kaiju-form and not under.knitting-flesh
    only: in Kaiju form, and while it is not working already
    target: self
    free: yes
    cost: {primal: 2}
    lasts: 3 rounds
    tactic: heal
    triggers: {on: round-end, if: kaiju-form and wounds > 0, do: {heal: 1}}
  blood-fury:
    text: Snarl's own invention. It tears itself, and feels no pain until the next round ends.
    needs: kaiju-form
    only: in Kaiju form
    target: self
    free: yes
    cost: {primal: 2, wounds: 1}
    limit: once a fight
    lasts: 2 rounds
    modifiers:
      - {wound-penalty: to 0}
      - {actions: 1}
      - {on: defence, bonus: -3}
  still-heart:
    text: Snarl's own invention. A calm that is lent to another, or kept.
    cost: {celestial: 2}
    roll: wil
    difficulty: target.primal
    lasts: successes * 10 minutes
    modifiers: {on: [repress, steer, come-down], bonus: 3}
  venom-spines:
    text: Snarl's own invention. Whoever hits it close up can be poisoned.
    reactions:
      on: struck
      if: kaiju-form and melee and not other.envenomed
      cost: {primal: 2}
      do: {to: other, condition: envenomed}
  shed-skin:
    text: Snarl's own invention. It leaves the worst of a wound behind.
    reactions:
      on: before-wound
      if: kaiju-form and amount >= 3
      cost: {primal: 2}
      limit: once a round
      do: {amount: amount - 2}
  ancient-cunning:
    text: Snarl's own invention. A second try at an attack or a defence.
    reactions:
      on: failed
      if: attack or defence
      cost: {primal: 1}
      limit: once a fight
      do: {reroll: yes}
  storm-shroud:
    text: Snarl's own invention. A storm breaks with each eruption, and spoils the aim of missiles.
    lasts: always
    modifiers: {on: attack, whose: others, if: ranged and erupted, bonus: -3}
    triggers: {on: eruption, do: {say: A storm breaks.}}
