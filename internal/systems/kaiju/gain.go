package kaiju

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Stress is a source that gives again each day.
type Stress struct {
	Source string `json:"source"`
	Energy
	Trigger bool        `json:"trigger,omitempty"`
	Next    rules.Clock `json:"next"`
}

type gainArgs struct {
	Who    *Character `arg:"NAME" several:"yes" help:"Who gains."`
	Source string     `key:"source" words:"source" sample:"stress" help:"What gives it. An amount beside it replaces the source's own."`
	Energy
	Hours     int        `key:"hours" range:"1..24" help:"How long it went on, for what is given by the hour. It does not move the clock."`
	Wounds    int        `key:"wounds" label:"Wound points" range:"1..100" sample:"1" help:"The wound points, for violence or a wound."`
	Emotion   string     `key:"emotion" words:"emotion" as:"text" help:"What it stirs. If that is the triggering emotion, this is a trigger."`
	Cause     *Character `key:"cause" unread:"yes" label:"Who is to blame" help:"Who is to blame, for a rampage."`
	Helpless  bool       `flag:"helpless" label:"The victim was helpless" help:"The victim of violence was knocked out or held."`
	Trigger   bool       `flag:"trigger" label:"It is a trigger" help:"It comes from the triggering emotion, so 2 or more Primal at once can start an eruption."`
	Sustained bool       `flag:"sustained" label:"Every day" help:"It comes again each day, until relieved."`
}

func (g *Game) gain(t *rules.Table, a *gainArgs) {
	c := a.Who
	from, err := g.findSource(a.Source)
	if err != nil {
		t.Stop(err)
		return
	}
	t.Require(c.inPlay(), rulePrimal, "%s is %s", c, c.State)
	if from.OnceADay {
		t.Require(c.DrankOn != g.Clock.Day(), ruleCelestial,
			"%s does any good only once a day", sourcePhrase(from.Name))
		c.DrankOn = g.Clock.Day()
	}
	stress := Stress{
		Source:  from.Name,
		Energy:  a.Energy,
		Trigger: a.Trigger || a.Emotion != "" && words.Same(a.Emotion, c.Emotion),
		Next:    g.Clock.Add(rules.Day),
	}
	if stress.Trigger {
		t.Engage(c) // One eruption must be settled before another can begin.
	}
	if a.Energy == (Energy{}) {
		stress.Energy = g.rollAmount(t, c, from, a)
	} else if a.Hours > 0 {
		stress.Energy = Energy{Primal: a.Primal * a.Hours, Celestial: a.Celestial * a.Hours}
	}
	stress.requireOneKind(t)
	if a.Cause != nil {
		c.Cause = a.Cause.ID
	}
	if a.Sustained || from.Sustained {
		c.Stresses = append(slices.Clip(c.Stresses), stress)
		t.Whisper(c, ruleSustained, "For %s, %s will come again each day, until it is ended.",
			c, sourcePhrase(from.Name))
	}
	g.gainFromStress(t, c, stress)
}

// findSource finds a source of energy. With no name, it is one that gives nothing of its own.
func (g *Game) findSource(typed string) (*source, error) {
	if typed == "" {
		return &source{Named: datafile.Named{Name: "energy"}}, nil
	}
	return datafile.Find("source", g.data.Sources, typed)
}

// rollAmount works out what a source gives, and rolls its die if it has one.
func (g *Game) rollAmount(t *rules.Table, c *Character, from *source, a *gainArgs) (total Energy) {
	if from.PerWound > 0 && from.Primal == 0 && a.Wounds == 0 {
		t.RejectField("wounds", "say how many points, as wounds=3", "say how many wound points")
	}
	if a.Hours > 0 && !from.Hourly {
		t.Reject("%s does not go by the hour", sourcePhrase(from.Name))
	}
	for range max(a.Hours, 1) {
		total.Primal += from.Primal
		total.Celestial += from.Celestial
		if from.Die > 0 {
			total.Primal += t.RollDie(rules.Roll{Who: c, Purpose: from.Name, Rule: rulePrimal}, from.Die)
		}
	}
	total.Primal += a.Wounds * from.PerWound
	if a.Helpless {
		total.Primal += from.IfHelpless
	}
	return total
}

// gainFromStress gives c a stress's energy, which may set off an eruption.
func (g *Game) gainFromStress(t *rules.Table, c *Character, s Stress) {
	if s.Celestial > 0 {
		g.gainCelestial(t, c, s.Celestial, ruleCelestial)
		return
	}
	g.gainPrimal(t, c, s.Primal, rulePrimal)
	if s.Trigger && s.Primal >= 2 && c.atPeace() {
		g.trigger(t, c)
	}
}

type relieveArgs struct {
	Who    *Character `arg:"NAME" several:"yes" help:"Who."`
	Source string     `arg:"[SOURCE]" words:"sustained" help:"Which ends. All of them, if not given."`
}

func (g *Game) relieve(t *rules.Table, a *relieveArgs) {
	c := a.Who
	ends := func(s Stress) bool { return a.Source == "" || words.Same(s.Source, a.Source) }
	if !slices.ContainsFunc(c.Stresses, ends) {
		t.RefuseAsNeedless(ruleSustained, "%s has no such stress", c)
		return
	}
	c.Stresses = slices.DeleteFunc(slices.Clone(c.Stresses), ends)
	t.Whisper(c, ruleSustained, "%s is free of %s.", c, cmp.Or(sourcePhrase(a.Source), "every lasting stress"))
}
