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

# The game names these two but does not give them, so their numbers are ours.
powers:
  mothers-touch: {primal: 2, roll: wil, difficulty: 12, heals: 2}
  incite-crowd: {primal: 1, roll: wil, difficulty: 12, text: The crowd does as it is urged.}
