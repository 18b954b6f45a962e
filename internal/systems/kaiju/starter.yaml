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
    text: Checks STR against 12 as each round ends. A success ends the poison, and a failure gives 1 wound point.
    lasts: 3 rounds
    triggers:
      on: round-end
      do: {roll: str, difficulty: 12, end: this, else: {wound: 1 poison}}

powers:
  furnace-breath:
    text: >-
      The Kaiju form breathes fire, which rolls STR + 5 for stun and wound. That is STR + 8 on a special success, and
      STR + 11 on an exceptional one. Snarl's own invention.
    needs: kaiju-form
    only: in Kaiju form
    target: other
    cost: {primal: 3}
    roll: pro
    against: dodge
    do: {damage: str + 2 + 3 * successes fire}
  thunder-roar:
    text: >-
      The Kaiju form's roar shakes all who hear it, or only those who are named. Until the next round ends they are at
      -1 to all actions, or -2 on a special success and -3 on an exceptional one. Snarl's own invention.
    needs: kaiju-form
    only: in Kaiju form
    target: others
    cost: {primal: 2}
    roll: wil
    against: wil
    limit: once a fight
    do: {condition: shaken}
  tail-sweep:
    text: >-
      For 1 Primal each, the Kaiju form's tail knocks the targets prone, which is -3 to attack and to defend until they
      spend an action to stand. A special success or better also rolls STR for stun. Snarl's own invention.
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
    text: >-
      The Kaiju form draws off 2 of the target's Primal, or 3 on a special success and 4 on an exceptional one. It gains
      as much as the target loses. Snarl's own invention.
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
    text: The skin sets like stone, and gives 3 more armour while in Kaiju form. Snarl's own invention.
    needs: kaiju-form
    only: in Kaiju form
    target: self
    cost: {primal: 2}
    lasts: fight
    modifiers: {if: kaiju-form, armour: 3}
  rending-talons:
    text: >-
      The Kaiju form grows talons that nobody can knock away. They are a weapon of +2 stun and +5 wound, used with the
      unarmed bonus. Snarl's own invention.
    needs: kaiju-form
    only: in Kaiju form
    target: self
    free: yes
    cost: {primal: 2}
    lasts: fight
    tactic: help
    modifiers: {if: kaiju-form, grants: talons}
  knitting-flesh:
    text: >-
      While in Kaiju form, 1 wound point heals as each round ends. It cannot be used again while it is working. Snarl's
      own invention.
    needs: kaiju-form and not under.knitting-flesh
    only: in Kaiju form, and while it is not working already
    target: self
    free: yes
    cost: {primal: 2}
    lasts: 3 rounds
    tactic: heal
    triggers: {on: round-end, if: kaiju-form and wounds > 0, do: {heal: 1}}
  blood-fury:
    text: >-
      The Kaiju form has no wound penalty, and 1 more action on each go. It is at -3 to parry and to dodge. Snarl's own
      invention.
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
    text: >-
      A deep calm gives +3 to checks to resist or repress an eruption, to steer and to come down. It can be kept, or
      lent to another. Snarl's own invention.
    cost: {celestial: 2}
    roll: wil
    difficulty: target.primal
    lasts: successes * 10 minutes
    modifiers: {on: [repress, steer, come-down], bonus: 3}
  venom-spines:
    text: >-
      When hit close up, the Kaiju form can pay 2 Primal to poison the attacker for 3 rounds. As each round ends they
      check STR against 12, and take 1 wound point on a failure or are cured on a success. Snarl's own invention.
    reactions:
      on: struck
      if: kaiju-form and melee and not other.envenomed
      cost: {primal: 2}
      do: {to: other, condition: envenomed}
  shed-skin:
    text: >-
      When about to take a wound of 3 points or more, the Kaiju form can pay 2 Primal to make it 2 points less. That can
      be done once a round. Snarl's own invention.
    reactions:
      on: before-wound
      if: kaiju-form and amount >= 3
      cost: {primal: 2}
      limit: once a round
      do: {amount: amount - 2}
  ancient-cunning:
    text: Once a fight, this one can pay 1 Primal to roll a failed attack or defence again. Snarl's own invention.
    reactions:
      on: failed
      if: attack or defence
      cost: {primal: 1}
      limit: once a fight
      do: {reroll: yes}
  storm-shroud:
    text: >-
      A storm breaks with each eruption. While this one is erupted, missiles and thrown things are at -3 to hit them.
      Snarl's own invention.
    lasts: always
    modifiers: {on: attack, whose: others, if: ranged and erupted, bonus: -3}
    triggers: {on: eruption, do: {say: A storm breaks.}}
