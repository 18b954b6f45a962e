# Powers that are not in the starter set, each of which needs something different of the format.
conditions:
  rotting:
    triggers:
      on: turn-end
      do:
        - {damage: count lethal unsoakable}
        - {if: count < 3, count: count + 1, else: {end: this}}
  charged: {}
  standing-last:
    lasts: 3 turns
    modifiers: {wound-penalty: to 0}
    triggers: {on: ending, do: {damage: 3 aggravated unsoakable}}
powers:
  thorn-hide:
    lasts: always
    triggers: {on: damaged, if: blow and not gun, do: {to: other, damage: amount / 2 lethal unsoakable}}
  shared-blood:
    target: other
    lasts: scene
    triggers:
      on: after-soak
      limit: once a turn
      do:
        - {to: user, damage: amount up to 2 lethal unsoakable}
        - {amount: amount - 2}
  steal-might:
    target: other
    bearer: both
    roll: gnosis
    difficulty: the target's willpower
    lasts: 3 turns
    modifiers: {strength: (successes up to 3) * (1 if self else -1)}
  creeping-rot:
    lasts: always
    triggers: {on: damages, if: claw, do: {to: other, condition: rotting}}
  alphas-banner:
    target: allies
    lasts: scene
    modifiers: {on: attack, if: not user.down, dice: 1}
  ember-seed:
    target: foes
    lasts: 2 turns
    triggers: {on: ending, if: ran-out, do: {damage: 2 aggravated unsoakable fire}}
  last-stand:
    reactions:
      on: falls
      limit: once a day
      do: {heal: 1, give: 3 rage, condition: standing-last}
  spirit-snuff:
    reactions:
      on: another-uses
      if: targeted or not ally
      cost: {gnosis: 1}
      do: {roll: gnosis, difficulty: 7, amount: amount - successes}
  unweave:
    target: other
    do: {end: [all-powers, prone]}
  way-of-the-seasons:
    target: self
    choices: [summer, winter]
    lasts: scene
    modifiers:
      - {on: attack, dice: 2 if summer else -1}
  storm-jar:
    target: other
    lasts: always
    needs: charged
    triggers: {on: damaged, limit: 5 a turn, do: {condition: charged, count: count.charged + 1 up to 3}}
    do:
      - {damage: 2 * count.charged bashing unsoakable}
      - {to: self, end: charged}
  three-wishes:
    target: self
    lasts: scene
    do: {count: 2}
    modifiers: {dice: count}
    triggers: {on: rolled, do: {count: count - 1}}
