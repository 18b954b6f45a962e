package w20

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
)

// This file has the words that a data file's powers and conditions can use. What they mean is in facts.go and deeds.go.

var registry effects.Registry

// The tags that are not the name of a use, a trait, a weapon or a row of data.
const (
	tagAll      = "all"
	tagSocial   = "social"
	tagExtended = "extended"
	tagResisted = "resisted"
	tagPower    = "power"
	tagRite     = "rite"
	tagByBody   = "by-body"
	tagBlow     = "blow"
	tagNatural  = "natural"
	tagMade     = "made"
	tagGun      = "gun"
	tagSilver   = "silver"

	tagRanged     = "ranged"
	tagCalledShot = "called-shot"
	tagEscaping   = "escaping"
)

// The groups of tags and facts.
const (
	groupRoll    = "kind-of-roll"
	groupManner  = "manner"
	groupTrait   = "trait"
	groupWeapon  = "weapon"
	groupArms    = "kind-of-weapon"
	groupType    = "type-of-damage"
	groupSource  = "circumstance"
	groupHealth  = "health"
	groupForm    = "form"
	groupKind    = "kind"
	groupBreed   = "breed"
	groupAuspice = "auspice"
)

var (
	ofBlows    = []string{groupWeapon, groupArms, groupType, groupSource}
	ofRolls    = append([]string{groupManner, groupTrait}, ofBlows...)
	ofAnything = append([]string{groupRoll}, ofRolls...)
)

func onUses(uses ...use) (tags []string) {
	for _, u := range uses {
		tags = append(tags, string(u))
	}
	return tags
}

var (
	few  = effects.Range{Low: -10, High: 10}
	many = effects.Range{Low: -20, High: 20}

	qDice = registry.Quantity(effects.Quantity{Name: "dice", Range: few, Usually: tagAll,
		Help: "The dice of a roll. On soak, they help only where the body can soak."})
	qShareDice = registry.Quantity(effects.Quantity{Name: "share-dice", Range: few, Usually: tagAll, IsFinePrint: true,
		Help: "The dice of a split share. They were settled when it was declared, so dice leaves them alone."})
	qDifficulty = registry.Quantity(effects.Quantity{Name: "difficulty", Usually: tagAll,
		Range: effects.Range{Low: -8, High: 8}, Help: "The difficulty of a roll."})
	qSuccesses = registry.Quantity(effects.Quantity{Name: "successes", Range: many, Usually: tagAll,
		Help: "The successes of a roll, once it is made. Any that are added save a botch."})
	qRating = registry.Quantity(effects.Quantity{Name: "rating", Range: few, OfSheet: true})
	qArmour = registry.Quantity(effects.Quantity{Name: "armour", Range: few, On: onUses(forSoak), Fights: true,
		Help: "Soak dice against anything but silver, on top of worn armour."})
	qSilverSoak = registry.Quantity(effects.Quantity{Name: "silver-soak", Range: few, On: onUses(forSoak),
		Fights: true, Help: "Soak dice against silver that burns."})
	qSoakable = registry.Quantity(effects.Quantity{Name: "soakable", Words: effects.YesOrNo, On: onUses(forSoak),
		Fights: true, Help: "Whether Stamina soaks this type of damage."})
	qBurns = registry.Quantity(effects.Quantity{Name: "silver-burns", Words: effects.YesOrNo, On: onUses(forWound),
		Help: "Whether silver is aggravated, and beyond soaking."})
	qType = registry.Quantity(effects.Quantity{Name: "type", Words: damage.Bashing.Choices(),
		On: onUses(forDamage, forWound), Usually: string(forDamage),
		Help: "The type of damage: on damage, what the bearer deals; on wound, what the bearer takes."})
	qSilver = registry.Quantity(effects.Quantity{Name: "silver", Words: effects.YesOrNo, On: onUses(forDamage),
		Fights: true, Help: "Whether the bearer's blow is silver."})
	qKills = registry.Quantity(effects.Quantity{Name: "kills", Words: effects.YesOrNo, On: onUses(forDamage),
		Help: "Whether the bearer's blow can go past Incapacitated."})
	qHarms = registry.Quantity(effects.Quantity{Name: "harms", Words: effects.YesOrNo, On: onUses(forDamage),
		Help: "Whether the bearer's blow rolls damage at all."})
	qSureHit = registry.Quantity(effects.Quantity{Name: "sure-hit", Words: effects.YesOrNo, On: onUses(forAttack),
		Fights: true, Help: "Whether an attack has at least one success, whatever is rolled."})
	qReaches = registry.Quantity(effects.Quantity{Name: "reaches", Words: effects.YesOrNo, On: onUses(forAttack),
		Fights: true, Help: "Whether an attack can reach its target. With no, it is refused."})
	qNeedsRoll = registry.Quantity(effects.Quantity{Name: "needs-roll", Words: effects.YesOrNo,
		On: onUses(forHealing, forShifting), Help: "With no, regeneration is sure, or a shift is instant and free."})
	qWoundPenalty = registry.Quantity(effects.Quantity{Name: "wound-penalty", Range: few, OfSheet: true,
		Fights: true, Help: "The dice lost to wounds."})
	qHealthLevels = registry.Quantity(effects.Quantity{Name: "health-levels", OfSheet: true, Fights: true,
		Range: effects.Range{High: 20}, Help: "More boxes at the top of the health track."})
	qActions = registry.Quantity(effects.Quantity{Name: "actions", OfSheet: true, Fights: true,
		Range: effects.Range{High: 10}, Help: "Free extra actions, counted as each turn of a fight starts."})
	qFreeRage = registry.Quantity(effects.Quantity{Name: "free-rage", OfSheet: true, Fights: true,
		Range: effects.Range{High: 10}, Help: "The Rage that is free in a turn, so long as no more is spent in it."})
)

var (
	onAttacking = registry.Moment(effects.Moment{Name: "attacking", Carries: ofBlows, HasOther: true,
		Help: "The bearer is about to roll an attack."})
	onHit = registry.Moment(effects.Moment{Name: "hit", Carries: ofBlows, HasOther: true, Adjustable: true,
		Help: "The bearer's attack has got past any defence. The amount is its successes."})
	onStruck = registry.Moment(effects.Moment{Name: "struck", Carries: ofBlows, HasOther: true, Adjustable: true,
		Help: "An attack has hit the bearer. The amount is its successes, and at 0 it does nothing."})
	onEvaded = registry.Moment(effects.Moment{Name: "evaded", Carries: ofAnything, HasOther: true,
		Help: "The bearer's defence has turned an attack aside. The amount is the successes to spare."})
	onDeadlocked = registry.Moment(effects.Moment{Name: "deadlocked", HasOther: true,
		Help: "The bearer's try to escape a hold has tied. The amount is the holder's successes."})
	onRising = registry.Moment(effects.Moment{Name: "rising", Adjustable: true, TellsOutcome: true,
		Help: "The bearer has spent an action to stand up. The amount is 1, and at 0 they stay down."})
	onDealing = registry.Moment(effects.Moment{Name: "dealing", Carries: ofBlows, HasOther: true, Adjustable: true,
		Help: "The bearer has rolled an attack's damage. The amount is its levels."})
	onSoaking = registry.Moment(effects.Moment{Name: "before-soak", Carries: ofBlows, HasOther: true, Adjustable: true,
		Help: "Damage is coming to the bearer. The amount is its levels."})
	onWounding = registry.Moment(effects.Moment{Name: "after-soak", Carries: ofBlows, HasOther: true, Adjustable: true,
		Help: "Damage has got past any soak, and is about to be marked on the bearer. The amount is its levels."})
	onDamaged = registry.Moment(effects.Moment{Name: "damaged", Carries: ofBlows, HasOther: true,
		Help: "The bearer has lost health levels, as many as the amount. A cost does not count."})
	onDamages = registry.Moment(effects.Moment{Name: "damages", Carries: ofBlows, HasOther: true,
		Help: "The bearer has cost another health levels, as many as the amount."})
	onFailed = registry.Moment(effects.Moment{Name: "failed", Carries: ofAnything, HasOther: true, Rerollable: true,
		Help: "A roll of the bearer's has no successes. The amount is 1 for a botch."})
	onRolled = registry.Moment(effects.Moment{Name: "rolled", Carries: ofAnything, HasOther: true,
		Help: "The bearer has made a roll. The amount is its successes."})
	onSpent = registry.Moment(effects.Moment{Name: "spent", Carries: []string{groupTrait},
		Help: "The bearer has spent points, as many as the amount. Test which with uses.rage or the like."})
	onShifted = registry.Moment(effects.Moment{Name: "shifted", Help: "The bearer has changed form."})
	onFalls   = registry.Moment(effects.Moment{Name: "falls", AsksTheFallen: true,
		Help: "The bearer has gone down, and is not dead."})
	onTurnEnd = registry.Moment(effects.Moment{Name: "turn-end", Help: "A turn ends, in a fight or during a wait."})
	onGained  = registry.Moment(effects.Moment{Name: "gained", Help: "The powers on the bearer's sheet have been set."})
)

// The actions that a modifier can forbid, besides each defence by its name.
const (
	toAct        = "act"
	toAttack     = "attack"
	toDefend     = "defend"
	toMove       = "move"
	toShift      = "shift"
	toUsePowers  = "powers"
	toGainRage   = "gain-rage"
	toBuySuccess = "buy-success"
	toFrenzy     = "frenzy"
	toWield      = "wield"
	toRise       = "rise"
	toDelirium   = "delirium"
	toStay       = "stay"
)

const essencePool = "essence"

// pools are what a cost can be in. Levels of health follow the points, in the order of their types.
var (
	pointPools   = []string{string(rage), string(gnosis), string(willpower)}
	pools        = slices.Concat(pointPools, damage.Bashing.Choices(), []string{essencePool})
	essencePlace = slices.Index(pools, essencePool)
)

// dictionary gathers the fixed words with those that the data gives.
func (d *data) dictionary() *effects.Dictionary {
	actions := []string{
		toAct, toAttack, toDefend, toMove, toShift, toUsePowers, toGainRage, toBuySuccess, toFrenzy,
		toWield, toRise, toDelirium, toStay,
	}
	return &effects.Dictionary{
		Rule: rulePower, Unit: effects.Turns, Units: []effects.Unit{effects.Turns},
		Traits: d.traitNames(), Rating: qRating, MostTraits: len(Pool{}),
		Pools: pools, MostCost: maxRating, Difficulties: effects.Range{Low: 2, High: 10}, HasContests: true,
		Facts: d.facts(), Tags: d.tags(),
		Exclusive:  []string{groupRoll, groupWeapon, groupType, groupForm, groupKind, groupBreed, groupAuspice},
		Quantities: registry.Quantities, Settling: qHealthLevels.Mask, Moments: registry.Moments, Deeds: d.deeds(),
		Actions: append(actions, datafile.Names(d.Defences)...), Grants: datafile.Names(d.Weapons),
	}
}

func (d *data) tags() []effects.Word {
	roll := func(u use, fights bool, help string) effects.Word {
		return effects.Word{Name: string(u), Help: help, Group: groupRoll, Carries: ofRolls, Fights: fights}
	}
	fixed := []effects.Word{
		roll(forAttack, true, "A roll to attack."),
		roll(forDefence, true, "A roll to dodge, block or parry."),
		roll(forDamage, true, "An attack's damage."),
		roll(forSoak, true, "A roll to soak."),
		roll(forWound, true, "Damage that is coming to the bearer."),
		roll(forHealing, true, "A roll to regenerate."),
		roll(forShifting, false, "A roll to shift."),
		roll(forInitiative, true, "Initiative. Its dice add to the total."),
		roll(forRage, false, "A Rage roll against frenzy."),
		roll(forStepping, false, "A roll to step sideways."),
		{Name: tagAll, Group: groupManner, Fights: true, Help: "Any roll but damage, soak, healing and initiative."},
		{Name: tagSocial, Group: groupManner, Help: "A roll of a Social attribute, or with the flag social."},
		{Name: tagExtended, Group: groupManner, Help: "An extended roll."},
		{Name: tagResisted, Group: groupManner, Help: "Either side of a resisted roll."},
		{Name: tagPower, Group: groupManner, Help: "The roll of a power."},
		{Name: tagRite, Group: groupManner, Help: "The roll of a rite."},
		{Name: tagByBody, Group: groupManner, Help: "A soak that has Stamina in it."},
		{Name: tagBlow, Group: groupArms, Help: "It comes of an attack, and not of a power or of hurt."},
		{Name: tagNatural, Group: groupArms, Help: "The weapon is part of the body."},
		{Name: tagMade, Group: groupArms, Help: "The weapon is not part of the body."},
		{Name: tagGun, Group: groupArms, Help: "The weapon is a gun."},
		{Name: tagRanged, Group: groupArms, Help: "The weapon is for shooting."},
		{Name: tagCalledShot, Group: groupArms, Help: "The attack is on a chosen spot."},
		{Name: tagEscaping, Group: groupManner, Help: "Either side of a try to escape a hold."},
		{Name: tagSilver, Group: groupSource, Help: "The damage is from silver."},
	}
	traits := effects.Words(effects.Word{Group: groupTrait, Help: "The roll has this trait."}, d.traitNames()...)
	for i := range traits {
		traits[i].Fights = slices.Contains([]Trait{strength, dexterity, stamina, brawl}, Trait(traits[i].Name))
	}
	defences, weapons := datafile.Names(d.Defences), datafile.Names(d.Weapons)
	return slices.Concat(fixed, traits,
		effects.Words(effects.Word{Group: groupManner, Fights: true, Help: "This defence."}, defences...),
		effects.Words(effects.Word{Group: groupType, Fights: true, Help: "This type."}, damage.Bashing.Choices()...),
		effects.Words(effects.Word{Group: groupWeapon, Fights: true, Help: "This weapon."}, weapons...),
		effects.Words(effects.Word{Group: groupSource, Help: "This circumstance."}, datafile.Names(d.Circumstances)...),
	)
}

func (d *data) facts() []effects.Word {
	plain := effects.WordsOf(plainFacts)
	const rating = "Its rating in the present form. For Rage, Gnosis and Willpower, the permanent one."
	return slices.Concat(plain, []effects.Word{
		{Name: factHealthLeft, Group: groupHealth, Number: true, Help: "The health levels left, with Incapacitated."},
		{Name: factDown, Group: groupHealth, Help: "Is Incapacitated or dead."},
		{Name: factArmed, Help: "Has a weapon in hand for close attacks."},
	},
		effects.Words(effects.Word{Group: groupTrait, Number: true, Help: rating}, d.traitNames()...),
		effects.Words(effects.Word{Group: groupForm, Help: "Is in this form, or a Fera's that is like it."},
			garou.Homid.Choices()...),
		effects.Words(effects.Word{Group: groupKind, Help: "Is of this kind."}, kinds.Names()[:kindOther]...),
		effects.Words(effects.Word{Group: groupBreed, Help: "Is a shifter of this breed."}, garou.BreedFacts...),
		effects.Words(effects.Word{Group: groupAuspice, Help: "Has this auspice."}, garou.NoAuspice.Choices()[1:]...),
	)
}
