package larp

import (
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

func traitsFact(in category, help string) plainFact {
	return numberFact(in.word()+"-traits", help, func(g *Game, c *Character) int { return g.biddable(c, in) })
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// None of these asks the referee anything, so a modifier of the sheet can read them.
var plainFacts = []plainFact{
	traitsFact(physical, "The Physical traits that are left, with the form's."),
	traitsFact(social, "The Social traits that are left."),
	traitsFact(mental, "The Mental traits that are left."),
	numberFact("rage", "Permanent Rage.", func(_ *Game, c *Character) int { return c.Rage.Permanent }),
	numberFact("gnosis", "Permanent Gnosis.", func(_ *Game, c *Character) int { return c.Gnosis.Permanent }),
	numberFact("willpower", "Permanent Willpower.", func(_ *Game, c *Character) int { return c.Willpower.Permanent }),
	numberFact("current-rage", "The Rage in hand.", func(_ *Game, c *Character) int { return c.Rage.Current }),
	numberFact("current-gnosis", "The Gnosis in hand.", func(_ *Game, c *Character) int { return c.Gnosis.Current }),
	numberFact("current-willpower", "The Willpower in hand.",
		func(_ *Game, c *Character) int { return c.Willpower.Current }),
	numberFact("rage-spent", "The Rage spent in this round of a fight.",
		func(_ *Game, c *Character) int { return c.Round.RageSpent }),
	numberFact("rank", "Rank, from 0.", func(_ *Game, c *Character) int { return c.Rank }),
	numberFact("wounds", "The health levels lost.", func(_ *Game, c *Character) int { return c.Damage.Total() }),
	numberFact("aggravated-wounds", "The health levels lost to aggravated damage.",
		func(_ *Game, c *Character) int { return c.Damage.Aggravated }),
	numberFact("steps", "The base number of steps, as it is without powers.", (*Game).plainSteps),

	switchFact("breed-form", "Is in breed form.", func(_ *Game, c *Character) bool { return c.Form == c.Breed.Form() }),
	switchFact("in-frenzy", "Is in frenzy.", func(_ *Game, c *Character) bool { return c.Frenzy }),
	switchFact("held", "Is held.", func(_ *Game, c *Character) bool { return c.HeldBy != 0 }),
	switchFact("disarmed", "Is disarmed.", func(_ *Game, c *Character) bool { return c.Disarmed }),
	switchFact("surprised", "Is surprised.", func(_ *Game, c *Character) bool { return c.Round.Surprised }),
	switchFact("in-hiding", "Is unseen by the sheet.", func(_ *Game, c *Character) bool { return c.Unseen }),
	switchFact("in-umbra", "Is in the Umbra.", func(_ *Game, c *Character) bool { return c.InUmbra }),
	switchFact("fighting", "Is in a fight.", func(g *Game, c *Character) bool { return g.fightOf(c) != nil }),

	tieFact("ally", "The two are on one side.", func(c, other *Character) bool { return turnorder.Allies(c, other) }),
	tieFact("holder", "Holds the other party.", func(c, other *Character) bool { return other.HeldBy == c.ID }),
}

// Read gives a fact about a character.
func (h *host) Read(who, otherParty effects.Character, fact *effects.Word, _ bool) int {
	g, c := (*Game)(h), who.(*Character)
	switch fact.Group {
	case groupAbility:
		return c.Abilities[Ability(fact.Name)].Permanent
	case groupForm:
		return oneIf(c.Form.String() == fact.Name)
	case groupKind:
		return oneIf(c.Kind.String() == fact.Name)
	case groupBreed:
		return oneIf(c.Kind == kindGarou && bornWords[c.Breed] == fact.Name)
	}
	other, _ := otherParty.(*Character)
	for i := range plainFacts {
		if f := &plainFacts[i]; f.Name == fact.Name {
			return f.read(g, c, other)
		}
	}
	return 0
}
