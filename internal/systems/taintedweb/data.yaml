abilities:
  linguistics: {group: knowledge}
powers:
  # It takes the place of the starter set's gift of this name.
  combat-healing:
    anew: yes
    kind: gift
    cost: {rage: 1}
    roll: stamina+primal-urge
    difficulty: 8
    healing: yes
    lasts: successes
