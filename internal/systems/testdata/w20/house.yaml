abilities:
  seamanship: {group: skill}
forms:
  crinos: {strength: 5}
weapons:
  Boat Hook: {pool: dex+seamanship, damage: str+2, type: lethal}
powers:
  Salt Blood:
    roll: gnosis
    lasts: 10m
    modifiers:
      - {on: seamanship, dice: 1}
