package w20

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

type useArgs struct {
	Who     *Character          `arg:"NAME" help:"Who uses it."`
	Power   string              `arg:"POWER" words:"power" help:"A gift, rite, fetish or the like on the sheet."`
	Targets []effects.Character `arg:"[TARGET...]" help:"Whom it is used on, if not the user. A power for a group finds its own."`
	effects.Ways
	Gauntlet string `key:"gauntlet" words:"gauntlet" help:"The Gauntlet here, for a power that reads it, if the table's is not set."`
	effects.OnTheSpot
	Action bool `flag:"action" label:"It takes an action" help:"For such a power: it takes an action."`
	Effort
	gathering
}

func (g *Game) usePower(t *rules.Table, a *useArgs) {
	p, err := g.powerToUse(a)
	tableGauntlet := g.Place
	if err == nil && a.Gauntlet != "" {
		g.Place, err = g.Gauntlet(a.Gauntlet)
	}
	if err != nil {
		t.Stop(err)
		return
	}
	if done := g.Referee().TurnOn(t, a.Who, &p.Power); !done {
		g.perform(t, a, p)
	}
	g.Place = tableGauntlet
}

func (g *Game) perform(t *rules.Table, a *useArgs, p *power) {
	use := g.prepare(t, a.Who, p, a.Targets, a.Ways)
	call := g.callToRite(t, a.Who, p, a.gathering)
	if a.Willpower && (use.Rolls() || p.isAttack() || len(p.OpeningRoll()) > 0) {
		g.requireTakesWillpower(t, p)
	}
	if p.Kind != rite {
		g.invoke(t, &use, p, a.Effort, 0)
		return
	}
	if a.Willpower && use.Rolls() {
		g.requireCanBuySuccess(t, a.Who, p.poolFor(&use))
	}
	// A player's rite asks questions, so it must be refused before those. The GM's is checked only when the action
	// is taken, or a forced one would be reported twice.
	if p.takesAction(use.Rolls()) && !t.Author.GM {
		g.requireHasAction(t, a.Who, p.poolFor(&use))
	}
	spare, goesAhead := g.gatherForRite(t, call, p, a.Others)
	if goesAhead {
		g.invoke(t, &use, p, a.Effort, spare)
	}
}

var errIsInData = effects.InData("cost=, roll= and action")

// powerToUse finds a power in the data, or makes one up for what is only on the sheet.
func (g *Game) powerToUse(a *useArgs) (*power, error) {
	if p := g.data.power(a.Power); p != nil {
		if a.Given() || a.Action {
			return nil, errIsInData
		}
		return p, nil
	}
	var unwritten []string
	for _, p := range g.powersNotInData(a.Who) {
		if effects.SameName(p.Name, a.Power) {
			p.Action = a.Action
			return p, g.data.catalogue.Improvise(&p.Power, p.Name, &a.OnTheSpot)
		}
		unwritten = append(unwritten, p.Name)
	}
	return nil, g.data.catalogue.UnknownPower(a.Power, unwritten)
}

// prepare refuses a use that cannot be made. It changes nothing.
func (g *Game) prepare(
	t *rules.Table, c *Character, p *power, named []effects.Character, ways effects.Ways,
) effects.Use {
	r := g.Referee()
	g.RequireCanAct(t, c)
	first := c
	if len(named) > 0 {
		first = named[0].(*Character)
	}
	g.requireKnows(t, c, p, first)
	requireCalmForGift(t, c, p)
	use := r.Prepare(t, &p.Power, c, named, ways)
	if g.Place == 0 && p.needsGauntlet(&use, c) {
		t.Refuse(rulePower, "%s depends on the Gauntlet here; %s", p, words.Wording{
			Typed: "give gauntlet=, or the GM can set table gauntlet=",
			Plain: "give its rating, or the GM can set one for the table",
		})
	}
	for _, each := range use.Targets {
		target := each.(*Character)
		if target != c && len(named) > 0 {
			t.Require(!target.Dead, ruleHealth, "%s is dead", target)
		}
		if target != c && len(named) > 0 && !p.Across {
			g.requireCanReach(t, c, target)
		}
		g.variant().RequireCanUse(t, c, p.Name, target)
	}
	if p.rollsGnosis(&use) {
		g.requireCanUseGnosis(t, c)
		t.Require(use.Price[0] == 0, ruleGnosis, "%s cannot use both Gnosis and Rage in one turn", c)
	}
	r.Host.RequirePrice(t, c, use.Price, &p.Power)
	if p.FullTurn && g.fightOf(c) != nil {
		t.Require(c.Turn.isFresh(), rulePower, "%s takes a whole turn, and %s has begun this one", p, c)
	}
	return use
}

func requireCalmForGift(t *rules.Table, c *Character, p *power) {
	t.Require(p.Kind != gift || c.Frenzy == calm, ruleFrenzy, "%s cannot use gifts in frenzy", c)
}

// needsGauntlet reports whether a use must know the Gauntlet. One whose roll the Umbra spares need not.
func (p *power) needsGauntlet(use *effects.Use, user *Character) bool {
	if !p.Reads(factGauntlet) {
		return false
	}
	isSpared := user.Realm == umbra && p.NoRoll.Given() && !use.Rolls()
	return !isSpared
}

func (p *power) pool() Pool { return poolOf(p.Roll.Traits) }

// firstPool is what the user rolls first, by the power's own roll or in its steps.
func (p *power) firstPool() Pool { return cmp.Or(p.pool(), poolOf(p.OpeningRoll())) }

// poolFor is what one use of the power rolls.
func (p *power) poolFor(use *effects.Use) Pool {
	if p.AgainstGarou.Given() && len(use.Targets) == 1 && use.Targets[0].(*Character).Garou() {
		return poolOf(p.AgainstGarou.Traits)
	}
	return p.firstPool()
}

// rollsGnosis reports whether the use's roll keeps its user from Rage in that turn.
func (p *power) rollsGnosis(use *effects.Use) bool {
	return p.pool().has(gnosis) && !p.WithRage && use.Rolls()
}

// invoke carries out a use that has been prepared. Spare counts those who take part in a rite beyond its need.
func (g *Game) invoke(t *rules.Table, use *effects.Use, p *power, effort Effort, spare int) {
	c, rolls := use.User.(*Character), use.Rolls()
	if p.isAttack() && len(use.Targets) > 0 {
		b := g.blowOfManoeuvre(c, use.Targets[0].(*Character), p)
		g.makeAttack(t, &b, effort)
		return
	}
	if rolls {
		if allowed := g.AskLeave(t, c, p.poolFor(use)); !allowed {
			return
		}
	}
	if p.rollsGnosis(use) {
		g.noteGnosisRoll(c)
	}
	share := 0
	if p.takesAction(rolls) {
		share = g.useAction(t, c, p.poolFor(use))
	}
	if p.FullTurn {
		c.Turn.ExtraUsed = c.Turn.Extra
	}
	use.Pay()
	use.PutIn(effects.Effort{Specialty: effort.Specialty, Willpower: effort.Willpower, Dice: share})
	outcome := effects.Sure
	if rolls {
		k := g.checkOfPower(t, use, p)
		k.Effort = effort
		g.easeRite(&k.Against, spare)
		k.limitToShare(t, share)
		outcome = g.Roll(t, &k)
	}
	use.Resolve(func(target effects.Character) rules.Outcome { return g.afterResistance(t, c, target, p, outcome) })
	if p.Kind == talen && outcome.Value > 0 {
		g.useUp(t, c, p)
	}
	if p.Kind == rite {
		g.suggestRiteTime(t, c, p)
	}
	if rolls && p.pool().has(rage) {
		g.frenzyIfEnraged(t, c, outcome.Value)
	}
	if p.takesAction(rolls) {
		g.afterAction(t, c)
	}
}

// manner is the tag of the power's rolls.
func (p *power) manner() string {
	if p.Kind == rite {
		return tagRite
	}
	return tagPower
}

func (g *Game) checkOfPower(t *rules.Table, use *effects.Use, p *power) Check {
	s := setting{manner: p.manner(), about: p.About}
	if p.Healing {
		s.use = forHealing
	}
	if len(use.Targets) == 1 && use.Targets[0] != use.User {
		s.other = use.Targets[0].(*Character)
	}
	k := g.checkIn(t, use.User.(*Character), p.poolFor(use), &s, g.difficulty(t, use.Difficulty()))
	k.Purpose, k.Label, k.Rule = p.ID(), p.String(), rulePower
	return k
}

// afterResistance is what is left of a power's successes against one target.
func (g *Game) afterResistance(
	t *rules.Table, c *Character, target effects.Character, p *power, outcome rules.Outcome,
) rules.Outcome {
	if other := target.(*Character); p.Against.Given() && other != c && outcome.Value > 0 {
		outcome.Value = max(0, g.resist(t, c, outcome.Value, other, poolOf(p.Against.Traits)))
	}
	return outcome
}

// useUp takes one talen from the sheet.
func (g *Game) useUp(t *rules.Table, c *Character, p *power) {
	for _, kind := range []powerKind{talen, fetish, otherPower} {
		list := c.powers(kind)
		if i := p.entryOf(*list); i >= 0 {
			*list = slices.Delete(slices.Clone(*list), i, i+1)
			t.Whisper(c, rulePower, "%s's %s is used up.", c, p)
			return
		}
	}
}
