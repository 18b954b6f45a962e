package kaiju

import (
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

type useArgs struct {
	Who     *Character          `arg:"NAME" help:"Who uses it."`
	Power   string              `arg:"POWER" words:"power" help:"One on the sheet."`
	Targets []effects.Character `arg:"[TARGET...]" help:"Whom it is used on. A power for oneself or for a whole group needs nobody."`
	effects.Ways
	effects.OnTheSpot
	Against Trait `key:"against" label:"Target's trait" words:"rating" help:"For such a power: what the target rolls, in place of a difficulty."`
	Free    bool  `flag:"free" label:"It takes no action" help:"For such a power: it takes no action."`
}

func (g *Game) use(t *rules.Table, a *useArgs) {
	p, err := g.powerToUse(t, a)
	if err != nil {
		t.Stop(err)
		return
	}
	done := g.Referee().TurnOn(t, a.Who, &p.Power)
	if !done {
		use := g.prepare(t, a.Who, p, a.Targets, a.Ways)
		g.invoke(t, &use, p)
	}
}

// powerToUse finds a power in the data, or makes one up for what is only on the sheet.
func (g *Game) powerToUse(t *rules.Table, a *useArgs) (*power, error) {
	if p := g.data.catalogue.Power(a.Power); p != nil {
		if a.Given() || a.Against != "" || a.Free {
			return nil, effects.InData("cost=, roll=, against= and free")
		}
		return g.data.rowOf(p), nil
	}
	unwritten := g.powersNotInData(a.Who)
	i := slices.IndexFunc(unwritten, func(name string) bool { return effects.SameName(name, a.Power) })
	switch {
	case i < 0:
		return nil, g.data.catalogue.UnknownPower(a.Power, unwritten)
	case a.Against != "" && (a.Roll == "" || len(a.Targets) == 0):
		return nil, words.Mistake("against= goes with roll= and a target",
			"to be resisted, it needs a roll and a target")
	case a.Roll != "" && a.Against == "" && t.Difficulty == nil:
		return nil, words.Mistake("roll= needs difficulty=N, or against= and a target",
			"the roll needs a difficulty, or a target and what they resist with")
	}
	p := &power{Named: datafile.Named{Name: unwritten[i]}, Free: a.Free}
	if a.Against != "" {
		p.Against.Traits = []string{string(a.Against)}
	}
	return p, g.data.catalogue.Improvise(&p.Power, p.Name, &a.OnTheSpot)
}

// prepare refuses a use that cannot be made, unless for want of an action. It changes nothing.
func (g *Game) prepare(
	t *rules.Table, c *Character, p *power, named []effects.Character, ways effects.Ways,
) effects.Use {
	r := g.Referee()
	t.Require(p.Index < 0 || r.Has(c, &p.Power), rulePower, "%s does not have %s", c, p)
	use := r.Prepare(t, &p.Power, c, named, ways)
	for _, each := range use.Targets {
		target := each.(*Character)
		t.Require(target.inPlay(), rulePower, "%s is %s", target, target.State)
	}
	g.requirePrimal(t, c, use.Price[inPrimal], rulePower)
	g.requireAbleToAct(t, c)
	r.Host.RequirePrice(t, c, use.Price, &p.Power)
	for _, target := range use.Targets {
		g.requireCanUseOn(t, c, target.(*Character), p)
	}
	if len(use.Targets) == 0 {
		g.requireFreeHands(t, c, nil)
	}
	return use
}

// requireCanUseOn refuses a target whom c cannot get at. A power for a whole group passes any guard.
func (g *Game) requireCanUseOn(t *rules.Table, c, target *Character, p *power) {
	if target != c {
		g.requireReach(t, c, target)
	}
	if target != c && p.Harms() {
		g.requireAllowed(t, c, target, toAttack)
	}
	switch {
	case p.Name == mothersTouch:
		g.requireFreeHands(t, c, target)
	case target != c || !p.Free:
		g.requireFreeHands(t, c, nil)
	}
	switch ward := (Ward{Character: target.ID}); {
	case p.Target >= effects.Allies:
	case p.Free:
		g.requireFreeWayTo(t, c, ward)
	default:
		g.requireWayTo(t, c, ward)
	}
}

// invoke carries out a use that has been prepared. Each target who resists has a check of their own,
// and one check against the difficulty serves for all the rest.
func (g *Game) invoke(t *rules.Table, use *effects.Use, p *power) {
	c, rolls, difficulty := use.User.(*Character), use.Rolls(), use.Difficulty()
	if !p.Free {
		g.spendAction(t, c)
	}
	use.Pay()
	var shared rules.Outcome
	hasShared := false
	use.Resolve(func(each effects.Character) rules.Outcome {
		target := each.(*Character)
		a := effects.Attempt{Name: p.Name, Title: p.String(), Who: c, Other: target, Traits: p.Roll.Traits}
		switch {
		case !rolls:
			return effects.Sure
		case p.Name == mothersTouch && target.HeldBy == c.ID:
			t.Tell(ruleGrapple, "With %s in their grip, %s needs no roll.", target, c)
			return effects.Sure
		case p.Against.Given() && target != c:
			a.Against = p.Against.Traits
			return g.rollForPower(t, &a, rules.Sum{})
		case !hasShared:
			if len(use.Targets) > 1 {
				a.Other = nil
			}
			shared = g.rollForPower(t, &a, t.BaseDifficulty("difficulty", difficulty))
			hasShared = true
		}
		return shared
	})
}

// rollForPower makes a check against the other party, or else against the difficulty.
// Its successes are its grade, from 1 to 3.
func (g *Game) rollForPower(t *rules.Table, a *effects.Attempt, difficulty rules.Sum) rules.Outcome {
	c := a.Who.(*Character)
	other, _ := a.Other.(*Character)
	isResisted := len(a.Against) > 0
	if isResisted && other.isDown() {
		t.Tell(rulePower, "%s is senseless, and cannot resist.", other)
		return effects.Sure
	}
	k := check{
		who: c, purpose: a.Name, label: a.Title, rule: rulePower, selfMade: !isResisted,
		mine:   g.actionSide(t, c, setting{use: forPower, trait: Trait(a.Traits[0]), other: other}),
		theirs: side{Sum: difficulty},
	}
	if isResisted {
		s := setting{use: forResisting, trait: Trait(a.Against[0]), other: c}
		if s.trait == parry || s.trait == dodge {
			s.use = forDefence
		}
		k.opponent = other
		k.theirs = g.actionSide(t, other, s)
	}
	result := g.roll(t, &k)
	return rules.Outcome{Value: max(0, int(result))}
}
