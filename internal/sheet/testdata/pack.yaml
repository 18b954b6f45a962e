system: w20
characters:
  - name: Mara
    auspice: ahroun
    attributes: {str: 3, dex: 4}
    abilities:
      brawl: 3
      primal urge: 2
    rage: 2/5
    gifts: [Red Second, "Tooth, Then Nail"]
    specialties: {brawl: claws}
    arms:
      bone axe: {pool: dex+melee, difficulty: 7, damage: str+3, type: lethal}
    always: {defence: dodge}
  - name: Zoë
    kind: human
    hidden: true
