package larp

import (
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/systems/turnorder"
)

type plainFact = effects.Fact[Game, Character]

func traitsFact(in category, help string) plainFact {
	return effects.NumberFact(in.word()+"-traits", help, func(g *Game, c *Character) int { return g.biddable(c, in) })
}

// None of these asks the referee anything, so a modifier of the sheet can read them.
var plainFacts = []plainFact{
	traitsFact(physical, "The Physical traits that are left, with the form's."),
	traitsFact(social, "The Social traits that are left."),
	traitsFact(mental, "The Mental traits that are left."),
	effects.NumberFact("rage", "Permanent Rage.", func(_ *Game, c *Character) int { return c.Rage.Permanent }),
	effects.NumberFact("gnosis", "Permanent Gnosis.", func(_ *Game, c *Character) int { return c.Gnosis.Permanent }),
	effects.NumberFact("willpower", "Permanent Willpower.",
		func(_ *Game, c *Character) int { return c.Willpower.Permanent }),
	effects.NumberFact("current-rage", "The Rage in hand.", func(_ *Game, c *Character) int { return c.Rage.Current }),
	effects.NumberFact("current-gnosis", "The Gnosis in hand.",
		func(_ *Game, c *Character) int { return c.Gnosis.Current }),
	effects.NumberFact("current-willpower", "The Willpower in hand.",
		func(_ *Game, c *Character) int { return c.Willpower.Current }),
	effects.NumberFact("rage-spent", "The Rage spent in this round of a fight.",
		func(_ *Game, c *Character) int { return c.Round.RageSpent }),
	effects.NumberFact("rank", "Rank, from 0.", func(_ *Game, c *Character) int { return c.Rank }),
	effects.NumberFact("wounds", "The health levels lost.",
		func(_ *Game, c *Character) int { return c.Damage.Total() }),
	effects.NumberFact("aggravated-wounds", "The health levels lost to aggravated damage.",
		func(_ *Game, c *Character) int { return c.Damage.Aggravated }),
	effects.NumberFact("steps", "The base number of steps, as it is without powers.", (*Game).plainSteps),

	effects.SwitchFact("breed-form", "Is in breed form.",
		func(_ *Game, c *Character) bool { return c.Form == c.Breed.Form() }),
	effects.SwitchFact("in-frenzy", "Is in frenzy.", func(_ *Game, c *Character) bool { return c.Frenzy }),
	effects.SwitchFact("held", "Is held.", func(_ *Game, c *Character) bool { return c.HeldBy != 0 }),
	effects.SwitchFact("disarmed", "Is disarmed.", func(_ *Game, c *Character) bool { return c.Disarmed }),
	effects.SwitchFact("surprised", "Is surprised.", func(_ *Game, c *Character) bool { return c.Round.Surprised }),
	effects.SwitchFact("in-hiding", "Is unseen by the sheet.", func(_ *Game, c *Character) bool { return c.Unseen }),
	effects.SwitchFact("in-umbra", "Is in the Umbra.", func(_ *Game, c *Character) bool { return c.InUmbra }),
	effects.SwitchFact("fighting", "Is in a fight.", func(g *Game, c *Character) bool { return g.fightOf(c) != nil }),

	effects.TieFact[Game]("ally", "The two are on one side.",
		func(c, other *Character) bool { return turnorder.Allies(c, other) }),
	effects.TieFact[Game]("holder", "Holds the other party.",
		func(c, other *Character) bool { return other.HeldBy == c.ID }),
}

// Read gives a fact about a character.
func (h *host) Read(who, otherParty effects.Character, fact *effects.Word, _ bool) int {
	g, c := (*Game)(h), who.(*Character)
	switch fact.Group {
	case groupAbility:
		return c.Abilities[Ability(fact.Name)].Permanent
	case groupForm:
		return effects.OneIf(c.Form.String() == fact.Name)
	case groupKind:
		return effects.OneIf(c.Kind.String() == fact.Name || c.Kind == kindKinfolk && fact.Name == kindHuman.String())
	case groupBreed:
		return effects.OneIf(c.Kind == kindGarou && garou.BreedFacts[c.Breed] == fact.Name)
	}
	other, _ := otherParty.(*Character)
	return effects.ReadFact(plainFacts, fact, g, c, other)
}
