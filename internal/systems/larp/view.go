package larp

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
		stage := "Normal Actions"
		if f.Surprise {
			stage = "surprise"
		} else if f.Turn > 1 {
			stage = fmt.Sprint("Rage round ", f.Turn-1)
		}
		fights = append(fights, f.View(f.Round, fmt.Sprintf("Round %d, %s", f.Round, stage), func(id rules.ID) int { return g.character(id).Round.Initiative }))
	}
	return fights
}

// Glance puts a character in one line.
func (g *Game) Glance(who rules.Character) display.Glance {
	c := who.(*Character)
	own := c.Physical.points()
	glance := display.Glance{Meters: []display.Meter{{Name: "Physical", Current: g.biddable(c, physical), Max: own.Permanent + g.data.Forms[c.Form].Traits, Plain: true}}}
	if c.Kind == kindGarou {
		glance.Shape = c.Form.Title().String()
	}
	glance.Track = c.Damage.Track(g.boxes(c), func(n int) display.Box {
		return display.Box{Name: words.Title(g.box(c, n).Name), Penalty: g.box(c, n).Penalty}
	})
	glance.AddMeter("Rage", c.Rage)
	glance.AddMeter("Gnosis", c.Gnosis)
	glance.AddMeter("Willpower", c.Willpower)
	if glance.AddIf(c.Dead, "dead"); c.Dead {
		return glance
	}
	level := g.level(c)
	glance.AddIf(level.Penalty > 0 || level.LosesTies || level.Down, "%s", level)
	glance.AddIf(c.Frenzy, "frenzy")
	glance.AddIf(c.Round.Surprised, "surprised")
	glance.AddIf(c.Round.Holding && !c.Round.NormalUsed, "holding an action")
	glance.AddIf(c.HeldBy != 0, "held")
	glance.AddIf(c.Unseen, "unseen")
	glance.AddIf(c.Disarmed, "disarmed")
	glance.AddIf(c.Slowed > 0, "hamstrung")
	glance.AddIf(c.InUmbra, "in the Umbra")
	for _, e := range c.Effects {
		glance.AddIf(true, "%s", e.Power)
	}
	return glance
}

// Sheet lays out a whole character, starting with what is left to it this round.
func (g *Game) Sheet(who rules.Character) display.Sheet {
	c := who.(*Character)
	sheet := display.Sheet{Summary: words.Capital(c.Kind.String()), Check: &display.Check{Verb: "challenge", Join: " ", Picks: 2, Difficulty: 6, Easiest: 1, Hardest: 30}}
	if c.Kind == kindGarou {
		sheet.Summary += " · " + c.Breed.String()
	}
	if f := g.fightOf(c); f != nil && !g.down(c) {
		sheet.Add("This round", g.left(f, c)...)
	}
	var retests, effects []display.Item
	for _, row := range g.data.Abilities {
		if levels, has := c.Abilities[Ability(row.Name)]; has {
			retests = append(retests, display.Item{Name: words.Title(row.Name), Value: levels.String(), Pick: "ability=" + row.Name})
		}
	}
	for _, e := range c.Effects {
		if effects = append(effects, display.Item{Name: e.Power, Value: e.left()}); e.Retest != "" {
			retests = append(retests, display.Item{Name: e.Power, Value: "(" + e.Retest + ")"})
		}
	}
	if f := g.fightOf(c); c.Unseen || c.Hidden || f != nil && f.Surprise && !c.Round.Surprised {
		retests = append(retests, display.Item{Name: "surprise"})
	}
	sheet.Add("Retests", retests...)
	for in := physical; in <= mental; in++ {
		items := []display.Item{{Name: "traits", Value: c.traits(in).points().String(), Pick: strings.ToLower(in.String())}}
		if named := c.traits(in).named(); named != "" {
			items = append(items, display.Item{Name: named})
		}
		if in == physical && g.data.Forms[c.Form].Traits > 0 {
			items = append(items, display.Item{Name: c.Form.Title().String(), Value: "+" + strconv.Itoa(g.formTraits(c))})
		}
		sheet.Add(in.String(), items...)
	}
	sheet.AddList("Negative", c.Negatives...)
	sheet.AddList("Gifts", c.Gifts...)
	sheet.AddList("Fetishes", c.Fetishes...)
	sheet.AddList("Talens", c.Talens...)
	sheet.AddList("Gear", c.Gear...)
	sheet.AddList("Weapons", c.Weapons...)
	sheet.Add("Effects", effects...)
	return sheet
}

// left lists what c can still spend this round. It asks the rules, on a table that nobody reads.
func (g *Game) left(f *Fight, c *Character) []display.Item {
	t, round := rules.NewTable(nil, rules.Terms{}), &c.Round
	rage := 0
	for rage < c.Rage.Current && t.Allows(func() { g.mayUseRage(t, c, rage+1) }) {
		rage++
	}
	actions := 0
	if t.Allows(func() { g.mayBuyAction(t, c) }) {
		actions = g.extraActionsLeft(c)
		if round.GnosisTurn == 0 {
			actions += rage
		}
	}
	if round.Paid >= nextRageRound(f, c) {
		actions++ // a step has paid for it already
	}
	acting := !round.Surprised && (round.Gone < f.Turn || round.Holding)
	if f.Turn > 1 && f.Go != c.ID {
		acting = acting && actions > 0 && round.Acted < f.Turn
	}
	normal := normalToCome(f, c) && acting
	beside, instead := g.allowance(c, f.Turn)
	moving := strconv.Itoa(max(0, beside-round.Steps))
	switch {
	case !acting || c.HeldBy != 0:
		moving = "0"
	case round.OnlyMoving:
		moving = strconv.Itoa(max(0, instead-round.Steps))
	case normal || f.Turn > 1 && round.Acted < f.Turn:
		moving += fmt.Sprintf(" (%d if only moving)", instead-round.Steps)
	}
	return []display.Item{
		{Name: "Normal Action", Value: keyset.YesOrNo(normal)},
		{Name: "Personal Activation", Value: keyset.YesOrNo(acting && f.Turn == 1 && !round.Personal)},
		{Name: "Rage actions", Value: strconv.Itoa(max(0, min(actions, lastTurn+1-nextRageRound(f, c))))},
		{Name: "Rage to spend", Value: strconv.Itoa(rage)},
		{Name: "Gnosis allowed", Value: keyset.YesOrNo(t.Allows(func() { g.mayUseGnosis(t, c) }))},
		{Name: "steps", Value: moving},
	}
}
