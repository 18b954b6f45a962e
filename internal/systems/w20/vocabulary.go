package w20

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// Vocabulary lists the words that a parameter takes, with what each of them does.
func (g *Game) Vocabulary(name string, who rules.Character) []display.Meaning {
	c, _ := who.(*Character)
	return g.variant().Vocabulary(g, name, c, g.usualVocabulary(name, c))
}

// usualVocabulary returns a new list each time, so that a variant can change it. c may be nil.
func (g *Game) usualVocabulary(name string, c *Character) []display.Meaning {
	switch name {
	case "trait":
		return g.traitMeanings(c)
	case "advance":
		return slices.Concat(g.dotMeanings(c), g.lessonMeanings(c), g.data.Renown.HonourMeanings())
	case "power":
		return g.powerMeanings(c)
	case "effort":
		return g.House.effortMeanings()
	case "task":
		return taskMeanings(c)
	case "action":
		return slices.Concat(planMeanings, g.defenceMeanings(), g.weaponMeanings(c))
	case "share":
		return slices.Concat(g.shareMeanings(c), g.traitMeanings(c))
	case "form":
		return g.formMeanings(c)
	case "scar":
		return g.scarMeanings()
	case "gauntlet":
		return g.gauntletMeanings()
	case "moon":
		return g.moonMeanings()
	case "trigger":
		return slices.Clone(triggerMeanings)
	case "award":
		return slices.Clone(awardMeanings)
	case "damage-type":
		return slices.Clone(damageMeanings)
	case "circumstance":
		return g.circumstanceMeanings()
	}
	return g.chronicleVocabulary(name, c)
}

// chronicleVocabulary has the words for what happens between fights.
func (g *Game) chronicleVocabulary(name string, c *Character) []display.Meaning {
	switch name {
	case "pack": // Only the GM's verbs take it.
		return g.packMeanings()
	case "totem":
		return g.totemMeanings()
	case "pack-pool":
		return g.poolMeanings(c)
	case "boon":
		return g.boonMeanings(c)
	case "refresh":
		return slices.Clone(refreshMeanings)
	case "recovery":
		return slices.Clone(recoveryMeanings)
	case "downtime":
		return slices.Clone(downtimeMeanings)
	case "until":
		return slices.Clone(stintMeanings)
	}
	return g.fightVocabulary(name, c)
}

// fightVocabulary has the words for attacks, and for what the GM brings to a fight.
func (g *Game) fightVocabulary(name string, c *Character) []display.Meaning {
	switch name {
	case "weapon":
		return g.attackMeanings(c)
	case "loaded":
		return g.loadedMeanings(c)
	case "position":
		return wayMeanings(g.data.Positions)
	case "range":
		return wayMeanings(g.data.Ranges)
	case "cover":
		return g.coverMeanings()
	case "fire-mode":
		return g.fireMeanings()
	case "hazard":
		return g.hazardMeanings()
	case "hazard-choice":
		return g.hazardChoiceMeanings()
	case "foe":
		return g.foeMeanings()
	}
	return g.Referee().Vocabulary(name, effects.Party(c))
}

var (
	planMeanings = []display.Meaning{
		{Word: "attack", Group: "Plans", Help: "Plans an attack. Changing to a defence then costs 1 Willpower."},
		{Word: "defend", Group: "Plans", Help: "Keeps the action for any defence, at no cost in Willpower."},
	}
	triggerMeanings = []display.Meaning{
		{Word: "humiliation", Help: "The character has been shamed."},
		{Word: "emotion", Label: "Strong emotion", Help: "A feeling is too strong to hold in."},
		{Word: "hunger", Help: "The character is starving."},
		{Word: "confinement", Help: "The character is shut in."},
		{Word: "helplessness", Help: "The character can do nothing about what is happening."},
		{Word: "taunt", Help: "A stronger enemy is mocking the character."},
		{Word: "silver", Label: "Silver nearby", Help: "There is a great deal of silver close by."},
		{Word: "wounded", Help: "The character has just been hurt."},
		{Word: "packmate-wounded", Label: "Packmate wounded", Help: "The character has seen one of the pack hurt."},
	}
	awardMeanings = []display.Meaning{
		{Word: "botch", Help: "Gives 1 Rage for a roll that went badly wrong."},
		{Word: "humiliation", Help: "Gives 1 Rage for being shamed."},
		{Word: "confrontation", Help: "Gives 1 Rage for facing an enemy."},
	}
	damageMeanings = []display.Meaning{
		{Word: "bashing", Help: "Anyone can soak it, and it heals first."},
		{Word: "lethal", Help: "A human needs armour to soak it."},
		{Word: "aggravated", Help: "Only shifters and armour soak it, and a shifter heals a level a day."},
	}
)

// traitMeanings lists every trait under its heading on the sheet.
func (g *Game) traitMeanings(c *Character) (list []display.Meaning) {
	add := func(trait Trait, group string) {
		help := "Adds a die for each dot."
		if c != nil {
			help = fmt.Sprintf("Adds %s.", rules.Dice(g.Rating(c, trait)))
		}
		list = append(list, display.Meaning{Word: string(trait), Label: trait.title(), Help: help, Group: group})
	}
	for i, attribute := range attributes {
		add(attribute, attributeGroups[i/3])
	}
	for _, trait := range innateTraits {
		add(trait, "Points")
	}
	for _, ability := range g.data.Abilities {
		add(Trait(ability.Name), ability.Group.title())
	}
	for _, name := range g.otherAbilities(c) {
		add(Trait(name), words.Label(otherAbilities))
	}
	return list
}

// dotMeanings lists the traits that experience can raise.
func (g *Game) dotMeanings(c *Character) (list []display.Meaning) {
	for _, meaning := range g.traitMeanings(nil) {
		trait := Trait(meaning.Word)
		if g.data.isBackground(trait) {
			continue
		}
		meaning.Help = "Raises it by a dot."
		if c != nil {
			now := c.permanent(trait)
			meaning.Help = fmt.Sprintf("Raises it from %d to %d for %d XP.", now, now+1, g.dotPrice(trait, now))
		}
		list = append(list, meaning)
	}
	return list
}

// lessonMeanings lists the gifts and rites that c has yet to learn.
func (g *Game) lessonMeanings(c *Character) (list []display.Meaning) {
	known := map[*power]bool{}
	if c != nil {
		for _, p := range g.powersOf(c) {
			known[p] = true
		}
	}
	for i := range g.data.Powers {
		p := &g.data.Powers[i]
		if known[p] || p.Kind != gift && p.Kind != rite {
			continue
		}
		help := fmt.Sprintf("Learns this level %d %s", max(p.Level, 1), p.Kind)
		if c != nil && p.Kind == gift {
			help += fmt.Sprintf(" for %d XP", g.giftPrice(c, p, false))
		}
		list = append(list, p.meaning(help+"."))
	}
	return list
}

func (p *power) meaning(help string) display.Meaning {
	return display.Meaning{Word: p.Name, Label: words.Capital(p.String()), Help: help, Group: p.Kind.title()}
}

func (g *Game) defenceMeanings() (list []display.Meaning) {
	for _, d := range g.data.Defences {
		guns := "and is no use against guns"
		if d.AgainstGuns > 0 {
			guns = fmt.Sprintf("or %d against guns", max(d.Difficulty, d.AgainstGuns))
		}
		help := fmt.Sprintf("Rolls %s at difficulty %d, %s.", d.Pool.title(), d.Difficulty, guns)
		list = append(list, display.Meaning{Word: d.Name, Help: help, Group: "Defences"})
	}
	return list
}

func (g *Game) powerMeanings(c *Character) (list []display.Meaning) {
	if c == nil {
		return nil
	}
	r := g.Referee()
	for _, p := range r.Usable(c) {
		if row := g.data.rowOf(p); row.Kind != manoeuvre {
			list = append(list, g.meaningInUse(row))
		}
	}
	list = append(list, g.manoeuvreMeanings(c, func(p *power) bool { return !p.isAttack() })...)
	for _, p := range g.powersNotInData(c) {
		list = append(list, p.meaning("It is not in the table's data. Give its cost and its roll, if it has them."))
	}
	return list
}

// meaningInUse explains a power to one who is about to use it.
func (g *Game) meaningInUse(p *power) display.Meaning {
	meaning := p.meaning(g.ExplainPower(&p.Power))
	meaning.Takes = p.Takes()
	if g.Place == 0 && p.Reads(factGauntlet) {
		meaning.Takes = append(meaning.Takes, "gauntlet")
	}
	if p.Kind == rite {
		meaning.Takes = append(meaning.Takes, "with", "others")
	}
	return meaning
}

func (g *Game) circumstanceMeanings() (list []display.Meaning) {
	for _, row := range g.data.Circumstances {
		help := "Powers that concern " + words.Spaced(row.Name) + " will then apply."
		list = append(list, display.Meaning{Word: row.Name, Help: help})
	}
	return list
}
