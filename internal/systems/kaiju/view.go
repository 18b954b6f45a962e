package kaiju

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// Facts lists the clock and the scene.
func (g *Game) Facts() []display.Item { return g.When() }

// Fights describes the fights for the tracker.
func (g *Game) Fights() (fights []display.Fight) {
	initiative := func(id rules.ID) int { return g.character(id).Battle.Round.Initiative }
	for _, f := range g.Battles {
		stage := strings.Join(append([]string{fmt.Sprint("Round ", f.Round)}, f.Ground...), " · ")
		view := f.View(f.Round, stage, initiative)
		view.Ground = f.Ground
		// Until someone acts, anyone can still declare that they defend or guard.
		view.Phase = "declarations"
		if f.Begun {
			view.Phase = "actions"
		}
		fights = append(fights, view)
	}
	return fights
}

// Glance puts a character in one line.
func (g *Game) Glance(who rules.Character) display.Glance {
	c := who.(*Character)
	glance := display.Glance{
		Shape:    c.State.String(),
		ShapeKey: c.State.String(),
		Down:     c.isDown(),
		Meters: []display.Meter{
			{Key: "primal", Name: "Primal", Current: c.Primal, Plain: true},
			{Key: "celestial", Name: "Celestial", Current: c.Celestial, Plain: true},
		},
	}
	if c.State == human && (c.monstrous() || c.Kind == kindCelestial) {
		glance.Shape = "calm"
	}
	if c.onItsWay() {
		glance.Shape = "summoned"
	}
	glance.AddMeter("Hara", c.Hara)
	addConditions(&glance, c)
	g.addEffects(&glance, c)
	// The shape already says these, so they are not among the conditions as well.
	if status, has := stateStatuses[c.State]; has && !c.onItsWay() {
		glance.Statuses = append(glance.Statuses, status)
	}
	return glance
}

var stateStatuses = map[State]display.Status{
	rampaging: {Kind: "frenzy", Label: "rampaging", Of: "rampage"},
	out:       {Kind: "down", Label: "knocked out", InSight: true},
	dead:      {Kind: "dead", Label: "dead", InSight: true},
	banished:  {Kind: "banished", Label: "banished", InSight: true},
}

func addConditions(glance *display.Glance, c *Character) {
	if points := c.woundPoints(); points > 0 {
		glance.Add(display.Status{Kind: "wounds", Label: woundCount(points).String(), Amount: points})
	}
	battle := &c.Battle
	glance.AddWhen(c.Stun == dazed, "stunned", "stunned")
	glance.AddWhen(c.Stun == knockedDown, "knocked-down", "knocked down")
	glance.AddWhen(c.Eruption.Coming, "erupting", "about to erupt")
	glance.AddWhen(c.onItsWay(), "erupting", "on its way")
	glance.AddWhen(c.HeldBy != 0, "held", "held")
	glance.AddWhen(battle.Stuck > 0, "stuck", "stuck")
	glance.AddWhen(battle.Holding, "holding", "holding an action")
	glance.AddWhen(battle.Round.Defending, "defending", "defending")
	glance.AddWhen(battle.Round.Guards != Ward{}, "guarding", "guarding")
	glance.AddWhen(battle.Disarmed, "disarmed", "disarmed")
	glance.AddWhen(battle.Absorbs, "braced", "braced")
	if bonus := battle.Improvised; bonus > 0 {
		glance.Add(display.Status{Kind: "armed", Label: fmt.Sprintf("torn-up weapon %+d", bonus), Amount: bonus})
	}
}

func (g *Game) addEffects(glance *display.Glance, c *Character) {
	figures, rest := g.splitEffects(c)
	for _, f := range figures {
		label := fmt.Sprintf("%s %+d", f.name, f.amount)
		glance.Add(display.Status{Kind: "effect", Label: label, Of: f.name, Amount: f.amount})
	}
	g.Referee().AddStatuses(glance, rest)
}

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
