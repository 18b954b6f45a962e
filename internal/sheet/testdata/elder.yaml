system: larp
name: Speaks-Softly-to-the-Thunder
player: Ann
breed: metis
auspice: galliard
tribe: Children of Gaia
pack: The Long Watch
rank: elder
xp: 23
nights: 61
physical: brawny:3,ferocious:2,quick:1/3,rugged:2,stalwart:2,tireless:2,wiry:2,tough:2
social: charismatic:4,commanding:3,dignified:3,eloquent:3,intimidating:3,persuasive:2
mental: alert:3,calm:2,cunning:3,determined:3,patient:3,wise:4
negatives: [lame, callous, forgetful]
rage: 6/8
gnosis: 9
willpower: 10
abilities: {brawl: 5, melee: 4, dodge: 4, occult: 5, leadership: 5, primal-urge: 3, enigmas: 4, rituals: 5, survival: 3}
backgrounds: {allies: 3, ancestors: 5, kinfolk: 2, pure-breed: 4, rites: 5, totem: 3}
gifts: [
  Ash on the Wind, Bark of Old Oak, Call the Far Pack, Dream of the River, Ember Tongue, Fog Walk, Ghost of the Hill,
  Howl Across Water, Iron Throat, Jackdaw's Eye, Keep the Fire, Long Memory, Moth and Lantern, Night Ferry, Owl's Counsel,
  Path of Stones, Quiet Paw, Rain Song, Salt Circle, Thorn Coat, Under the Ice, Voice of the Dead, Winter's Patience, Yew Heart,
]
known-rites: [Rite of Ash, Rite of the First Snow, Rite of the Long Road, Rite of the Shut Door, Rite of Waking]
merits: ["lucky:3", "true-friend:2"]
flaws: ["old-enemy:4", curious]
scars: [Missing ear]
fetishes: [Bone Flute]
gear: [Lantern, Rope]
wears: chain
armour-lost: 1
lethal: 2
glory: 7/9
honor: 3/6
wisdom: 0/9
