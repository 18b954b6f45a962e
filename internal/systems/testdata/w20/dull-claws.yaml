powers:
  Razor Claws:
    cost: {rage: 2}
    lasts: scene
    modifiers: {on: damage, if: claw, dice: 1}
