package w20

import (
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/words"
)

// Facts lists the clock and the moon.
func (g *Game) Facts() []display.Item {
	facts := append(g.When(), display.Item{Name: "moon", Value: g.Moon.String()})
	if g.Stress {
		facts = append(facts, display.Item{Name: "stress", Value: "yes"})
	}
	return facts
}

// Fights describes the fights for the tracker.
func (g *Game) Fights() []display.Fight {
	var fights []display.Fight
	for _, f := range g.Battles {
		stage := "actions"
		if f.declaring() {
			stage = "declarations"
		} else if f.Pass > 0 {
			stage = fmt.Sprint("Rage pass ", f.Pass)
		}
		fights = append(fights, f.View(f.Turn, fmt.Sprintf("Turn %d, %s", f.Turn, stage), func(id rules.ID) int { return g.character(id).Turn.Initiative }))
	}
	return fights
}

// Glance puts a character in one line.
func (g *Game) Glance(who rules.Character) display.Glance {
	c := who.(*Character)
	var glance display.Glance
	if c.Shifter() {
		glance.Shape = c.Form.Title().String()
	}
	glance.Track = c.Damage.Track(g.boxes(c), func(n int) display.Box {
		return display.Box{Name: words.Capital(g.box(c, n).Name), Penalty: g.box(c, n).Penalty}
	})
	for _, trait := range []Trait{rage, gnosis, willpower} {
		if glance.AddMeter(trait.title(), *c.points(trait)); trait != rage && c.points(trait).Permanent > 0 {
			glance.Meters[len(glance.Meters)-1].Pick = string(trait) // Rage has a roll of its own, by the moon
		}
	}
	g.variant().Glance(c, &glance)
	if glance.AddIf(c.Dead, "dead"); !c.Dead {
		g.addConditions(&glance, c)
	}
	return glance
}

func (g *Game) addConditions(glance *display.Glance, c *Character) {
	turn := &c.Turn
	glance.AddIf(g.down(c), "incapacitated")
	glance.AddIf(g.woundPenalty(c) > 0, "-%s", rules.Dice(g.woundPenalty(c)))
	glance.AddIf(c.Frenzy != calm, "%s", c.Frenzy)
	glance.AddIf(turn.Stunned, "stunned")
	glance.AddIf(turn.StunnedNext && !g.down(c), "stunned next turn")
	glance.AddIf(turn.Forfeit, "resisting frenzy")
	glance.AddIf(c.HeldBy != 0, "held")
	glance.AddIf(c.LostWolf, "lost the wolf")
	glance.AddIf(c.Arrives != 0, "crossing to %s", c.Realm.place())
	glance.AddIf(c.Arrives == 0 && c.Realm != material, "in %s", c.Realm.place())
	glance.AddIf(turn.Extra > turn.ExtraUsed, "%s", extraActions(turn.Extra-turn.ExtraUsed))
	glance.AddIf(g.tooFast(c), "too fast")
	for _, e := range c.Effects {
		glance.AddIf(true, "%s", e.Power)
	}
}

// Sheet lays out a whole character.
func (g *Game) Sheet(who rules.Character) display.Sheet {
	c := who.(*Character)
	sheet := display.Sheet{Summary: summary(c), Check: &display.Check{
		Verb: "roll", Join: "+", Picks: len(Pool{}), Difficulty: g.data.Difficulties.Usual, Easiest: 2, Hardest: 10, Flags: []string{"specialty", "willpower"}, Dice: true,
	}}
	for i, title := range []string{"Physical", "Social", "Mental"} {
		var items []display.Item
		for _, attribute := range attributes[3*i : 3*i+3] {
			item := display.Item{Name: attribute.title(), Value: strconv.Itoa(g.Rating(c, attribute)), Pick: string(attribute)}
			if g.Rating(c, attribute) != c.Dots.Of(attribute) {
				item.Value += fmt.Sprintf(" (%d)", c.Dots.Of(attribute))
			}
			items = append(items, item)
		}
		sheet.Add(title, items...)
	}
	for group := talent; group <= background; group++ {
		var items []display.Item
		for _, ability := range g.data.Abilities {
			if trait := Trait(ability.Name); ability.Group == group && c.Dots.Of(trait) > 0 {
				items = append(items, display.Item{Name: trait.title(), Value: strconv.Itoa(c.Dots.Of(trait)), Pick: string(trait)})
			}
		}
		sheet.Add(group.title(), items...)
	}
	sheet.AddList("Specialties", c.Specialties...)
	sheet.AddList("Gifts", c.Gifts...)
	sheet.AddList("Rites", c.KnownRites...)
	sheet.AddList("Fetishes", c.Fetishes...)
	sheet.AddList("Merits", c.Merits...)
	sheet.AddList("Gear", c.Gear...)
	sheet.AddList("Scars", c.Scars...)
	g.addPlay(&sheet, c)
	g.variant().Sheet(g, c, &sheet)
	return sheet
}

// addPlay adds what matters in the middle of a game.
func (g *Game) addPlay(sheet *display.Sheet, c *Character) {
	var weapons, effects, tasks, now []display.Item
	for _, name := range c.Weapons {
		weapons = append(weapons, display.Item{Name: name, Value: "(" + g.describeWeapon(c, g.weapon(c, name)) + ")"})
	}
	for _, e := range c.Effects {
		effects = append(effects, display.Item{Name: e.Power, Value: "(" + g.describeEffect(e) + ")"})
	}
	for _, task := range c.Tasks {
		tasks = append(tasks, display.Item{Name: task.Name, Value: fmt.Sprintf("%d/%d", task.Total, task.Target)})
	}
	add := func(holds bool, name, value string) {
		if holds {
			now = append(now, display.Item{Name: name, Value: value})
		}
	}
	add(c.Damage.Total() > 0, words.Capital(g.healthLevel(c)), "("+c.Damage.String()+")")
	add(c.Silver > 0, "from silver", strconv.Itoa(c.Silver))
	add(c.Armour > 0, "armour", strconv.Itoa(c.Armour))
	add(g.fightOf(c) != nil, "actions left", strconv.Itoa(c.Turn.actionsLeft()))
	add(c.Turn.Declared != "", "declared", c.Turn.Declared)
	add(len(c.Turn.Shares) > 0, "split", c.Turn.shares())
	add(c.RemainedIn == g.Scene, "has remained active this scene", "")
	add(c.NextCrossing > g.Clock, "next try at the Gauntlet in", c.NextCrossing.Since(g.Clock).String())
	sheet.Add("Weapons", weapons...)
	sheet.Add("Effects", effects...)
	sheet.Add("Tasks", tasks...)
	sheet.Add("Now", now...)
}

func summary(c *Character) string {
	parts := []string{words.Capital(c.Kind.String())}
	add := func(holds bool, part string) {
		if holds {
			parts = append(parts, part)
		}
	}
	add(c.Shifter(), c.Breed.String())
	add(c.Auspice != 0, words.Capital(c.Auspice.String()))
	add(c.Tribe != "", c.Tribe)
	add(c.Rank > 0, fmt.Sprint("rank ", c.Rank))
	add(c.Pack != "", "of "+c.Pack)
	add(c.Glory > 0, fmt.Sprint("Glory ", c.Glory))
	add(c.XP > 0, fmt.Sprint(c.XP, " XP"))
	return strings.Join(parts, " · ")
}
