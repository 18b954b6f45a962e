# Invented powers, for the scenes of the floor.
powers:
  thorns: {kind: gift, lasts: always, triggers: {on: struck, do: {to: other, damage: 1 lethal}}}
  sure-hand: {kind: gift, lasts: always, modifiers: {on: attack, wins: yes}}
  second-skin: {kind: gift, lasts: always, reactions: {on: struck, cost: {willpower: 1}, do: {heal: 1}}}
