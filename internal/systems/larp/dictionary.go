package larp

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
)

// This file has the words that a data file's powers and conditions can use. What they mean is in facts.go and deeds.go.

var registry effects.Registry

// The tags that are not the name of a category or of a row of data.
const (
	tagChallenger = "challenger"
	tagDefender   = "defender"
	tagAttack     = "attack"
	tagDefence    = "defence"
	tagStatic     = "static"
	tagPower      = "power"
	tagFrenzyTest = "frenzy-test"
	tagStepping   = "stepping"
	tagStruggle   = "struggle"
	tagDodging    = "dodging"
	tagSoaking    = "soaking"
	tagCountering = "countering"
	tagTumbling   = "tumbling"
	tagBlow       = "blow"
	tagGun        = "gun"
	tagFar        = "far"
	tagCalled     = "called"
	tagSilver     = "silver"
	tagRage       = "rage"
)

// The groups of tags and facts.
const (
	groupCategory   = "category"
	groupSide       = "side"
	groupManner     = "manner"
	groupResistance = "resistance"
	groupAbility    = "ability"
	groupWeapon     = "weapon"
	groupArms       = "kind-of-blow"
	groupType       = "type-of-damage"
	groupSource     = "circumstance"
	groupPoints     = "points"
	groupForm       = "form"
	groupKind       = "kind"
	groupBreed      = "breed"
)

var (
	ofBlows      = []string{groupWeapon, groupArms, groupAbility, groupType, groupSource}
	ofContests   = []string{groupCategory, groupSide, groupManner, groupResistance, groupAbility, groupSource}
	ofChallenges = slices.Concat(ofContests, ofBlows)
	// categoryWords spell the categories as a data file does.
	categoryWords = strings.Fields(strings.ToLower(strings.Join(categories.Names(), " ")))
)

func (c category) word() string {
	if c == rage {
		return tagRage
	}
	return categoryWords[c]
}

var (
	few  = effects.Range{Low: -10, High: 10}
	many = effects.Range{Low: -20, High: 20}
	// onBlows are the occasions of a quantity that the game asks for only about damage.
	onBlows = []string{tagBlow}

	qTraits = registry.Quantity(effects.Quantity{Name: "traits", Range: many,
		Help: "The total of traits that breaks a tie and allows an overbid."})
	qDifficulty = registry.Quantity(effects.Quantity{Name: "difficulty", Range: many,
		Help: "The traits that the bearer's static challenge is against."})
	qRetests = registry.Quantity(effects.Quantity{Name: "retests", Range: effects.Range{High: 5},
		Help: "Retests in each challenge, which cost nothing and cannot be cancelled."})
	qWins = registry.Quantity(effects.Quantity{Name: "wins", Words: effects.YesOrNo,
		Help: "Whether the bearer wins a challenge with no throw, unless the other side does too."})
	qWinsTies = registry.Quantity(effects.Quantity{Name: "wins-ties", Words: effects.YesOrNo,
		Help: "Whether the bearer wins a tie whatever the totals and wounds, unless the other side does too."})
	qWoundPenalty = registry.Quantity(effects.Quantity{Name: "wound-penalty", Range: few, Fights: true,
		Help: "The traits that wounds take from the bearer's total."})
	qLosesTies = registry.Quantity(effects.Quantity{Name: "loses-ties", Words: effects.YesOrNo, Fights: true,
		Help: "Whether the bearer loses ties, as the Wounded do."})
	qUnseen = registry.Quantity(effects.Quantity{Name: "unseen", Words: effects.YesOrNo,
		Help: "Whether the bearer's challenge comes from hiding, and so has the surprise retest."})

	qDamage = registry.Quantity(effects.Quantity{Name: "damage", Range: many, On: onBlows, Fights: true,
		Help: "The levels of the bearer's blow, which gains them in its worst type."})
	qType = registry.Quantity(effects.Quantity{Name: "type", Words: damage.Bashing.Choices(), On: onBlows,
		Fights: true, Help: "The type of all the damage of the bearer's blow."})
	qSilver = registry.Quantity(effects.Quantity{Name: "silver", Words: effects.YesOrNo, On: onBlows, Fights: true,
		Help: "Whether the bearer's blow is silver."})
	qSoaksSilver = registry.Quantity(effects.Quantity{Name: "soaks-silver", Words: effects.YesOrNo, On: onBlows,
		Fights: true, Help: "Whether the bearer can soak damage from silver."})
	qDamageTaken = registry.Quantity(effects.Quantity{Name: "damage-taken", Range: many, On: onBlows, Fights: true,
		Help: "The levels of any damage that comes to the bearer, after any soak."})
	qSpareLevels = registry.Quantity(effects.Quantity{Name: "spare-levels", Range: effects.Range{High: 20},
		On: onBlows, Fights: true,
		Help: "Levels of health that are lost first and never heal, and whose damage goes when the effect does."})
	qHealthLevels = registry.Quantity(effects.Quantity{Name: "health-levels", Range: effects.Range{High: 20},
		OfSheet: true, Fights: true, Help: "More boxes at the top of the health track."})
	qRegeneration = registry.Quantity(effects.Quantity{Name: "regeneration", Range: few, OfSheet: true, Fights: true,
		Help: "The levels of bashing or lethal that heal as each round ends."})

	qExtraActions = registry.Quantity(effects.Quantity{Name: "extra-actions", OfSheet: true, Fights: true,
		Range: effects.Range{Low: -rageRounds, High: rageRounds},
		Help:  "Actions in the Rage rounds that cost no Rage."})
	qInitiative = registry.Quantity(effects.Quantity{Name: "initiative", Range: many, OfSheet: true,
		Help: "The initiative that is fixed at the top of each round."})
	qSteps = registry.Quantity(effects.Quantity{Name: "steps", Range: many, OfSheet: true,
		Help: "The base number of steps, which each doubling adds once more."})
	qDoublings = registry.Quantity(effects.Quantity{Name: "doublings", Range: few, OfSheet: true,
		Help: "Doublings of movement."})
	qStepsBeside = registry.Quantity(effects.Quantity{Name: "steps-with-action", Range: many, OfSheet: true,
		Help: "The steps that go with a turn's action, once all doublings are counted."})
	qStepsInstead = registry.Quantity(effects.Quantity{Name: "steps-only-moving", Range: many, OfSheet: true,
		Help: "The steps of a turn whose action is only to move, once all doublings are counted."})
)

var (
	onChallenge = registry.Moment(effects.Moment{Name: "before-challenge", Carries: ofChallenges, HasOther: true,
		Help: "The bearer is on either side of a challenge, and no throw has been made."})
	onLosing = registry.Moment(effects.Moment{Name: "losing", Carries: ofChallenges, HasOther: true, Rerollable: true,
		Help: "The bearer has lost a throw, and each trigger that rerolls is one retest in that challenge."})
	onWon = registry.Moment(effects.Moment{Name: "won", Carries: ofChallenges, HasOther: true,
		Help: "The bearer has won a challenge, and its effect is still to come."})
	onLost = registry.Moment(effects.Moment{Name: "lost", Carries: ofChallenges, HasOther: true,
		Help: "The bearer has lost a challenge or relented, and its effect is still to come."})
	onHit = registry.Moment(effects.Moment{Name: "hit", Carries: ofBlows, HasOther: true, Adjustable: true,
		Help: "The bearer's blow has landed unsoaked, with as many levels as the amount."})
	onStruck = registry.Moment(effects.Moment{Name: "struck", Carries: ofBlows, HasOther: true, Adjustable: true,
		Help: "A blow has landed on the bearer unsoaked, with as many levels as the amount."})
	onBeforeDamage = registry.Moment(effects.Moment{Name: "before-damage", Carries: ofBlows, HasOther: true,
		Adjustable: true, Help: "Any damage is about to be marked on the bearer, as many levels as the amount."})
	onDamaged = registry.Moment(effects.Moment{Name: "damaged", Carries: ofBlows, HasOther: true,
		Help: "The bearer has lost as many health levels as the amount, other than as a cost."})
	onDamages = registry.Moment(effects.Moment{Name: "damages", Carries: ofBlows, HasOther: true,
		Help: "The bearer has cost another as many health levels as the amount."})
	onFalls = registry.Moment(effects.Moment{Name: "falls", AsksTheFallen: true,
		Help: "Damage has put the bearer down, but not killed."})
	onSpent = registry.Moment(effects.Moment{Name: "spent",
		Carries: []string{groupCategory, groupPoints, groupAbility},
		Help:    "The bearer has paid the amount as a price, in what uses.rage or the like tests."})
	onMoved    = registry.Moment(effects.Moment{Name: "moved", Help: "The bearer has moved the amount in steps."})
	onShifted  = registry.Moment(effects.Moment{Name: "shifted", Help: "The bearer has changed form."})
	onFrenzies = registry.Moment(effects.Moment{Name: "frenzies", Help: "The bearer has gone into frenzy."})
	onTurnEnd  = registry.Moment(effects.Moment{Name: "turn-end", Help: "A turn ends, in a fight or during a wait."})
	onRoundEnd = registry.Moment(effects.Moment{Name: "round-end", Help: "A round ends, in a fight or during a wait."})
)

// The actions that a modifier can forbid.
const (
	toAct          = "act"
	toAttack       = "attack"
	toMove         = "move"
	toShift        = "shift"
	toStepSideways = "step-sideways"
	toUsePowers    = "powers"
	toSpendRage    = "spend-rage"
	toFrenzy       = "frenzy"
	toDodge        = "dodge"
	toSoak         = "soak"
	toCounter      = "counter"
	toTumble       = "tumble"
	toRetest       = "retest"
)

// toChallenge has, for each category, the action of calling a challenge in it against someone.
var toChallenge = [...]string{
	"physical-challenges", "social-challenges", "mental-challenges", "gnosis-challenges", "willpower-challenges",
}

// dictionary gathers the fixed words with those that the data gives.
func (d *data) dictionary() *effects.Dictionary {
	actions := []string{
		toAct, toAttack, toMove, toShift, toStepSideways, toUsePowers, toSpendRage, toFrenzy,
		toDodge, toSoak, toCounter, toTumble, toRetest,
	}
	return &effects.Dictionary{
		Rule: rulePower, Unit: effects.Rounds, Units: []effects.Unit{effects.Turns, effects.Rounds, effects.Actions},
		Traits: d.traitNames(), MostTraits: 2, HasNoDice: true,
		Pools: pools, MostCost: maxRating, Difficulties: effects.Range{Low: 1, High: 100},
		Facts: d.facts(), Tags: d.tags(),
		Exclusive: []string{
			groupCategory, groupSide, groupResistance, groupWeapon, groupType, groupForm, groupKind, groupBreed,
		},
		Quantities: registry.Quantities, Settling: qHealthLevels.Mask, Moments: registry.Moments, Deeds: d.deeds(),
		Actions: append(actions, toChallenge[:]...), Grants: datafile.Names(d.Weapons),
	}
}

// traitNames lists what a power's challenge can name.
func (d *data) traitNames() []string {
	return slices.Concat(categoryWords, datafile.Names(d.Abilities))
}

var fixedTags = []effects.Word{
	{Name: tagChallenger, Group: groupSide, Help: "The bearer has called the challenge."},
	{Name: tagDefender, Group: groupSide, Help: "The bearer resists the challenge."},
	{Name: tagAttack, Group: groupManner, Fights: true, Help: "The challenge is the bearer's attack."},
	{Name: tagDefence, Group: groupManner, Fights: true, Help: "The bearer resists an attack."},
	{Name: tagStatic, Group: groupManner, Help: "The challenge is against a fixed number of traits."},
	{Name: tagPower, Group: groupManner, Help: "The challenge is a power's, or wakes a fetish or talen."},
	{Name: tagFrenzyTest, Group: groupManner, Help: "The challenge is a frenzy test."},
	{Name: tagStepping, Group: groupManner, Help: "The challenge is to step sideways."},
	{Name: tagStruggle, Group: groupManner, Fights: true, Help: "The challenge is an escape or a drag."},
	{Name: tagDodging, Group: groupResistance, Fights: true, Help: "The defender dodges."},
	{Name: tagSoaking, Group: groupResistance, Fights: true, Help: "The defender soaks."},
	{Name: tagCountering, Group: groupResistance, Fights: true, Help: "The defender resists actively."},
	{Name: tagTumbling, Group: groupResistance, Fights: true, Help: "The defender evades by athletics."},
	{Name: tagBlow, Group: groupArms, Fights: true, Help: "It comes of a weapon, and not of a power or of hurt."},
	{Name: tagGun, Group: groupArms, Fights: true, Help: "The weapon is any gun."},
	{Name: tagFar, Group: groupArms, Help: "The attack is from beyond arm's reach."},
	{Name: tagCalled, Group: groupArms, Help: "The attack is a called shot."},
	{Name: tagSilver, Group: groupSource, Help: "The damage is from silver."},
	{Name: tagRage, Group: groupPoints, Help: "The points are Rage."},
}

// tags leaves out a row of the data whose name is a tag already.
func (d *data) tags() []effects.Word {
	inCategory := effects.Word{Group: groupCategory, Carries: ofContests, Help: "The bearer bids in this category."}
	tags := effects.Words(inCategory, categoryWords...)
	tags[physical].Carries = ofChallenges
	tags[physical].Fights = true
	tags = append(tags, fixedTags...)
	taken := map[string]bool{}
	add := func(pattern effects.Word, names []string) {
		names = slices.DeleteFunc(slices.Clone(names), func(name string) bool { return taken[name] })
		tags = append(tags, effects.Words(pattern, names...)...)
		for _, name := range names {
			taken[name] = true
		}
	}
	for _, tag := range tags {
		taken[tag.Name] = true
	}
	add(effects.Word{Group: groupType, Fights: true, Help: "The damage is of this type at worst."},
		damage.Bashing.Choices())
	add(effects.Word{Group: groupAbility, Help: "This ability retests the bearer's side, or the blow."},
		datafile.Names(d.Abilities))
	add(effects.Word{Group: groupWeapon, Fights: true, Help: "The blow is with this weapon."},
		datafile.Names(d.Weapons))
	add(effects.Word{Group: groupSource, Help: "The challenge is about this, or the damage is from it."},
		datafile.Names(d.Circumstances))
	return tags
}

func (d *data) facts() []effects.Word {
	plain := effects.WordsOf(plainFacts)
	levels := effects.Word{Group: groupAbility, Number: true, Help: "The permanent levels of this ability."}
	return slices.Concat(plain,
		effects.Words(effects.Word{Group: groupForm, Help: "Is in this form."}, garou.Homid.Choices()...),
		effects.Words(effects.Word{Group: groupKind, Help: "Is of this kind."}, kinds.Names()[:kindOther]...),
		effects.Words(effects.Word{Group: groupBreed, Help: "Is Garou of this breed."}, garou.BreedFacts...),
		effects.Words(levels, datafile.Names(d.Abilities)...),
	)
}
