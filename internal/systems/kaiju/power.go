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
	p, err := g.data.findPower(a.Power)
	if err != nil {
		t.Reject("%w (load adds powers from a file)", err)
		return
	}
	t.Require(c.has(p.Name), rulePower, "%s does not have %s", c, p)
	t.Require(target.inPlay(), rulePower, "%s is %s", target, target.State)
	g.requirePrimal(t, c, p.Primal, rulePower)
	g.spendPowerAction(t, c, target, p)
	t.Tell(rulePower, "%s uses %s.", c, p)
	g.pay(t, c, p.Primal, rulePower)
	works := g.rollForPower(t, c, target, p)
	if !works {
		t.Tell(rulePower, "It does nothing for %s.", c)
		return
	}
	if p.Text != "" {
		t.Whisper(c, rulePower, "%s", p.Text)
	}
	if p.Heals > 0 {
		healed := target.mend(p.Heals, anyWound)
		t.Tell(rulePower, "%s heals %d.", target, healed)
	}
	if p.Modifier != 0 {
		e := Effect{Source: p.Name, Modifier: p.Modifier, Rounds: p.Rounds}
		if p.Rounds == 0 {
			e.Until = g.Clock.Add(p.Lasts)
		}
		g.affect(t, target, e, rulePower)
	}
}

// spendPowerAction refuses a power that cannot be used on the target now, and spends any action that it takes.
func (g *Game) spendPowerAction(t *rules.Table, c, target *Character, p *power) {
	g.requireAbleToAct(t, c)
	g.requireNoRampage(t, c)
	if target != c {
		g.requireReach(t, c, target)
	}
	switch {
	case p.Name == mothersTouch:
		g.requireFreeHands(t, c, target)
	case target != c || !p.Free:
		g.requireFreeHands(t, c, nil)
	}
	if p.Free {
		g.requireFreeWayTo(t, c, Ward{Character: target.ID})
		return
	}
	g.requireWayTo(t, c, Ward{Character: target.ID})
	g.spendAction(t, c)
}

func (d *data) findPower(typed string) (*power, error) {
	name, _ := powerName(typed)
	if place, defined := d.powerPlaces[name]; defined {
		return &d.Powers[place], nil
	}
	return datafile.Find("power", d.Powers, cmp.Or(name, typed))
}

// rollForPower makes a power's roll, if it needs one, and reports whether the power works.
func (g *Game) rollForPower(t *rules.Table, c, target *Character, p *power) bool {
	switch {
	case p.Roll == "":
		return true
	case p.Against != "" && target.down():
		t.Tell(rulePower, "%s is senseless, and cannot resist.", target)
		return true
	case p.Name == mothersTouch && target.HeldBy == c.ID:
		t.Tell(ruleGrapple, "With %s in their grip, %s needs no roll.", target, c)
		return true
	}
	k := check{
		who: c, purpose: p.Name, rule: rulePower, selfMade: true,
		mine:   g.effort(t, c, p.Roll, target, false),
		theirs: t.BaseDifficulty("difficulty", p.Difficulty),
	}
	if p.Against != "" && target != c {
		k = g.versus(t, c, p.Roll, target, p.Against, p.Name, rulePower)
	}
	return g.roll(t, &k) >= success
}
