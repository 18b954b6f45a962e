package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

type plainFact = effects.Fact[Game, Character]

// None of these asks the referee anything, so a modifier of the sheet can read them.
var plainFacts = []plainFact{
	effects.NumberFact("primal", "The Primal in the main reservoir.",
		func(_ *Game, c *Character) int { return c.Primal }),
	effects.NumberFact("hara", "The Primal in the Hara.", func(_ *Game, c *Character) int { return c.Hara.Current }),
	effects.NumberFact("celestial", "The Celestial in hand.", func(_ *Game, c *Character) int { return c.Celestial }),
	effects.NumberFact("wounds", "The wound points.", func(_ *Game, c *Character) int { return c.woundPoints() }),
	effects.NumberFact("round", "The round of the fight, or 0 outside one.", readRound),

	effects.SwitchFact("kaiju-form", "Is in Kaiju form.", func(_ *Game, c *Character) bool { return c.monstrous() }),
	effects.SwitchFact(giantSize, "Is in Kaiju form, and Giant-Size.",
		func(_ *Game, c *Character) bool { return c.giant() }),
	effects.SwitchFact("erupted", "Is steering or rampaging.", func(_ *Game, c *Character) bool { return c.erupted() }),
	effects.SwitchFact("stunned", "Is about to lose an action to a stun.",
		func(_ *Game, c *Character) bool { return c.Stun == dazed }),
	effects.SwitchFact("knocked-down", "Is knocked down.",
		func(_ *Game, c *Character) bool { return c.Stun == knockedDown }),
	effects.SwitchFact("held", "Is held.", func(_ *Game, c *Character) bool { return c.HeldBy != 0 }),
	effects.SwitchFact("stuck", "Is stuck fast.", func(_ *Game, c *Character) bool { return c.Battle.Stuck > 0 }),
	effects.SwitchFact("disarmed", "Has had a weapon knocked away.",
		func(_ *Game, c *Character) bool { return c.Battle.Disarmed }),
	effects.SwitchFact("defending", "Gave up initiative to defend.",
		func(_ *Game, c *Character) bool { return c.Battle.Round.Defending }),
	effects.SwitchFact("guarding", "Is on guard.",
		func(_ *Game, c *Character) bool { return c.Battle.Round.Guards != Ward{} }),

	effects.TieFact[Game]("ally", "The two are on one side.",
		func(c, other *Character) bool { return turnorder.Allies(c, other) }),
	effects.TieFact[Game]("holding", "Has hold of the other.",
		func(c, other *Character) bool { return other.HeldBy == c.ID }),
	effects.TieFact[Game]("touchstone", "Is the other's touchstone.",
		func(c, other *Character) bool { return other.Touchstone == c.ID }),
	effects.TieFact[Game]("support", "Is in the other's support structure.",
		func(c, other *Character) bool { return slices.Contains(other.Support, c.ID) }),
}

func readRound(g *Game, c *Character) int {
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
		rating := rules.Sum{Total: g.baseRating(c, Trait(fact.Name), c.monstrous())}
		if !plain {
			g.adjustRating(nil, c, Trait(fact.Name), &rating)
		}
		return rating.Total
	case groupKind:
		return effects.OneIf(kindWords[c.Kind] == fact.Name)
	case groupState:
		return effects.OneIf(c.State.String() == fact.Name)
	case groupManifests:
		return effects.OneIf(c.Kind == kindKaiju && c.Manifests.String() == fact.Name)
	case groupArchetype:
		return effects.OneIf(c.Kind == kindKaiju && c.Archetype.String() == fact.Name)
	}
	other, _ := otherParty.(*Character)
	return effects.ReadFact(plainFacts, fact, g, c, other)
}
