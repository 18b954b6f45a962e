# Invented powers, each of which tries a different part of the format.
weapons:
  barb: {ability: brawl, damage: 2L}
conditions:
  burning:
    lasts: 2 rounds
    triggers: {on: round-end, do: {damage: 1 aggravated fire}}
powers:
  blood-price: {cost: {health: 2, physical: 1}, cost-health: aggravated, lasts: scene, modifiers: {damage: times 3}}
  ember-touch:
    lasts: always
    triggers: {on: hit, if: fist, do: {to: other, condition: burning}}
  fireproof: {lasts: always, modifiers: {on: fire, damage-taken: to 0}}
  flinch:
    reactions: {on: before-damage, cost: {willpower: 1}, limit: once a scene, do: {amount: amount - 2}}
  thorns:
    lasts: always
    triggers: {on: struck, if: uses.brawl, do: {to: other, damage: 1}}
  riposte:
    reactions: {on: won, if: defence and dodging, cost: {rage: 1}, do: {to: other, strike: blade}}
  cow-the-will:
    target: several
    roll: social+intimidation
    against: willpower
    do: {condition: fleeing, lasts: 2 turns}
  giant: {lasts: fight, innate: yes, modifiers: {health-levels: 2, initiative: 10, grants: barb}}
  moon-edge: {lasts: scene, modifiers: {on: blade, silver: yes, type: aggravated}}
  moon-skin: {lasts: always, modifiers: {soaks-silver: yes}}
  marked-prey:
    target: other
    bearer: user
    lasts: scene
    modifiers: {if: chosen, retests: 2, wins-ties: yes}
  thin-wall: {lasts: always, modifiers: {on: stepping, difficulty: -2}}
  troll-blood: {lasts: 3 rounds, modifiers: {regeneration: 2}}
  leech:
    lasts: always
    triggers:
      on: damages
      do: {roll: mental, against: mental, to: other, drain: 2 brawl, then: {to: self, give: 1 social}}
  wolf-out: {target: other, do: {form: lupus, frenzy: yes, disarm: yes}}
  bind: {target: other, do: {hold: yes, hide: no}}
  slip-away: {do: {free: yes, cross: yes, hide: yes}}
  short-fuse: {lasts: always, triggers: {on: damaged, if: amount > 1, do: {frenzy-test: yes}}}
  hex: {opposed: yes, challenge: mental, ability: occult, lasts: 2 rounds, traits: -3}
  lucky: {lasts: scene, retest: Any}
