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
	Who    *Character `arg:"NAME" help:"Who gains."`
	Source string     `key:"source" words:"source" help:"What gives it. An amount beside it replaces the source's own."`
	Energy
	Hours     int        `key:"hours" range:"1..24" help:"For a source that goes by the hour, or an amount for each hour. It does not move the clock."`
	Wounds    int        `key:"wounds" range:"1..100" help:"The wound points, for violence or a wound."`
	Emotion   string     `key:"emotion" help:"What it stirs. If that is the triggering emotion, this is a trigger."`
	Cause     *Character `key:"cause" help:"Who is to blame, for a rampage."`
	Helpless  bool       `flag:"helpless" help:"The victim of violence was knocked out or held."`
	Trigger   bool       `flag:"trigger" help:"It comes from the triggering emotion."`
	Sustained bool       `flag:"sustained" help:"It comes again each day, until relieved."`
}

func (g *Game) gain(t *rules.Table, a *gainArgs) {
	c, from := a.Who, &source{Named: datafile.Named{Name: "energy"}}
	if a.Source != "" {
		var err error
		if from, err = datafile.Find("source", g.data.Sources, a.Source); err != nil {
			t.Stop(err)
			return
		}
	}
	t.Require(c.State != dead && c.State != banished, rulePrimal, "%s is %s", c, c.State)
	if from.OnceADay {
		t.Require(c.DrankOn != g.Clock.Day(), ruleCelestial, "only the first %s of the day does any good", from)
		c.DrankOn = g.Clock.Day()
	}
	stress := Stress{Source: from.Name, Energy: a.Energy, Trigger: a.Trigger || a.Emotion != "" && words.Same(a.Emotion, c.Emotion), Next: g.Clock.Add(rules.Day)}
	if a.Energy == (Energy{}) {
		stress.Energy = g.amount(t, c, from, a)
	} else if a.Hours > 0 {
		stress.Energy = Energy{Primal: a.Primal * a.Hours, Celestial: a.Celestial * a.Hours}
	}
	if stress.checkOne(t); a.Cause != nil {
		c.Cause = a.Cause.ID
	}
	if a.Sustained || from.Sustained {
		c.Stresses = append(slices.Clip(c.Stresses), stress)
		t.Whisper(c, ruleSustained, "%s's %s will come again each day, until it is relieved.", c, from)
	}
	g.feel(t, c, stress)
}

func (g *Game) amount(t *rules.Table, c *Character, from *source, a *gainArgs) (total Energy) {
	if from.PerWound > 0 && from.Primal == 0 && a.Wounds == 0 {
		t.Reject("say how many points, as wounds=3")
	}
	if a.Hours > 0 && !from.Hourly {
		t.Reject("%s does not go by the hour", from.Name)
	}
	for range max(a.Hours, 1) {
		if total.Primal, total.Celestial = total.Primal+from.Primal, total.Celestial+from.Celestial; from.Die > 0 {
			total.Primal += t.RollDie(rules.Roll{Who: c, Purpose: from.Name, Rule: rulePrimal}, from.Die)
		}
	}
	if total.Primal += a.Wounds * from.PerWound; a.Helpless {
		total.Primal += from.IfHelpless
	}
	return total
}

// feel takes in energy, which may set off an eruption.
func (g *Game) feel(t *rules.Table, c *Character, s Stress) {
	if s.Celestial > 0 {
		g.gainCelestial(t, c, s.Celestial, ruleCelestial)
		return
	}
	if g.gainPrimal(t, c, s.Primal, rulePrimal); s.Trigger && s.Primal >= 2 && c.Kind == kindKaiju && c.State == human && !c.Eruption.Coming {
		g.trigger(t, c)
	}
}

type relieveArgs struct {
	Who    *Character `arg:"NAME" help:"Who."`
	Source string     `arg:"[SOURCE]" words:"source" help:"Which ends. All of them, if not given."`
}

func (g *Game) relieve(t *rules.Table, a *relieveArgs) {
	c := a.Who
	left := slices.DeleteFunc(slices.Clone(c.Stresses), func(s Stress) bool { return a.Source == "" || words.Same(s.Source, a.Source) })
	if len(left) == len(c.Stresses) {
		t.Refuse(ruleSustained, "%s has no such stress", c)
	}
	c.Stresses = left
	t.Whisper(c, ruleSustained, "%s is free of %s.", c, cmp.Or(a.Source, "every lasting stress"))
}
