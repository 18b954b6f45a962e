package kaiju

import (
	"cmp"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
)

type useArgs struct {
	Who    *Character `arg:"NAME" help:"Who uses it."`
	Power  string     `arg:"POWER" words:"power" help:"One on the sheet that is in the table's data."`
	Target *Character `arg:"[TARGET]" help:"On whom, if not the user."`
}

func (g *Game) use(t *rules.Table, a *useArgs) {
	c, target := a.Who, cmp.Or(a.Target, a.Who)
	name, _ := powerName(a.Power)
	p, err := datafile.Find("power", g.data.Powers, cmp.Or(name, a.Power))
	if err != nil {
		t.Reject("%w (load adds powers from a file)", err)
		return
	}
	t.Require(c.has(p.Name), rulePower, "%s does not have %s", c, p)
	t.Require(target.State != dead && target.State != banished, rulePower, "%s is %s", target, target.State)
	if g.mayPay(t, c, p.Primal, rulePower); p.Free {
		g.mayAct(t, c)
	} else {
		g.takeAction(t, c)
	}
	t.Tell(rulePower, "%s uses %s.", c, p)
	if g.pay(t, c, p.Primal, rulePower); !g.works(t, c, target, p) {
		t.Tell(rulePower, "It does nothing for %s.", c)
		return
	}
	if p.Text != "" {
		t.Whisper(c, rulePower, "%s", p.Text)
	}
	if p.Heals > 0 {
		t.Tell(rulePower, "%s heals %d.", target, target.mend(p.Heals, func(Wound) bool { return true }))
	}
	if e := (Effect{Source: p.Name, Modifier: p.Modifier, Rounds: p.Rounds}); p.Modifier != 0 {
		if p.Rounds == 0 {
			e.Until = g.Clock.Add(p.Lasts)
		}
		g.affect(t, target, e, rulePower)
	}
}

func (g *Game) works(t *rules.Table, c, target *Character, p *power) bool {
	switch {
	case p.Roll == "":
		return true
	case p.Name == mothersTouch && target.HeldBy == c.ID:
		t.Tell(ruleGrapple, "With %s in their grip, %s needs no roll.", target, c)
		return true
	}
	k := check{who: c, purpose: p.Name, rule: rulePower, mine: g.effort(t, c, p.Roll, target, false), theirs: fixed(t, "difficulty", p.Difficulty)}
	if p.Against != "" && target != c {
		k = g.versus(t, c, p.Roll, target, p.Against, p.Name, rulePower)
	}
	return g.roll(t, &k) > 0
}
