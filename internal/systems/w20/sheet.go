package w20

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// Sheet lays out a whole character.
func (g *Game) Sheet(who rules.Character) display.Sheet {
	c := who.(*Character)
	sheet := display.Sheet{Summary: g.summary(c), Check: &display.Check{
		Verb: "roll", Join: "+", Picks: usualTraits,
		Difficulty: g.data.Difficulties.Usual, Easiest: 2, Hardest: 10,
		Flags: []string{"specialty", "willpower"}, Dice: true,
	}}
	if g.hasAttributes(c) {
		g.addTraits(&sheet, c)
	}
	sheet.AddList("Specialties", c.Specialties...)
	for kind := gift; kind <= otherPower; kind++ {
		sheet.Add(kind.title(), g.data.catalogue.Items(*c.powers(kind))...)
	}
	sheet.Add("By nature", g.data.catalogue.Items(g.usableByNature(c))...)
	sheet.Add("Always", g.reminders(c)...)
	sheet.AddList("Gear", c.Gear...)
	sheet.AddList("Scars", c.Scars...)
	g.addPlay(&sheet, c)
	sheet.Add("Now", g.presentState(c)...)
	g.addDetails(&sheet, c)
	g.addChronicle(&sheet, c)
	g.variant().Sheet(g, c, &sheet)
	return sheet
}

// addChronicle adds what matters between fights.
func (g *Game) addChronicle(sheet *display.Sheet, c *Character) {
	if c.Shifter() || c.Total()+c.Permanent.Total() > 0 {
		g.careerOf(c).AddToSheet(sheet)
	}
	g.addPack(sheet, c)
	g.Downtime(c).addToSheet(sheet)
	if kind, takes, heals := g.nextToHeal(c); heals {
		left := takes - g.mendingOf(c)
		next := display.Seconds("a level of "+kind.String(), left).Reading("heals in " + words.Time(left))
		sheet.Add("Healing", next.Keyed("next-level"))
	}
}

// usableByNature names the powers that all of c's kind can use, and that no list of the sheet holds.
func (g *Game) usableByNature(c *Character) []string {
	isUnusable := func(name string) bool { return !g.data.catalogue.Power(name).IsUsable() }
	return slices.DeleteFunc(slices.Clone(g.natureOf(c).Powers), isUnusable)
}

// reminders lists those of the powers that work all the time. Nobody uses them, so the log never shows these.
func (g *Game) reminders(c *Character) (items []display.Item) {
	for _, p := range g.powersOf(c) {
		if p.Lasts.IsAlways() && p.Text != "" {
			items = append(items, display.Text(p.String(), "("+p.Text+")").Keyed(p.Name))
		}
	}
	return items
}

// traitItem makes an item that can be picked for a pool.
func traitItem(trait Trait, rating int) display.Item {
	return display.Number(trait.title(), rating).Keyed(string(trait)).Picked(string(trait))
}

// addTraits adds the attributes as they are in the present form, and the abilities that have dots.
func (g *Game) addTraits(sheet *display.Sheet, c *Character) {
	for i, title := range attributeGroups {
		var items []display.Item
		for _, attribute := range attributesUnder(i) {
			item := traitItem(attribute, g.Rating(c, attribute))
			if dots := c.Dots.Of(attribute); dots != item.Number {
				item = item.Reading(fmt.Sprintf("%d (%d)", item.Number, dots))
			}
			items = append(items, item)
		}
		sheet.Add(title, items...)
	}
	for group := talent; group <= background; group++ {
		var items []display.Item
		for _, ability := range g.data.Abilities {
			if trait := Trait(ability.Name); ability.Group == group && c.Dots.Of(trait) > 0 {
				items = append(items, traitItem(trait, c.Dots.Of(trait)))
			}
		}
		sheet.Add(group.title(), items...)
	}
	var others []display.Item
	for _, name := range g.otherAbilities(c) {
		others = append(others, traitItem(Trait(name), c.Dots.Of(Trait(name))))
	}
	sheet.Add(words.Label(otherAbilities), others...)
}

// addPlay adds the weapons, the effects and the extended rolls.
func (g *Game) addPlay(sheet *display.Sheet, c *Character) {
	var weapons []display.Item
	for _, name := range c.Weapons {
		weapons = append(weapons, display.Text(words.Spaced(name), "("+g.describeWeapon(c, g.weapon(c, name))+")"))
	}
	sheet.Add("Weapons", weapons...)
	g.Referee().AddToSheet(sheet, c)
	addProjects(sheet, c)
}

// presentState lists what matters in the middle of a game.
func (g *Game) presentState(c *Character) (items []display.Item) {
	add := func(holds bool, item display.Item) {
		if holds {
			items = append(items, item)
		}
	}
	health := display.Number(words.Capital(g.healthLevel(c)), c.Damage.Total()).Keyed("damage")
	add(c.Damage.Total() > 0, health.Reading("("+c.Damage.String()+")"))
	add(c.Silver > 0, display.Number("from "+g.baneOf(c), c.Silver).Keyed("silver"))
	add(c.Wears != "", display.Text("wears", g.worn(c).String()))
	add(g.armourDice(c) > 0, display.Number("armour", g.armourDice(c)))
	add(g.fightOf(c) != nil, display.Number("actions left", g.actionsLeft(c)))
	add(c.Turn.Declared != "", display.Text("declared", c.Turn.Declared))
	add(len(c.Turn.Shares) > 0, display.Text("split", c.Turn.shares()))
	add(c.RemainedIn == g.Scene, display.Name("has remained active this scene").Keyed("remained-active"))
	wait := display.Seconds("next try at the Gauntlet in", c.NextCrossing.Since(g.Clock))
	add(c.NextCrossing > g.Clock, wait.Keyed("next-crossing"))
	return items
}

func (g *Game) summary(c *Character) string {
	n := g.natureOf(c)
	parts := []string{n.String()}
	add := func(holds bool, part string) {
		if holds {
			parts = append(parts, part)
		}
	}
	add(c.Shifter(), n.breeds[c.Breed].Name+" breed")
	add(c.Auspice != 0, words.Capital(c.Auspice.String()))
	add(c.Tribe != "", c.Tribe)
	add(c.Rank > 0, fmt.Sprint("rank ", c.Rank))
	add(c.Pack != "", "of "+c.Pack)
	add(c.XP > 0, fmt.Sprint(c.XP, " XP"))
	return strings.Join(parts, " · ")
}
