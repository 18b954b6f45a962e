package kaiju

import (
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/words"
)

// Facts lists the clock and the scene.
func (g *Game) Facts() []display.Item { return g.When() }

// Fights describes the fights for the tracker.
func (g *Game) Fights() (fights []display.Fight) {
	for _, f := range g.Battles {
		stage := strings.Join(append([]string{fmt.Sprint("Round ", f.Round)}, f.Ground...), " · ")
		fights = append(fights, f.View(f.Round, stage, func(id rules.ID) int { return g.character(id).Battle.Round.Initiative }))
	}
	return fights
}

// Glance puts a character in one line.
func (g *Game) Glance(who rules.Character) display.Glance {
	c := who.(*Character)
	glance := display.Glance{Shape: c.State.String(), Meters: []display.Meter{{Name: "Primal", Current: c.Primal, Plain: true}, {Name: "Celestial", Current: c.Celestial, Plain: true}}}
	if c.State == human && (c.monstrous() || c.Kind == kindCelestial) {
		glance.Shape = "calm"
	}
	battle := &c.Battle
	glance.AddMeter("Hara", c.Hara)
	glance.AddIf(c.woundPoints() > 0, "wounds %d", c.woundPoints())
	glance.AddIf(c.Stun == dazed, "stunned")
	glance.AddIf(c.Stun == knockedDown, "knocked down")
	glance.AddIf(c.Eruption.Coming, "about to erupt")
	glance.AddIf(c.HeldBy != 0, "held")
	glance.AddIf(battle.Stuck > 0, "stuck")
	glance.AddIf(battle.Holding, "holding an action")
	glance.AddIf(battle.Round.Defending, "defending")
	glance.AddIf(battle.Round.Guards != Ward{}, "guarding")
	glance.AddIf(battle.Disarmed, "disarmed")
	glance.AddIf(battle.Absorbs, "braced")
	glance.AddIf(battle.Improvised > 0, "armed +%d/+%d", battle.Improvised, battle.Improvised)
	for _, e := range c.Effects {
		glance.AddIf(true, "%s %+d", e.Source, e.Modifier)
	}
	return glance
}

// Sheet lays out a whole character.
func (g *Game) Sheet(who rules.Character) display.Sheet {
	c := who.(*Character)
	sheet := display.Sheet{Summary: words.Capital(c.Kind.String()), Check: &display.Check{Verb: "roll", Picks: 1, Difficulty: usualRating, Hardest: maxRating, Dice: true}}
	ratings := func(monstrous bool) (items []display.Item) {
		for i, name := range g.data.ratingNames() {
			if _, own := c.Kaiju[Trait(name)]; i < len(traits) || c.Human[Trait(name)] > 0 || own && monstrous {
				items = append(items, display.Item{Name: Trait(name).title(), Value: strconv.Itoa(g.base(c, Trait(name), monstrous))})
				if monstrous == c.monstrous() {
					items[len(items)-1].Pick = name
				}
			}
		}
		return items
	}
	if sheet.Add("Human", ratings(false)...); c.Kind == kindKaiju {
		sheet.Summary += fmt.Sprintf(" · %s · %s · trigger: %s · %d XP · %d KP", c.Archetype, c.Manifests, keyset.OrNone(c.Emotion), c.XP, c.KP)
		sheet.Add("Kaiju", ratings(true)...)
	}
	sheet.AddList("Powers", c.Powers...)
	sheet.AddList("Weapons", c.Weapons...)
	if c.Armour != (Damage{}) {
		sheet.AddList("Armour", c.Armour.String())
	}
	sheet.AddList("Gear", c.Gear...)
	sheet.AddList("Weak to", c.Vulnerabilities...)
	sheet.AddList("Story", c.Story...)
	if c.State == rampaging {
		sheet.AddList("Wants to", g.describeUrge(c))
	}
	sheet.Add("Timed", g.timed(c)...)
	return sheet
}

// timed lists all that will end or fall due, each with its source and the time left.
func (g *Game) timed(c *Character) (items []display.Item) {
	add := func(name string, at rules.Clock) {
		if at > g.Clock {
			items = append(items, display.Item{Name: name, Value: "in " + at.Since(g.Clock).String()})
		}
	}
	for _, e := range c.Effects {
		items = append(items, display.Item{Name: e.Source, Value: g.describe(e)})
	}
	for _, w := range c.Wounds {
		add(fmt.Sprintf("wound of %d heals 1", w.Points), g.Clock.Add(w.pace()-w.Tended))
	}
	for _, s := range c.Stresses {
		add(fmt.Sprintf("%s gives %d", s.Source, s.Primal+s.Celestial), s.Next)
	}
	add("arrives", c.Eruption.Arrives)
	if add("walk ends", c.Eruption.WalkEnds); g.fightOf(c) == nil {
		add("upkeep", c.Eruption.Upkeep)
		add("can come down", c.Eruption.ComeDown)
	}
	if g.fightOf(c) == nil && c.State == rampaging {
		add("can steer", c.Eruption.Steer)
	}
	return items
}
