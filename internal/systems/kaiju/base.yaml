# The numbers that Snarl ships for kaiju. A table's own file has this shape, and
# needs only what it changes or adds.

skills: {firearms, archery, driving, medicine, science}

# Each is a bonus to rolls of its trait.
specializations:
  unarmed: {trait: pro}
  parry: {trait: pro}
  dodge: {trait: ath}
  toughness: {trait: str}
  stealth: {trait: rog}
  spot: {trait: awa}

# "hourly" multiplies by hours=, and "per-wound" by wounds=. "die" rolls one in place of the amount.
sources:
  stress: {primal: 1}
  frustration: {primal: 1}
  bad-news: {primal: 3}
  trouble: {primal: 2, sustained: yes}
  defend-verbal: {primal: 1}
  defend-physical: {primal: 3}
  violence: {primal: 2, per-wound: 1, if-helpless: 2}
  pain: {primal: 1}
  severe-pain: {primal: 2}
  wound: {per-wound: 1}
  brood: {die: 4, hourly: yes}
  company: {celestial: 1, hourly: yes}
  leisure: {celestial: 1, hourly: yes}
  prayer: {celestial: 2, hourly: yes}
  worship: {celestial: 3, hourly: yes}
  exercise: {celestial: 3, hourly: yes}
  drink: {celestial: 1, once-a-day: yes}
  love: {celestial: 1}

# Damage is a bonus to stun and wound, or three ratings for a missile. The pistol's is the game's; the rest are ours.
weapons:
  club: {damage: 3/1}
  knife: {damage: 0/3}
  rock: {damage: 2/1, thrown: yes}
  pistol: {damage: 16/22/28, skill: firearms}
  tank-gun: {damage: 30/36/42, skill: firearms, epic: yes}

# The price of each use of terrain, and its size where it has one.
terrain:
  disarm: {primal: 1}
  shove: {primal: 1}
  reshape: {primal: 1}
  minor: {primal: 1}
  distract: {primal: 1, size: 1}
  small-weapon: {primal: 1, size: 2}
  delay: {primal: 2}
  take: {primal: 2}
  stick: {primal: 2}
  break-free: {primal: 2}
  interrupt: {primal: 2}
  restrain: {primal: 2}
  moderate: {primal: 2}
  confound: {primal: 2, size: 3}
  medium-weapon: {primal: 2, size: 5}
  absorb: {primal: 3}
  grant: {primal: 3, size: 2}
  stun: {primal: 3}
  injure: {primal: 3, size: 1}
  trade-wounds: {primal: 3}
  major: {primal: 3}
  large-weapon: {primal: 3, size: 8}

# Sorts of damage, which a power or a weapon can deal and a modifier can test for. They are ours.
circumstances: {fire, cold, lightning, poison, sound}

conditions:
  # The rules give these, with a size as their successes and a length of their own.
  # From the GM, each has a size of 1 and the length that is given here.
  crashed:
    lasts: 1 day
    modifiers: &hindered {bonus: -successes}
    text: Has run out of Primal in an eruption, and is at -1 to all actions, or -2 with No Landing Gears.
  groggy:
    lasts: 2 hours
    modifiers: *hindered
    text: Has woken after being knocked out in an eruption, and is at -1 to all actions.
  drained:
    lasts: 1 day
    modifiers: *hindered
    text: Has been fed on by a Kaiju with Focus, and is at -2 to all actions. If the GM gave the condition, it is -1.
  confounded:
    lasts: 4 rounds
    modifiers: *hindered
    text: Is hindered by a use of terrain, usually by -3 to all actions. If the GM gave the condition, it is -1.
  injured:
    lasts: fight
    modifiers: *hindered
    text: Is hurt by a use of terrain, usually for -1 to all actions. Further injuries add up.
  distracted:
    lasts: 2 rounds
    modifiers: {bonus: -successes, if: not chosen}
    text: >-
      Is at -1 to all actions that do not concern the distracter. That is -2 after a special success, and -3 after an
      exceptional one.
  impaired: {lasts: fight, text: Has a trait lowered by a called shot.}

  # The game has no rules for these, so their numbers are ours.
  prone:
    text: Is at -3 to attack and to defend, until an action is spent to stand.
    visible: yes
    lasts: fight
    ending: {action: yes}
    modifiers: {on: [attack, defence], bonus: -3}
  blinded:
    also: blind
    text: Is at -6 to attack and to defend.
    visible: yes
    modifiers: {on: [attack, defence], bonus: -6}
  pinned:
    text: Cannot move or dodge.
    visible: yes
    modifiers: {forbids: [move, dodge]}
  fleeing:
    text: Runs away, and attacks nobody.
    visible: yes
    lasts: fight
    modifiers: {forbids: attack}
  helpless:
    text: Can do nothing at all, not even defend.
    visible: yes
    modifiers: {forbids: [act, parry, dodge]}

# The game names these two but does not give them, so their numbers are ours.
powers:
  mothers-touch: {title: Mother's Touch, primal: 2, roll: wil, difficulty: 12, heals: 2}
  incite-crowd: {primal: 1, roll: wil, difficulty: 12, text: The crowd does as it is urged.}
