package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

// A plainFact is a word that a formula can read, with how to read it. The other party may be nil.
type plainFact struct {
	effects.Word
	read func(g *Game, c, other *Character) int
}

func numberFact(name, help string, read func(c *Character) int) plainFact {
	word := effects.Word{Name: name, Help: help, Number: true}
	return plainFact{word, func(_ *Game, c, _ *Character) int { return read(c) }}
}

func switchFact(name, help string, holds func(c *Character) bool) plainFact {
	word := effects.Word{Name: name, Help: help}
	return plainFact{word, func(_ *Game, c, _ *Character) int { return oneIf(holds(c)) }}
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

// None of these asks the referee anything, so a modifier of the sheet can read them.
var plainFacts = []plainFact{
	numberFact("primal", "The Primal in the main reservoir.", func(c *Character) int { return c.Primal }),
	numberFact("hara", "The Primal in the Hara.", func(c *Character) int { return c.Hara.Current }),
	numberFact("celestial", "The Celestial in hand.", func(c *Character) int { return c.Celestial }),
	numberFact("wounds", "The wound points.", (*Character).woundPoints),
	{effects.Word{Name: "round", Number: true, Help: "The round of the fight, or 0 outside one."}, readRound},

	switchFact("kaiju-form", "Is in Kaiju form.", (*Character).monstrous),
	switchFact(giantSize, "Is in Kaiju form, and Giant-Size.", (*Character).giant),
	switchFact("erupted", "Is steering or rampaging.", (*Character).erupted),
	switchFact("stunned", "Is about to lose an action to a stun.", func(c *Character) bool { return c.Stun == dazed }),
	switchFact("knocked-down", "Is knocked down.", func(c *Character) bool { return c.Stun == knockedDown }),
	switchFact("held", "Is held.", func(c *Character) bool { return c.HeldBy != 0 }),
	switchFact("stuck", "Is stuck fast.", func(c *Character) bool { return c.Battle.Stuck > 0 }),
	switchFact("disarmed", "Has had a weapon knocked away.", func(c *Character) bool { return c.Battle.Disarmed }),
	switchFact("defending", "Gave up initiative to defend.",
		func(c *Character) bool { return c.Battle.Round.Defending }),
	switchFact("guarding", "Is on guard.", func(c *Character) bool { return c.Battle.Round.Guards != Ward{} }),

	tieFact("ally", "The two are on one side.", func(c, other *Character) bool { return turnorder.Allies(c, other) }),
	tieFact("holding", "Has hold of the other.", func(c, other *Character) bool { return other.HeldBy == c.ID }),
	tieFact("touchstone", "Is the other's touchstone.",
		func(c, other *Character) bool { return other.Touchstone == c.ID }),
	tieFact("support", "Is in the other's support structure.",
		func(c, other *Character) bool { return slices.Contains(other.Support, c.ID) }),
}

func readRound(g *Game, c, _ *Character) int {
	if f := g.fightOf(c); f != nil {
		return f.Round
	}
	return 0
}

// Read gives a fact about a character.
func (h *host) Read(who, otherParty effects.Character, fact *effects.Word, plain bool) int {
	g, c := (*Game)(h), who.(*Character)
	switch fact.Group {
	case groupTrait:
		rating := rules.Sum{Total: g.base(c, Trait(fact.Name), c.monstrous())}
		if !plain {
			g.adjustRating(nil, c, Trait(fact.Name), &rating)
		}
		return rating.Total
	case groupKind:
		return oneIf(kindWords[c.Kind] == fact.Name)
	case groupState:
		return oneIf(c.State.String() == fact.Name)
	case groupManifests:
		return oneIf(c.Kind == kindKaiju && c.Manifests.String() == fact.Name)
	case groupArchetype:
		return oneIf(c.Kind == kindKaiju && c.Archetype.String() == fact.Name)
	}
	other, _ := otherParty.(*Character)
	for i := range plainFacts {
		if f := &plainFacts[i]; f.Name == fact.Name {
			return f.read(g, c, other)
		}
	}
	return 0
}
