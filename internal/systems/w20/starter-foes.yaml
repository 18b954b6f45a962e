# The starter set's ready foes. They are all our own inventions.

foes:
  bystander:
    group: Bystanders
    text: An ordinary person in the wrong place.
    sheet: {
      kind: human, side: bystanders, willpower: 3, alertness: 1}
  reporter:
    group: Bystanders
    text: Has a camera, and more nerve than sense.
    sheet: {
      kind: human, side: bystanders, willpower: 8, perception: 3, wits: 3, alertness: 2, investigation: 3, occult: 1}
  kinfolk-helper:
    group: Bystanders
    text: A relative who knows the truth, and keeps a shotgun.
    sheet: {
      kind: kinfolk, willpower: 5, stamina: 3, firearms: 2, medicine: 2, drive: 2, weapons: shotgun}
  thug:
    group: Armed humans
    text: Hired muscle with a bat.
    sheet: {
      kind: human, side: foes, strength: 3, stamina: 3, brawl: 2, melee: 2, intimidation: 2, weapons: [bat, knife],
      wears: biker-jacket}
  guard:
    group: Armed humans
    text: A night watchman with a pistol.
    sheet: {
      kind: human, side: foes, willpower: 4, alertness: 2, athletics: 1, brawl: 1, firearms: 2, stealth: 1,
      weapons: [light-pistol, sap], wears: reinforced-clothes}
  police-officer:
    group: Armed humans
    text: Trained, armoured, and able to call for more.
    sheet: {
      kind: human, side: foes, willpower: 5, dexterity: 3, stamina: 3, alertness: 2, athletics: 2, brawl: 2,
      firearms: 3, melee: 1, weapons: [heavy-pistol, staff], wears: bulletproof-vest}
  hunter:
    group: Armed humans
    text: Knows what is out there, and has brought silver.
    sheet: {
      kind: human, side: foes, willpower: 9, dexterity: 3, perception: 3, alertness: 3, firearms: 3, melee: 2,
      occult: 2, stealth: 3, survival: 3, weapons: [crossbow, silver-knife], wears: leather-coat}
  trooper:
    group: Strike team
    text: A company soldier with an assault rifle.
    sheet: {
      kind: human, side: foes, willpower: 7, strength: 3, dexterity: 3, stamina: 3, wits: 3, alertness: 2,
      athletics: 2, brawl: 2, firearms: 3, melee: 2, stealth: 2, weapons: [assault-rifle, knife], wears: flak-vest}
  sniper:
    group: Strike team
    text: Waits far off, and aims.
    sheet: {
      kind: human, side: foes, willpower: 7, dexterity: 4, perception: 4, alertness: 3, firearms: 4, stealth: 4,
      weapons: [scoped-rifle, light-pistol], wears: reinforced-clothes}
  team-leader:
    group: Strike team
    text: A fomor in a vest, whom the Delirium does not touch.
    sheet: {
      kind: human, side: foes, willpower: 7, strength: 4, dexterity: 3, stamina: 4, wits: 4, alertness: 3,
      athletics: 3, brawl: 3, firearms: 4, leadership: 3, melee: 3, stealth: 2, weapons: [submachine-gun,
      silver-knife], wears: bulletproof-vest, powers: [immunity-to-the-delirium, armored-skin]}
  fomor-brute:
    group: Fomori
    text: Huge, plated and slow.
    sheet: {
      kind: human, side: foes, strength: 5, stamina: 4, brawl: 3, powers: [immunity-to-the-delirium, armored-hide,
      armored-skin, "body-barbs:1"]}
  fomor-stalker:
    group: Fomori
    text: Comes out of the dark, twice a turn.
    sheet: {
      kind: human, side: foes, strength: 3, dexterity: 4, wits: 3, alertness: 2, athletics: 3, brawl: 3, stealth: 3,
      powers: [immunity-to-the-delirium, claws-and-fangs, extra-speed, darksight]}
  fomor-berserker:
    group: Fomori
    text: Has Rage, and heals as it fights.
    sheet: {
      kind: human, side: foes, strength: 4, dexterity: 3, stamina: 4, brawl: 2, melee: 3, weapons: axe,
      powers: [immunity-to-the-delirium, berserker, regeneration, armored-skin]}
  sludge-bane:
    title: Sludge Bane
    group: Banes
    text: A small spirit of filth. They come in numbers.
    sheet: {
      kind: spirit, side: foes, willpower: 3, rage: 4, gnosis: 3, conditions: bane, charms: blighted-touch}
  spite-bane:
    title: Spite Bane
    group: Banes
    text: Turns a pack against itself.
    sheet: {
      kind: spirit, side: foes, willpower: 5, rage: 7, gnosis: 5, conditions: bane, charms: [incite-frenzy,
      corruption]}
  furnace-bane:
    title: Furnace Bane
    group: Banes
    text: A great spirit of smoke and slag, and a match for a pack.
    sheet: {
      kind: spirit, side: foes, willpower: 8, rage: 8, gnosis: 6, conditions: bane, charms: [armor, blast, possession]}
  dancer-scout:
    group: Black Spiral Dancers
    text: A sly young Dancer, who strikes from hiding.
    sheet: {
      auspice: ragabash, tribe: Black Spiral Dancers, side: foes, rank: 1, rage: 3, gnosis: 3, willpower: 4,
      dexterity: 4, wits: 3, alertness: 2, athletics: 3, brawl: 2, primal-urge: 2, stealth: 4,
      gifts: [blur-of-the-milky-eye, shroud], manoeuvres: hamstring}
  dancer-warrior:
    group: Black Spiral Dancers
    text: A metis born for the front line.
    sheet: {
      breed: metis, auspice: ahroun, tribe: Black Spiral Dancers, side: foes, rank: 2, rage: 7, willpower: 5,
      strength: 4, dexterity: 3, stamina: 4, wits: 3, athletics: 2, brawl: 4, leadership: 2, primal-urge: 3,
      gifts: [razor-claws, resist-pain, wyrm-hide], manoeuvres: jaw-lock}
  guard-dog:
    group: Beasts
    text: Loud, quick and loyal.
    sheet: {
      kind: other, side: foes, dexterity: 3, stamina: 3, perception: 3, intelligence: 1, alertness: 3, athletics: 2,
      brawl: 3, weapons: fangs, soaks: bashing, conditions: four-legged}
  wolf:
    group: Beasts
    text: A wild wolf.
    sheet: {
      kind: other, side: foes, willpower: 4, strength: 3, dexterity: 3, stamina: 3, perception: 4, intelligence: 1,
      wits: 3, alertness: 3, athletics: 2, brawl: 3, stealth: 2, weapons: fangs, soaks: bashing,
      conditions: four-legged}
  bear:
    group: Beasts
    text: Best left alone.
    sheet: {
      kind: other, side: foes, willpower: 4, strength: 6, stamina: 5, perception: 3, intelligence: 1, alertness: 2,
      brawl: 3, weapons: fangs, extra-health: 2, conditions: four-legged}
