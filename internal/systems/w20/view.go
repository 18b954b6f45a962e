package w20

import (
	"fmt"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// Facts lists the clock and the moon.
func (g *Game) Facts() []display.Item {
	facts := append(g.When(), display.Word("moon", g.Moon.String()))
	if g.Stress {
		facts = append(facts, display.Flag("stress", true))
	}
	return facts
}

// Fights describes the fights for the tracker.
func (g *Game) Fights() []display.Fight {
	initiative := func(id rules.ID) int { return g.character(id).Turn.Initiative }
	var fights []display.Fight
	for _, f := range g.Battles {
		phase, stage := f.phase()
		view := f.View(f.Turn, fmt.Sprintf("Turn %d, %s", f.Turn, stage), initiative)
		view.Phase = phase
		view.Pass = f.Pass
		view.AllDeclare = f.isDeclaring()
		fights = append(fights, view)
	}
	return fights
}

// phase names the part of the turn, as a fixed word and for reading.
func (f *Fight) phase() (key, text string) {
	switch {
	case f.isDeclaring():
		return "declarations", "declarations"
	case f.Pass > 0:
		return "rage", fmt.Sprint("Rage pass ", f.Pass)
	}
	return "actions", "actions"
}

// Glance puts a character in one line.
func (g *Game) Glance(who rules.Character) display.Glance {
	c := who.(*Character)
	var glance display.Glance
	if c.Shifter() {
		form := g.formOf(c, c.Form)
		glance.Shape, glance.ShapeKey = form.title, form.Name
	}
	if !c.isBodiless() {
		glance.Track = c.Damage.Track(g.boxes(c), func(n int) display.Box {
			return display.Box{Name: words.Capital(g.box(c, n).Name), Penalty: g.box(c, n).Penalty}
		})
	}
	if c.isSpirit() {
		glance.AddMeter("Essence", c.essence())
	}
	for _, trait := range innateTraits {
		points := *c.points(trait)
		glance.AddMeter(trait.title(), points)
		// Rage cannot be picked for a pool, since it has a roll of its own whose difficulty is the moon's.
		if trait != rage && points.Permanent > 0 {
			glance.Meters[len(glance.Meters)-1].Pick = string(trait)
		}
	}
	g.variant().Glance(c, &glance)
	if c.Dead {
		glance.AddFall(display.Status{Kind: "dead", Label: "dead"})
	} else {
		g.addStatuses(&glance, c)
	}
	return glance
}

func (g *Game) addStatuses(glance *display.Glance, c *Character) {
	turn := &c.Turn
	switch {
	case c.slumbers():
		glance.AddFall(display.Status{Kind: "down", Label: "faded"})
	case g.isDown(c):
		glance.AddFall(display.Status{Kind: "down", Label: "incapacitated"})
	}
	if penalty := g.woundPenalty(c); penalty > 0 {
		glance.Add(display.Status{Kind: "wounds", Label: "-" + rules.Dice(penalty).String(), Amount: penalty})
	}
	if c.Frenzy != calm {
		glance.Add(display.Status{Kind: "frenzy", Label: c.Frenzy.String(), Of: c.Frenzy.String()})
	}
	glance.AddWhen(turn.Stunned, "stunned", "stunned")
	glance.AddWhen(turn.StunnedNext && !g.isDown(c), "stunned-next", "stunned next turn")
	glance.AddWhen(turn.Forfeit, "resisting-frenzy", "resisting frenzy")
	glance.AddWhen(c.HeldBy != 0, "held", "held")
	glance.AddWhen(c.LostWolf, "lost-wolf", "lost the wolf")
	switch {
	case c.Arrives != 0:
		glance.Add(display.Status{Kind: "crossing", Label: "crossing to " + c.Realm.place(), Of: c.Realm.String()})
	case c.Realm == umbra:
		glance.Add(display.Status{Kind: "umbra", Label: "in " + c.Realm.place()})
	case c.Realm != material:
		glance.Add(display.Status{Kind: "caught", Label: "in " + c.Realm.place()})
	}
	if left := turn.Extra - turn.ExtraUsed; left > 0 {
		glance.Add(display.Status{Kind: "extra-actions", Label: extraActions(left).String(), Amount: left})
	}
	glance.AddWhen(g.isReady(c), "ready", "ready")
	glance.AddWhen(g.exceedsSpeed(c), "too-fast", "too fast")
	g.addStanceStatuses(glance, c)
	g.Referee().AddStatuses(glance, c)
}

// addStanceStatuses adds how c is placed for the next attack.
func (g *Game) addStanceStatuses(glance *display.Glance, c *Character) {
	if cover := g.coverOf(c); cover != nil {
		glance.Add(display.Status{Kind: "cover", Label: cover.String(), Of: cover.Name, InSight: true})
	}
	if c.Aim.Turns > 0 {
		glance.Add(display.Status{Kind: "aiming", Label: "aiming", Amount: c.Aim.Turns})
	}
	if c.Turn.isDelaying() {
		glance.Add(display.Status{Kind: "delaying", Label: "holding an action", InSight: true})
	}
	glance.AddWhen(c.Ambush.On != 0, "ambushing", "lying in wait")
	glance.AddWhen(c.Turn.Surprised, "surprised", "surprised")
	if w := g.weapon(c, c.Clips.InUse.Weapon); w != nil && w.Clip > 0 {
		left := c.rounds(w).Current
		glance.Add(display.Status{Kind: "rounds", Label: roundCount(left).String() + " left", Of: w.Name, Amount: left})
	}
}
