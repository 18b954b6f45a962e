# The numbers that Snarl ships for what happens between the fights of w20.

creation:
  # Only a kind with some budget for attributes can be made in the builder.
  kinds:
    garou: {attributes: [7, 5, 3], abilities: [13, 9, 5], backgrounds: 5, manoeuvres: 1, freebies: 15}
    kinfolk: {attributes: [6, 4, 3], abilities: [11, 7, 4], backgrounds: 5, freebies: 21}
  most-dots: 5
  most-before-freebies: 3
  most-from-flaws: 7
  not-for-lupus: [crafts, drive, etiquette, firearms, larceny, academics, computer, law, science, technology]
  freebies: {attribute: 5, ability: 2, background: 1, gift: 7, rage: 1, gnosis: 2, willpower: 1}

# The other health levels have their times in the table "health".
recovery:
  incapacitated: {bashing: 12h, other: 150d}
  critical: 1d
  meditation: 8
  most-for-auspice: 3

rites: {each-level: 10m, helpers-a-step: 5, easiest: 3}

totems: {points: 8, each-spare-dot: 3}
