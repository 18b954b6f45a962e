snarl: 1
system: w20
characters:
  - name: Mara
    auspice: ahroun
    attributes: {str: 3, dex: 4, sta: 3, cha: 3, man: 3, app: 3, per: 3, int: 3, wits: 3}
    abilities: {brawl: 3}
    pools: {rage: 2/5, wp: 6}
    gifts: [Red Second, Bramble Hide]
    known-rites: [rite-of-ash]
    rite-levels:
      rite-of-ash: {level: 2}
    arms:
      old-gun: {pool: dex+firearms, difficulty: 7, damage: 4, type: lethal, silver: yes, gun: yes}
    always: {defence: dodge}
