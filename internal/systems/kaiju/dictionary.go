package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/systems/effects"
)

// This file has the words that a data file's powers and conditions can use. What they mean is in facts.go and deeds.go.

var registry effects.Registry

// A use is a kind of check. Its value is its tag.
type use string

const (
	forAnything     use = ""
	forAttack       use = "attack"
	forDefence      use = "defence"
	forDamage       use = "damage"
	forSoak         use = "soak"
	forInitiative   use = "initiative"
	forRepressing   use = "repress"
	forSteering     use = "steer"
	forComingDown   use = "come-down"
	forGettingUp    use = "get-up"
	forIntimidation use = "intimidate"
	forDistracting  use = "distract"
	forTalkingDown  use = "talk-down"
	forGrappling    use = "grapple"
	forPower        use = "power"
	forResisting    use = "resist"
)

// The tags that are not the name of a use, a trait or a row of data.
const (
	tagAll     = "all"
	tagBlow    = "blow"
	tagMelee   = "melee"
	tagRanged  = "ranged"
	tagCalled  = "called"
	tagRiposte = "riposte"
	tagTorn    = "torn-weapon"
)

// The groups of tags and facts.
const (
	groupRoll      = "kind-of-check"
	groupManner    = "manner"
	groupHalf      = "half-of-damage"
	groupTrait     = "trait"
	groupWeapon    = "weapon"
	groupBlow      = "kind-of-blow"
	groupSource    = "circumstance"
	groupKind      = "kind"
	groupState     = "state"
	groupManifests = "way-to-manifest"
	groupArchetype = "archetype"
)

var (
	ofBlows    = []string{groupWeapon, groupBlow, groupSource}
	ofChecks   = append([]string{groupManner, groupTrait}, ofBlows...)
	ofDamage   = append([]string{groupHalf}, ofChecks...)
	ofAnyCheck = append([]string{groupRoll}, ofChecks...)
)

var (
	usualRange = effects.Range{Low: -20, High: 20}

	qBonus = registry.Quantity(effects.Quantity{Name: "bonus", Range: usualRange, Usually: tagAll,
		Help: "What is added to the bearer's side of a check, or to initiative."})
	qRating = registry.Quantity(effects.Quantity{Name: "rating", Range: usualRange, OfSheet: true, Fights: true})
	qDamage = registry.Quantity(effects.Quantity{Name: "damage", Range: usualRange, Fights: true,
		On: []string{string(forDamage)}, Help: "What is added to the stun and the wound that the bearer deals."})
	qArmour = registry.Quantity(effects.Quantity{Name: "armour", Range: usualRange, Fights: true,
		On: []string{string(forSoak)}, Help: "Armour against stun and wound, starting from what is on the sheet."})
	qWoundPenalty = registry.Quantity(effects.Quantity{Name: "wound-penalty", Range: usualRange, OfSheet: true,
		Fights: true, Help: "What wounds take from the bearer's checks, which is never less than 0."})
	qActions = registry.Quantity(effects.Quantity{Name: "actions", Range: effects.Range{High: mostExtraActions},
		OfSheet: true, Fights: true, Help: "Extra actions on each of the bearer's goes."})
	qUpkeep = registry.Quantity(effects.Quantity{Name: "upkeep", Range: usualRange, OfSheet: true,
		Help: "The Primal that the Kaiju form burns each time, which is usually 1 and never less than 0."})
	qEpic = registry.Quantity(effects.Quantity{Name: "epic", Words: effects.YesOrNo, OfSheet: true,
		Help: "Whether the bearer deals Epic damage, for a coup de grace."})
)

var (
	onAttacking = registry.Moment(effects.Moment{Name: "attacking", Carries: ofBlows, HasOther: true,
		Help: "The bearer is about to roll an attack."})
	onAttacked = registry.Moment(effects.Moment{Name: "attacked", Carries: ofBlows, HasOther: true,
		Help: "An attack on the bearer is about to be rolled."})
	onHit = registry.Moment(effects.Moment{Name: "hit", Carries: ofBlows, HasOther: true, Adjustable: true,
		Help: "The bearer's attack has hit, and the amount is its grade from 1 to 3."})
	onStruck = registry.Moment(effects.Moment{Name: "struck", Carries: ofBlows, HasOther: true, Adjustable: true,
		Help: "An attack has hit the bearer, and the amount is its grade, which at 0 does nothing."})
	onDefended = registry.Moment(effects.Moment{Name: "defended", Carries: ofBlows, HasOther: true,
		Help: "An attack has missed the bearer, who may yet riposte."})
	onBeforeDamage = registry.Moment(effects.Moment{Name: "before-damage", Carries: ofBlows, HasOther: true,
		Help: "Stun and wound are about to be rolled against the bearer."})
	onBeforeStun = registry.Moment(effects.Moment{Name: "before-stun", Carries: ofBlows, HasOther: true,
		Adjustable: true, Help: "A blow or a power is about to stun the bearer, and the amount is the grade."})
	onBeforeWound = registry.Moment(effects.Moment{Name: "before-wound", Carries: ofBlows, HasOther: true,
		Adjustable: true, Help: "A blow or a power is about to wound the bearer, and the amount is the points."})
	onDamaged = registry.Moment(effects.Moment{Name: "damaged", Carries: ofBlows, HasOther: true,
		Help: "A blow or a power has wounded the bearer, by as many points as the amount."})
	onDamages = registry.Moment(effects.Moment{Name: "damages", Carries: ofBlows, HasOther: true,
		Help: "The bearer's blow or power has wounded another, by as many points as the amount."})
	onFailed = registry.Moment(effects.Moment{Name: "failed", Carries: ofAnyCheck, HasOther: true, Rerollable: true,
		Help: "The bearer has lost a check other than stun or wound, on either side of it."})
	onRolled = registry.Moment(effects.Moment{Name: "rolled", Carries: ofAnyCheck, HasOther: true,
		Help: "The bearer has made a check other than stun or wound, and the amount is its grade, or 0 for a failure."})
	onFalls = registry.Moment(effects.Moment{Name: "falls", AsksTheFallen: true,
		Help: "The bearer has been knocked out."})
	onRoundEnd = registry.Moment(effects.Moment{Name: "round-end",
		Help: "A round of the bearer's fight ends, before effects run out and upkeep is paid."})
	onEruption = registry.Moment(effects.Moment{Name: "eruption",
		Help: "The bearer has erupted, is on the scene, and has rolled to steer."})
)

// The actions that a modifier can forbid, besides each defence by its name.
const (
	toAct        = "act"
	toAttack     = "attack"
	toRiposte    = "riposte"
	toMove       = "move"
	toUsePowers  = "powers"
	toUseTerrain = "terrain"
)

// What a cost can be in, as places in an [effects.Price].
const (
	inPrimal = iota
	inCelestial
	inWounds
)

var pools = []string{inPrimal: "primal", inCelestial: "celestial", inWounds: "wounds"}

// dictionary gathers the fixed words with those that the data gives.
func (d *data) dictionary() *effects.Dictionary {
	return &effects.Dictionary{
		Rule: rulePower, Unit: effects.Rounds, Units: []effects.Unit{effects.Rounds},
		Traits: d.ratingNames(), Rating: qRating, MostTraits: 1,
		TraitTitle: func(name string) string { return Trait(name).title() },
		Pools:      pools, MostCost: 20, Difficulties: effects.Range{High: 100},
		Facts: d.facts(), Tags: d.tags(),
		Exclusive:  []string{groupRoll, groupHalf, groupWeapon, groupKind, groupState, groupManifests, groupArchetype},
		Quantities: registry.Quantities, Moments: registry.Moments, Deeds: d.deeds(),
		Actions: []string{toAct, toAttack, string(parry), string(dodge), toRiposte, toMove, toUsePowers, toUseTerrain},
		Grants:  datafile.Names(d.Weapons),
	}
}

func (d *data) tags() []effects.Word {
	check := func(u use, fights bool, help string) effects.Word {
		return effects.Word{Name: string(u), Help: help, Group: groupRoll, Carries: ofChecks, Fights: fights}
	}
	afterHit := func(u use, help string) effects.Word {
		return effects.Word{Name: string(u), Help: help, Group: groupRoll, Carries: ofDamage, Fights: true}
	}
	blow := func(name, help string) effects.Word {
		return effects.Word{Name: name, Help: help, Group: groupBlow, Fights: true}
	}
	fixed := []effects.Word{
		check(forAttack, true, "A check to attack."),
		check(forDefence, true, "A parry or a dodge, against an attack or a power."),
		afterHit(forDamage, "The side that deals stun or wound."),
		afterHit(forSoak, "The side that resists stun or wound."),
		check(forInitiative, true, "The roll for initiative."),
		check(forRepressing, false, "A check to resist or repress an eruption."),
		check(forSteering, false, "A check to steer."),
		check(forComingDown, false, "A check to come down."),
		check(forGettingUp, true, "A check to get up after being knocked down."),
		check(forIntimidation, false, "A check to intimidate."),
		check(forDistracting, false, "A check of ROG to distract."),
		check(forTalkingDown, false, "A check to talk a Kaiju down."),
		check(forGrappling, false, "Either side of a check to break free, keep a grip, throw or take something."),
		check(forPower, false, "The check of a power or a condition."),
		check(forResisting, false, "The side that resists a power, intimidation or distraction."),
		{Name: tagAll, Group: groupManner, Fights: true,
			Help: "Any check but soaking, getting up, and the damage of a missile or a power."},
		{Name: string(forStun), Group: groupHalf, Fights: true, Help: "The check for stun, dealt or resisted."},
		{Name: string(forWound), Group: groupHalf, Fights: true, Help: "The check for wound, dealt or resisted."},
		blow(tagBlow, "It comes of an attack or a throw, and not of a power's own damage."),
		blow(tagMelee, "The blow is struck close up."),
		blow(tagRanged, "The blow is a missile or a thrown thing."),
		blow(string(unarmed), "The blow is struck with the specialization unarmed."),
		blow(tagTorn, "The weapon was torn from the terrain."),
		blow(tagCalled, "The blow is a called shot."),
		blow(tagRiposte, "The blow is a riposte."),
	}
	ratings := slices.DeleteFunc(d.ratingNames(), func(name string) bool { return Trait(name) == unarmed })
	traitTags := effects.Words(effects.Word{Group: groupTrait, Help: "The check is made with this."}, ratings...)
	for i := range traitTags {
		traitTags[i].Fights = slices.Contains([]Trait{str, pro, ath, parry, dodge, toughness}, Trait(ratings[i]))
	}
	weapon := effects.Word{Group: groupWeapon, Fights: true, Help: "The blow is struck with this weapon."}
	source := effects.Word{Group: groupSource, Help: "The damage is of this sort."}
	return slices.Concat(fixed, traitTags,
		effects.Words(weapon, datafile.Names(d.Weapons)...), effects.Words(source, datafile.Names(d.Circumstances)...))
}

// kindWords name the kinds, since celestial alone is the energy and human alone is a state.
var kindWords = []string{kindKaiju: "is-kaiju", kindHuman: "is-human", kindCelestial: "is-celestial"}

// facts leaves out the specializations, so that "if: unarmed" is about the blow and not about the sheet.
func (d *data) facts() []effects.Word {
	plain := effects.WordsOf(plainFacts)
	rating := effects.Word{Group: groupTrait, Number: true, Help: "Its rating in the present form."}
	way := effects.Word{Group: groupManifests, Help: "Is a Kaiju that comes in this way."}
	archetype := effects.Word{Group: groupArchetype, Help: "Is a Kaiju of this archetype."}
	return slices.Concat(plain,
		effects.Words(rating, slices.Concat(traitNames, datafile.Names(d.Skills))...),
		effects.Words(effects.Word{Group: groupKind, Help: "Is of this kind."}, kindWords...),
		effects.Words(effects.Word{Group: groupState, Help: "Is in this state."}, states.Names()...),
		effects.Words(way, manifests.Names()...),
		effects.Words(archetype, archetypes.Names()...),
	)
}
