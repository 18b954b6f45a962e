package larp

import (
	"cmp"
	"errors"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/systems/turnorder"
)

type useArgs struct {
	Who      *Character          `arg:"NAME" help:"Who uses it."`
	Power    string              `arg:"POWER" words:"power" help:"A gift, fetish or talen on the sheet."`
	Targets  []effects.Character `arg:"[TARGET...]" param:"target" help:"Whom it is used on, if not the user. A power for a group finds its own."`
	Personal bool                `flag:"personal" label:"As Personal Activation" help:"As the Personal Activation, keeping the Normal Action. Once that is spent, this goes without saying."`
	Gnosis   bool                `flag:"gnosis" label:"Spend Gnosis to be sure" help:"Spend a point of Gnosis, so that a fetish or talen needs no challenge."`
	effects.Ways
	effects.OnTheSpot
	Static int  `key:"static" label:"Static traits" range:"1..100" help:"For such a power: the traits that its challenge is against, if not the target's."`
	Innate bool `flag:"innate" label:"Takes no action" help:"For such a power: it takes no action."`
	Contest
}

// An activation is a use of a power that has passed the checks of whom it reaches.
type activation struct {
	effects.Use
	user  *Character
	power *power
	// mustWake is set for a fetish or talen that no Gnosis has made sure of.
	mustWake bool
	personal bool
	throwing Throwing
}

func (g *Game) use(t *rules.Table, a *useArgs) {
	p, err := g.powerToUse(a)
	if err != nil {
		t.Stop(err)
		return
	}
	if done := g.Referee().TurnOn(t, a.Who, &p.Power); done {
		return
	}
	use := g.prepare(t, p, a)
	if t.Stopped() {
		return
	}
	a.isNeedless = !use.mustWake && !use.Rolls()
	if a.isNeedless && a.Result != nil && *a.Result == callerLost {
		t.Refuse(ruleFloor, "%s calls no challenge, so there is none to lose", p)
	}
	g.spendActionOn(t, &use)
	g.requireCanAfford(t, &use)
	g.invoke(t, &use)
}

// powerToUse finds a power in the data, or makes one up for what is only on the sheet.
func (g *Game) powerToUse(a *useArgs) (*power, error) {
	if p := g.data.power(a.Power); p != nil {
		if a.Given() || a.Static > 0 || a.Innate {
			return nil, effects.InData("cost=, roll=, static= and innate")
		}
		return p, nil
	}
	var unwritten []string
	for _, p := range g.powersNotInData(a.Who) {
		if effects.SameName(p.Name, a.Power) {
			return p, g.improvise(p, a)
		}
		unwritten = append(unwritten, p.Name)
	}
	return nil, g.data.catalogue.UnknownPower(a.Power, unwritten)
}

// improvise fills in a power from the line. Its challenge is against any target, unless the line makes it static.
func (g *Game) improvise(p *power, a *useArgs) error {
	if err := g.data.catalogue.Improvise(&p.Power, p.Name, &a.OnTheSpot); err != nil {
		return err
	}
	if p.costsAbility() {
		return errors.New("a cost in ability levels needs the power in the data; define puts it there")
	}
	p.Innate = a.Innate
	if a.Static > 0 {
		p.Difficulty = effects.Number(a.Static)
	} else {
		p.Opposed = p.Roll.Given() && len(a.Targets) > 0 && a.Targets[0] != effects.Character(a.Who)
	}
	p.spellOutChallenge()
	return checkChallenge(&p.Roll, &p.Against)
}

// prepare refuses a use on the wrong targets, or by one who cannot use the power. It changes nothing.
func (g *Game) prepare(t *rules.Table, p *power, a *useArgs) activation {
	c, r := a.Who, g.Referee()
	isAimed := p.Target >= effects.Allies
	for _, each := range a.Targets {
		if target := each.(*Character); target != c {
			isAimed = true
			g.requireTarget(t, c, target)
		}
	}
	if p.Against.Given() && !p.Difficulty.Given() && !isAimed {
		t.Refuse(ruleChallenge, "%s needs someone to be used against", p)
	}
	if p.Index >= 0 && !r.Has(c, &p.Power) {
		t.Require(false, ruleNormalAction, "%s does not have the %s %s", c, p.Kind, p)
	}
	t.Require(!a.Gnosis || p.Kind != gift, ruleFetish,
		"Gnosis can be spent to skip the challenge only for a fetish or talen")
	if most := g.data.Limits.Boost; a.Boost > most {
		t.Require(false, rulePower, "no power is boosted by more than %d", most)
	}
	g.requireAllowed(t, c, nil, toUsePowers)
	use := activation{user: c, power: p, mustWake: p.Kind != gift && !a.Gnosis, personal: a.Personal}
	use.throwing = a.Throwing
	use.Use = r.Prepare(t, &p.Power, c, a.Targets, a.Ways)
	use.Price[poolGnosis] += effects.OneIf(a.Gnosis)
	for _, each := range use.Targets {
		if target := each.(*Character); use.contests(target) {
			g.requireAllowed(t, c, target, toChallenge[use.category()])
		}
	}
	return use
}

// category is that of the power's challenge, which it must have.
func (use *activation) category() category {
	return category(slices.Index(categoryWords, use.power.Roll.Traits[0]))
}

// contests reports whether the use calls a challenge against a target.
func (use *activation) contests(target *Character) bool {
	return target != use.user && use.power.Against.Given() && use.Rolls()
}

func (use *activation) bidsGnosis() bool {
	return use.mustWake || use.Rolls() && use.category() == gnosis
}

// isHostile reports whether the use works on an opponent or an opposing force.
func (use *activation) isHostile() bool {
	c := use.user
	return use.power.Opposed || slices.ContainsFunc(use.Targets, func(target effects.Character) bool {
		return c.Side != "" && target.Who().Side != "" && !turnorder.Allies(c, target)
	})
}

// spendActionOn spends whatever action a use takes.
func (g *Game) spendActionOn(t *rules.Table, use *activation) {
	c, p := use.user, use.power
	switch f := g.fightOf(c); {
	case p.Innate || f == nil:
		g.requireAlert(t, c)
	case use.personal || f.Turn == 1 && c.Round.NormalUsed:
		g.makePersonalActivation(t, f, use)
	default:
		t.Require(f.Turn == 1 || !p.NormalAction, ruleRageAction, "%s takes the Normal Action", p)
		needsGnosis := use.bidsGnosis() || use.Price[poolGnosis] > 0
		g.takeAction(t, c, p.Kind == gift && !needsGnosis)
	}
}

func (g *Game) makePersonalActivation(t *rules.Table, f *Fight, use *activation) {
	c := use.user
	t.Require(!use.isHostile(), rulePersonal,
		"a Personal Activation cannot be used against an opponent or an opposing force")
	t.Require(!use.power.NormalAction, rulePersonal, "%s takes the Normal Action", use.power)
	t.Require(f.Turn == 1, rulePersonal,
		"a Personal Activation goes with the Normal Action, not with a Rage action")
	t.Require(!c.Round.Personal, rulePersonal, "%s has made this round's Personal Activation", c)
	g.useGo(t, f, c)
	if c.Round.holdsAction() {
		f.CutIn = c.ID // The held action must follow at once.
	}
	c.Round.Personal = true
	t.Charge(c, costPersonal, 1)
	t.Tell(rulePersonal, "%s makes a Personal Activation.", c)
}

// requireCanAfford refuses a use whose price cannot be paid, or would leave nothing to bid in its challenges.
func (g *Game) requireCanAfford(t *rules.Table, use *activation) {
	c, p := use.user, use.power
	rule := ruleNormalAction
	if p.Kind != gift && !use.mustWake {
		rule = ruleFetish
	}
	g.requirePrice(t, c, use.Price, p, rule)
	if use.bidsGnosis() && !p.IgnoresCaps {
		g.requireGnosisAllowed(t, c)
		t.Require(use.Price[poolRage] == 0 || g.roundOf(c) == nil, ruleGnosisLock,
			"%s cannot both spend Rage and bid Gnosis", c)
	}
	if use.mustWake {
		g.requireBid(t, c, gnosis, use.Price[poolGnosis]+1, ruleChallenge)
	}
	if use.Rolls() {
		g.requireBid(t, c, use.category(), use.Price[poolOf(use.category())]+1, ruleChallenge)
	}
}

// invoke pays for a use, makes its challenges, and does what the power does.
func (g *Game) invoke(t *rules.Table, use *activation) {
	c, p := use.user, use.power
	// What the price takes must not change whether there is a challenge, or how hard it is.
	rolls, bidsGnosis, difficulty := use.Rolls(), use.bidsGnosis(), use.Difficulty()
	use.Pay()
	if bidsGnosis && !p.IgnoresCaps {
		g.markGnosisUsed(c)
	}
	if use.mustWake {
		if woke := g.activateFetish(t, use, cmp.Or(difficulty, g.data.Limits.FetishDifficulty)); !woke {
			return
		}
	}
	if p.Kind == talen {
		g.useUpTalen(t, c, p)
	}
	// One static challenge serves for all the targets.
	var static rules.Outcome
	isThrown := false
	use.Resolve(func(each effects.Character) rules.Outcome {
		target := each.(*Character)
		if target != c {
			g.countActions(t, target) // An action that is over must not shorten what starts now.
		}
		if !rolls {
			return effects.Sure
		}
		ch := powerChallenge(p.ID(), c, p.Roll.Traits)
		ch.throwing = use.throwing
		if target != c && p.Against.Given() {
			ch.aimAt(target, p.Against.Traits)
			return outcomeOf(g.resolveContest(t, &ch))
		}
		if !isThrown {
			static = outcomeOf(g.resolveStatic(t, &ch, cmp.Or(difficulty, g.data.Limits.StaticDifficulty)))
			isThrown = true
		}
		return static
	})
}

// activateFetish makes a fetish or talen's Gnosis challenge, and reports whether it was won.
func (g *Game) activateFetish(t *rules.Table, use *activation, difficulty int) bool {
	c, kind := use.user, use.power.Kind
	ch := challenge{in: gnosis, manner: tagPower, throwing: use.throwing}
	ch.attacker.who = c
	ch.purpose, ch.aim = "waking the fetish", "wake the fetish"
	if kind == talen {
		ch.purpose, ch.aim = "waking the talen", "wake the talen"
	}
	woke := g.resolveStatic(t, &ch, difficulty)
	if woke {
		t.Tell(ruleFetish, "%s's %s wakes.", c, kind)
	} else {
		t.Tell(ruleFetish, "%s's %s does not wake.", c, kind)
	}
	return woke
}

// useUpTalen takes one talen from the sheet, unless the GM has forced one that is not there.
func (g *Game) useUpTalen(t *rules.Table, c *Character, p *power) {
	i := slices.IndexFunc(c.Talens, func(entry string) bool {
		return g.data.power(effects.NameIn(entry)) == p || p.Index < 0 && effects.SameName(entry, p.Name)
	})
	if i >= 0 {
		c.Talens = slices.Delete(slices.Clone(c.Talens), i, i+1)
		t.Charge(c, costTalen, 1)
	}
}

// powerChallenge starts the challenge of a power's roll, which is a category and perhaps an ability.
func powerChallenge(name string, c *Character, roll []string) challenge {
	ch := challenge{in: category(slices.Index(categoryWords, roll[0])), purpose: name, manner: tagPower}
	ch.attacker.who = c
	if len(roll) > 1 {
		ch.attacker.ability = Ability(roll[1])
	}
	return ch
}

// aimAt gives a power's challenge its defender, who resists with a category, an ability or both.
func (ch *challenge) aimAt(target *Character, against []string) {
	ch.defender.who = target
	for _, word := range against {
		if in := slices.Index(categoryWords, word); in >= 0 {
			ch.resistedIn, ch.isMixed = category(in), true
		} else {
			ch.defender.ability = Ability(word)
		}
	}
}
