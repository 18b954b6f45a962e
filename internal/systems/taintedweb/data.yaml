abilities:
  linguistics: {group: knowledge}
powers:
  combat-healing: {kind: gift, cost: {rage: 1}, roll: stamina+primal-urge, difficulty: 8, healing: yes, lasts: successes}
