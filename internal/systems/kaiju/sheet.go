package kaiju

import (
	"fmt"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// Sheet lays out a whole character.
func (g *Game) Sheet(who rules.Character) display.Sheet {
	c := who.(*Character)
	sheet := display.Sheet{
		Summary: words.Capital(c.Kind.String()),
		Check:   &display.Check{Verb: "roll", Picks: 1, Difficulty: usualRating, Hardest: maxRating, Dice: true},
	}
	sheet.Add("Human", g.ratingItems(c, false)...)
	if c.Kind == kindKaiju {
		sheet.Summary += fmt.Sprintf(" · %s · %s · trigger: %s · %d XP · %d KP",
			words.Spaced(c.Archetype.String()), c.Manifests, keyset.OrNone(c.Emotion), c.XP, c.KP)
		sheet.Add("Kaiju", g.ratingItems(c, true)...)
	}
	sheet.Add("Powers", g.data.catalogue.Items(c.Powers)...)
	sheet.AddList("Weapons", c.Weapons...)
	if c.Armour != (Damage{}) {
		sheet.Add("Armour", display.Name(c.Armour.String()).Keyed("armour"))
	}
	sheet.AddList("Gear", c.Gear...)
	sheet.AddList("Weak to", c.Vulnerabilities...)
	sheet.AddList("Story", c.Story...)
	if c.isRampagingHere() {
		sheet.Add("Wants to", display.Name(g.describeUrge(c)).Keyed("urge"))
	}
	figures, rest := g.splitEffects(c)
	g.Referee().AddToSheet(&sheet, rest)
	sheet.Add("Timed", g.timedItems(c, figures)...)
	g.addDetails(&sheet, c)
	return sheet
}

// ratingItems lists the ratings of one form. Only those of the present form can be picked for a roll.
func (g *Game) ratingItems(c *Character, monstrous bool) (items []display.Item) {
	for i, name := range g.data.ratingNames() {
		trait := Trait(name)
		_, own := c.Kaiju[trait]
		if i < len(traits) || c.Human[trait] > 0 || own && monstrous {
			item := display.Number(trait.title(), g.baseRating(c, trait, monstrous)).Keyed(name)
			if monstrous == c.monstrous() {
				item = item.Picked(name)
			}
			items = append(items, item)
		}
	}
	return items
}

// timedItems lists all that will end or fall due, each with its source and the time left.
func (g *Game) timedItems(c *Character, figures []figure) (items []display.Item) {
	for _, f := range figures {
		items = append(items, display.Number(f.name, f.amount).Keyed("effect").Reading(g.describeFigure(f)))
	}
	for _, w := range c.Wounds {
		name := fmt.Sprintf("a wound of %d heals a point", w.Points)
		items = append(items, g.countdown("wound", name, g.Clock.Add(w.pace()-w.Tended))...)
	}
	for _, s := range c.Stresses {
		name := fmt.Sprintf("%s gives %d", sourcePhrase(s.Source), s.Primal+s.Celestial)
		items = append(items, g.countdown("stress", name, s.Next)...)
	}
	return append(items, g.eruptionCountdowns(c)...)
}

// eruptionCountdowns lists what falls due in an eruption or a walk. In a fight, most of it goes by rounds.
func (g *Game) eruptionCountdowns(c *Character) []display.Item {
	e := &c.Eruption
	items := append(g.countdown("arrives", "arrives", e.Arrives), g.countdown("walk-ends", "walk ends", e.WalkEnds)...)
	if g.fightOf(c) != nil {
		return items
	}
	items = append(items, g.countdown("upkeep", "upkeep", e.Upkeep)...)
	items = append(items, g.countdown("can-come-down", "can come down", e.ComeDown)...)
	if c.isRampagingHere() {
		items = append(items, g.countdown("can-steer", "can steer", e.Steer)...)
	}
	return items
}

// countdown gives one item with the time until a moment, or none if that is not still to come.
func (g *Game) countdown(key, name string, at rules.Clock) []display.Item {
	if at <= g.Clock {
		return nil
	}
	left := at.Since(g.Clock)
	return []display.Item{display.Seconds(name, left).Keyed(key).Reading("in " + words.Time(left))}
}
