package w20

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

type plainFact = effects.Fact[Game, Character]

const (
	factGauntlet   = "gauntlet"
	factHealthLeft = "health-left"
	factDown       = "down"
	factArmed      = "armed"
	factPackBoon   = "pack-boon"
)

// None of these asks the referee anything, so a modifier of the sheet can read them.
var plainFacts = []plainFact{
	effects.NumberFact("current-rage", "The Rage in hand.", func(_ *Game, c *Character) int { return c.Rage.Current }),
	effects.NumberFact("current-gnosis", "The Gnosis in hand.",
		func(_ *Game, c *Character) int { return c.Gnosis.Current }),
	effects.NumberFact("current-willpower", "The Willpower in hand.",
		func(_ *Game, c *Character) int { return c.Willpower.Current }),
	effects.NumberFact("rage-spent", "The Rage spent in this turn of a fight.",
		func(_ *Game, c *Character) int { return c.Turn.RageSpent }),
	effects.NumberFact("rank", "Rank, from 0.", func(_ *Game, c *Character) int { return c.Rank }),
	effects.NumberFact("wounds", "The health levels lost.",
		func(_ *Game, c *Character) int { return c.Damage.Total() }),
	effects.NumberFact("aggravated-wounds", "Those of them that are aggravated.",
		func(_ *Game, c *Character) int { return c.Damage.Aggravated }),
	effects.NumberFact(factGauntlet, "The Gauntlet of this place.", func(g *Game, _ *Character) int { return g.Place }),
	effects.NumberFact("current-essence", "The Essence in hand.",
		func(_ *Game, c *Character) int { return c.essence().Current }),
	effects.NumberFact("worn-armour", "The soak dice of the armour on the sheet.", (*Game).armourDice),
	effects.NumberFact("packmates", "How many packmates are there, and able to fight.", (*Game).packmatesAtHand),

	// A table can also mark anyone as a spirit, with a condition of that name.
	effects.SwitchFact("spirit", "Is a spirit.",
		func(_ *Game, c *Character) bool { return c.isSpirit() || c.Has("spirit") }),
	effects.SwitchFact("shifter", "Is Garou or Fera.", func(_ *Game, c *Character) bool { return c.Shifter() }),
	effects.SwitchFact("breed-form", "Is in breed form.",
		func(_ *Game, c *Character) bool { return c.Form == c.Breed.Form() }),
	effects.SwitchFact("in-frenzy", "Is in any frenzy.", func(_ *Game, c *Character) bool { return c.Frenzy != calm }),
	effects.SwitchFact("held", "Is held.", func(_ *Game, c *Character) bool { return c.HeldBy != 0 }),
	effects.SwitchFact("in-umbra", "Is in the Umbra.", func(_ *Game, c *Character) bool { return c.Realm == umbra }),
	effects.SwitchFact("fighting", "Is in a fight.", func(g *Game, c *Character) bool { return g.fightOf(c) != nil }),
	effects.SwitchFact("declaring", "Is in a fight whose turn's actions have not begun.", (*Game).isDeclaring),
	effects.SwitchFact("used-rage", "Has used Rage in this turn.",
		func(_ *Game, c *Character) bool { return c.Turn.UsedRage }),
	effects.SwitchFact("fresh-scar", "Got a battle scar in this scene.", (*Game).hasFreshScar),
	effects.SwitchFact(factPackBoon, "Is the one whom the totem's pack boon now serves.", (*Game).holdsBoon),
	effects.SwitchFact("night", "It is night.", func(g *Game, _ *Character) bool { return g.isDark() }),
	effects.SwitchFact("dawn", "It is the first hour of daylight.",
		func(g *Game, _ *Character) bool { return g.isDawn() }),

	effects.TieFact[Game]("ally", "The two are on one side, or of one pack.", (*Character).isAllyOf),
	effects.TieFact[Game]("packmate", "The two are of one pack.", (*Character).isPackmateOf),
	effects.TieFact[Game]("acts-first", "Has a higher initiative than the other.",
		func(c, other *Character) bool { return c.Turn.Initiative > other.Turn.Initiative }),
	effects.TieFact[Game]("same-tribe", "The two are of one tribe.",
		func(c, other *Character) bool { return c.Tribe != "" && words.SameName(c.Tribe, other.Tribe) }),
}

func (c *Character) isPackmateOf(other *Character) bool {
	return c.Pack != "" && (c.Pack == other.Pack || other.Pack != "" && words.SameName(c.Pack, other.Pack))
}

func (c *Character) isAllyOf(other *Character) bool {
	return turnorder.Allies(c, other) || c.isPackmateOf(other)
}

func (g *Game) hasFreshScar(c *Character) bool { return c.ScarredIn == g.Scene && len(c.Scars) > 0 }

func (g *Game) isDeclaring(c *Character) bool {
	f := g.fightOf(c)
	return f != nil && f.isDeclaring()
}

func (g *Game) isDawn() bool { return rules.Span(g.Clock)%rules.Day/rules.Hour == daybreak/rules.Hour }

// Read gives a fact about a character.
func (h *host) Read(who, otherParty effects.Character, fact *effects.Word, plain bool) int {
	g, c := (*Game)(h), who.(*Character)
	switch fact.Group {
	case groupTrait:
		return g.permanentRating(c, Trait(fact.Name), plain)
	case groupHealth:
		left := g.healthLeft(c, plain)
		if fact.Name == factDown {
			return effects.OneIf(left == 0)
		}
		return left
	case groupForm:
		return effects.OneIf(c.Form.String() == fact.Name)
	case groupKind:
		return effects.OneIf(c.Kind.String() == fact.Name || c.isHuman() && fact.Name == kindHuman.String())
	case groupBreed:
		return effects.OneIf(c.Shifter() && garou.BreedFacts[c.Breed] == fact.Name)
	case groupAuspice:
		return effects.OneIf(c.Auspice.String() == fact.Name)
	}
	if fact.Name == factArmed {
		return effects.OneIf(g.isArmed(c, plain))
	}
	other, _ := otherParty.(*Character)
	return effects.ReadFact(plainFacts, fact, g, c, other)
}

// permanentRating is [Game.Rating], but for Rage, whose points may pass its rating. With plain, no power changes it.
func (g *Game) permanentRating(c *Character, trait Trait, plain bool) int {
	rating := g.ratingIn(c, c.Form, trait)
	if trait == rage {
		rating = c.Rage.Permanent
	}
	if plain {
		return rating
	}
	return g.changedRating(c, trait, rating)
}

// healthLeft counts c's empty boxes. With plain, no power adds any.
func (g *Game) healthLeft(c *Character, plain bool) int {
	boxes := c.ExtraHealth + len(g.data.track)
	if !plain {
		boxes = g.boxes(c)
	}
	return max(0, boxes-c.Damage.Total()) * effects.OneIf(!c.Dead)
}

// isArmed reports whether c has a close weapon. With plain, no power grants one or takes one away.
func (g *Game) isArmed(c *Character, plain bool) bool {
	if !plain {
		return g.closeWeapon(c) != nil
	}
	return slices.ContainsFunc(c.Weapons, func(name string) bool {
		w := g.weapon(c, name)
		return w.isMade() && !w.isRanged()
	})
}
