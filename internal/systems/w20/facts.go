package w20

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// A plainFact is a word that a formula can read, with how to read it. The other party may be nil.
type plainFact struct {
	effects.Word
	read func(g *Game, c, other *Character) int
}

func numberFact(name, help string, read func(g *Game, c *Character) int) plainFact {
	word := effects.Word{Name: name, Help: help, Number: true}
	return plainFact{word, func(g *Game, c, _ *Character) int { return read(g, c) }}
}

func switchFact(name, help string, holds func(g *Game, c *Character) bool) plainFact {
	word := effects.Word{Name: name, Help: help}
	return plainFact{word, func(g *Game, c, _ *Character) int { return oneIf(holds(g, c)) }}
}

func tieFact(name, help string, holds func(c, other *Character) bool) plainFact {
	word := effects.Word{Name: name, Help: help, OfTwo: true}
	return plainFact{word, func(_ *Game, c, other *Character) int { return oneIf(other != nil && holds(c, other)) }}
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

const (
	factGauntlet   = "gauntlet"
	factHealthLeft = "health-left"
	factDown       = "down"
)

// None of these asks the referee anything, so a modifier of the sheet can read them.
var plainFacts = []plainFact{
	numberFact("current-rage", "The Rage in hand.", func(_ *Game, c *Character) int { return c.Rage.Current }),
	numberFact("current-gnosis", "The Gnosis in hand.", func(_ *Game, c *Character) int { return c.Gnosis.Current }),
	numberFact("current-willpower", "The Willpower in hand.",
		func(_ *Game, c *Character) int { return c.Willpower.Current }),
	numberFact("rage-spent", "The Rage spent in this turn of a fight.",
		func(_ *Game, c *Character) int { return c.Turn.RageSpent }),
	numberFact("rank", "Rank, from 0.", func(_ *Game, c *Character) int { return c.Rank }),
	numberFact("wounds", "The health levels lost.", func(_ *Game, c *Character) int { return c.Damage.Total() }),
	numberFact("aggravated-wounds", "Those of them that are aggravated.",
		func(_ *Game, c *Character) int { return c.Damage.Aggravated }),
	numberFact(factGauntlet, "The Gauntlet of this place.", func(g *Game, _ *Character) int { return g.Place }),

	switchFact("shifter", "Is Garou or Fera.", func(_ *Game, c *Character) bool { return c.Shifter() }),
	switchFact("breed-form", "Is in breed form.", func(_ *Game, c *Character) bool { return c.Form == c.Breed.Form() }),
	switchFact("in-frenzy", "Is in any frenzy.", func(_ *Game, c *Character) bool { return c.Frenzy != calm }),
	switchFact("held", "Is held.", func(_ *Game, c *Character) bool { return c.HeldBy != 0 }),
	switchFact("in-umbra", "Is in the Umbra.", func(_ *Game, c *Character) bool { return c.Realm == umbra }),
	switchFact("fighting", "Is in a fight.", func(g *Game, c *Character) bool { return g.fightOf(c) != nil }),
	switchFact("declaring", "Is in a fight whose turn's actions have not begun.", (*Game).isDeclaring),
	switchFact("used-rage", "Has used Rage in this turn.", func(_ *Game, c *Character) bool { return c.Turn.UsedRage }),
	switchFact("fresh-scar", "Got a battle scar in this scene.", (*Game).hasFreshScar),
	switchFact("night", "It is night.", func(g *Game, _ *Character) bool { return g.dark() }),
	switchFact("dawn", "It is the first hour of daylight.", func(g *Game, _ *Character) bool { return g.isDawn() }),

	tieFact("ally", "The two are on one side, or of one pack.", (*Character).isAllyOf),
	tieFact("packmate", "The two are of one pack.", (*Character).isPackmateOf),
	tieFact("same-tribe", "The two are of one tribe.",
		func(c, other *Character) bool { return c.Tribe != "" && SameName(c.Tribe, other.Tribe) }),
}

func (c *Character) isPackmateOf(other *Character) bool {
	return c.Pack != "" && (c.Pack == other.Pack || other.Pack != "" && SameName(c.Pack, other.Pack))
}

func (c *Character) isAllyOf(other *Character) bool {
	return turnorder.Allies(c, other) || c.isPackmateOf(other)
}

func (g *Game) hasFreshScar(c *Character) bool { return c.ScarredIn == g.Scene && len(c.Scars) > 0 }

func (g *Game) isDeclaring(c *Character) bool {
	f := g.fightOf(c)
	return f != nil && f.declaring()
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
			return oneIf(left == 0)
		}
		return left
	case groupForm:
		return oneIf(c.Form.String() == fact.Name)
	case groupKind:
		return oneIf(c.Kind.String() == fact.Name)
	case groupBreed:
		return oneIf(c.Shifter() && bornWords[c.Breed] == fact.Name)
	case groupAuspice:
		return oneIf(c.Auspice.String() == fact.Name)
	}
	other, _ := otherParty.(*Character)
	for i := range plainFacts {
		if f := &plainFacts[i]; f.Name == fact.Name {
			return f.read(g, c, other)
		}
	}
	return 0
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
	return max(0, boxes-c.Damage.Total()) * oneIf(!c.Dead)
}
