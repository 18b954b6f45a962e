package w20

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/garou"
	"snarl.example/snarl/internal/words"
)

// Frenzy is the frenzy that a character is in, if any.
type Frenzy uint8

const (
	calm Frenzy = iota
	berserk
	fox
	thrall
)

var frenzies = words.NewEnum[Frenzy]("frenzy", "none", "berserk", "fox", "thrall")

func (f Frenzy) String() string                   { return frenzies.Name(f) }
func (f Frenzy) MarshalText() ([]byte, error)     { return frenzies.Text(f) }
func (f *Frenzy) UnmarshalText(text []byte) error { return frenzies.Parse(f, text) }
func (Frenzy) Choices() []string                  { return frenzies.Names() }

const (
	frenzySuccesses = 4
	thrallSuccesses = 6
)

var fallsToThrall = &rules.Event{Key: "thrall", Text: "falls to the Thrall", Weight: rules.Frenzies.Weight + 1}

type trigger uint8

var triggers = words.NewEnum[trigger]("reason",
	"humiliation", "emotion", "hunger", "confinement", "helplessness", "taunt", "silver", "wounded", "packmate-wounded")

func (t trigger) String() string                   { return triggers.Name(t) }
func (t *trigger) UnmarshalText(text []byte) error { return triggers.Parse(t, text) }
func (trigger) Choices() []string                  { return triggers.Names() }

type rageRollArgs struct {
	Who    *Character `arg:"NAME" several:"yes" help:"Who rolls."`
	Reason *trigger   `key:"reason" words:"trigger" help:"What calls for it."`
	Effort
}

func (g *Game) rageRollCommand(t *rules.Table, a *rageRollArgs) {
	c := a.Who
	requireHasRage(t, c, ruleRageRoll)
	if !c.hasRage() {
		return
	}
	g.RequireConscious(t, c)
	requireFixedRageDifficulty(t, t.Difficulty != nil)
	if a.Reason != nil {
		t.Tell(ruleTrigger, "%s's Rage rises: %s.", c, *a.Reason)
	}
	k := g.check(t, c, Pool{rage}, forRage, g.rageDifficulty(t, c))
	k.Purpose, k.Rule, k.Effort = "Rage roll", ruleRageRoll, a.Effort
	if c.Frenzy == calm {
		t.Stake(c, rules.Frenzies)
	}
	successes := g.Roll(t, &k).Value
	lostControl := g.frenzyIfEnraged(t, c, successes)
	if !lostControl {
		t.Tell(ruleFrenzy, "%s keeps control.", c)
	}
}

// requireFixedRageDifficulty refuses a player's Rage roll at a changed difficulty, which could ward off any frenzy.
func requireFixedRageDifficulty(t *rules.Table, changed bool) {
	t.Require(t.Author.GM || !changed, rules.RuleModifier,
		"the rules fix the difficulty of a Rage roll; only the GM changes it")
}

func (g *Game) canRollRage(t *rules.Table, c *Character) bool {
	return c.hasRage() && !g.isDown(c) && g.dice(t, c, Pool{rage}, forRage).Total > 0
}

func (g *Game) rageDifficulty(t *rules.Table, c *Character) (difficulty rules.Sum) {
	switch {
	case c.RageDifficulty > 0:
		difficulty = namedDifficulty(t, "own", c.RageDifficulty)
	case g.natureOf(c).RageDifficulty > 0:
		difficulty = namedDifficulty(t, "by nature", g.natureOf(c).RageDifficulty)
	case c.Kind == kindFera:
		difficulty = namedDifficulty(t, "Fera", g.data.Difficulties.FeraRage)
	default:
		name := ""
		if t.Worded {
			name = g.Moon.String() + " moon"
		}
		difficulty = namedDifficulty(t, name, g.data.Moons[g.Moon].Difficulty)
	}
	switch {
	case !g.House.AuspiceMoon:
	case g.underAuspice(c):
		difficulty.Add("auspice moon", -1)
	case c.Form == garou.Crinos:
		difficulty.Add("Crinos", -1)
	}
	if g.House.RankCalm {
		difficulty.Modify("rank", min(max(c.Rank-2, 0), 2))
	}
	return difficulty
}

func (g *Game) underAuspice(c *Character) bool {
	return slices.Contains(g.data.Auspices[c.Auspice].Moons, g.Moon)
}

var askFrenzy = &rules.Prompt{
	Key: "frenzy", Rule: ruleFrenzy, Choices: []string{"berserk", "fox", "resist", "thrall"},
	Help: "How to frenzy, or whether to resist it for a point of Willpower.",
	Meanings: []rules.Meaning{
		{Word: "berserk", Label: "Go berserk", Help: "Takes a war form, and attacks."},
		{Word: "fox", Label: "Flee", Help: "A fox frenzy: takes Lupus form, and runs."},
		{Word: "resist", Label: "Resist it", Help: "Keeps control, but does nothing more this turn."},
		{Word: "thrall", Label: "Fall to the Thrall", Help: "Goes berserk, in the grip of the Wyrm."},
	},
}

// frenzyIfEnraged follows every Rage roll. It reports whether c is in a frenzy, or had to resist one.
func (g *Game) frenzyIfEnraged(t *rules.Table, c *Character, successes int) bool {
	n := g.natureOf(c)
	needed := cmp.Or(n.FrenzySuccesses, frenzySuccesses)
	if g.House.RankCalm {
		needed = max(needed, c.Rank)
	}
	enthralled := successes >= thrallSuccesses
	switch {
	case successes < needed || !c.hasRage() || g.forbiddenBy(c, nil, toFrenzy) != "":
		return c.Frenzy != calm
	case c.Frenzy == thrall || c.Frenzy != calm && !enthralled:
		t.Tell(ruleFrenzy, "%s is in frenzy already.", c)
		return true
	}
	requireNotEnthralled := func() {
		t.Require(!enthralled, ruleThrall, "six successes put %s in the Thrall, which is always berserk", c)
	}
	q := t.Question(askFrenzy, c,
		"%s is about to frenzy. Attack, flee, or resist for 1 Willpower and the rest of the turn?", c)
	option := q.Offer("berserk")
	if enthralled {
		option.Alias = "thrall"
	}
	q.OfferIf("fox", func() {
		requireNotEnthralled()
		t.Require(!n.NeverFox, n.rule, "one of the %s never flees in frenzy", n)
	})
	q.OfferIf("resist", func() {
		requireNotEnthralled()
		g.requirePoints(t, c, cost{Willpower: 1}, ruleFrenzy)
	})
	rules.Price(q, "resist", g.payToResistFrenzy)
	choice := askFrenzy.Choices[q.Ask()]
	switch {
	case choice == "resist":
		g.payToResistFrenzy(t, c)
		c.Turn.Forfeit = g.fightOf(c) != nil
		t.Tell(ruleFrenzy, "%s fights the frenzy down, and does nothing more this turn.", c)
	case choice == "fox":
		g.flee(t, c, ruleFrenzy)
	case enthralled:
		t.Tell(ruleThrall, "%s is in the Thrall of the Wyrm.", c)
		g.frenzy(t, c, thrall, warForm(c))
	default:
		t.Tell(ruleFrenzy, "%s goes berserk.", c)
		g.frenzy(t, c, berserk, warForm(c))
	}
	return true
}

func (g *Game) payToResistFrenzy(t *rules.Table, c *Character) {
	g.pay(t, c, cost{Willpower: 1}, ruleFrenzy, "resisting the frenzy")
}

// flee starts a fox frenzy.
func (g *Game) flee(t *rules.Table, c *Character, rule *rules.Rule) {
	t.Tell(rule, "%s falls into a fox frenzy, and flees.", c)
	g.dropCaptives(t, c)
	g.frenzy(t, c, fox, garou.Lupus)
}

func warForm(c *Character) garou.Form {
	if c.Form == garou.Hispo {
		return garou.Hispo
	}
	return garou.Crinos
}

func (g *Game) frenzy(t *rules.Table, c *Character, frenzy Frenzy, form garou.Form) {
	c.Frenzy = frenzy
	t.Mark(c, rules.Frenzies)
	if frenzy == thrall {
		t.Mark(c, fallsToThrall)
	}
	g.forceShift(t, c, form, ruleFrenzy)
}

type calmArgs struct {
	Who *Character `arg:"NAME" help:"Who tries."`
	Effort
}

var askCause = &rules.Prompt{
	Key: "cause-gone", Rule: ruleCalm, Choices: rules.YesNo, Unanswered: rules.No,
	Help: "For the GM, when a player tries to end a frenzy: whether its cause is gone.",
	Meanings: []rules.Meaning{
		{Word: "yes", Label: "It is gone", Help: "They roll Willpower to calm down."},
		{Word: "no", Label: "It is still there", Help: "The frenzy goes on, with no roll."},
	},
}

func (g *Game) calmDown(t *rules.Table, a *calmArgs) {
	c := a.Who
	if c.Frenzy == calm {
		t.Refuse(ruleCalm, "%s is not in frenzy", c)
		return
	}
	g.requireHasTurn(t, c)
	t.Require(!c.Turn.TriedCalm, ruleCalm, "%s has already tried to calm down this turn", c)
	if !t.Author.GM {
		gone := t.Confirm(askCause, nil, "%s tries to calm down. Is the cause of the frenzy gone?", c)
		if !gone {
			t.Tell(ruleCalm, "What set %s off is still there.", c)
			return
		}
	}
	c.Turn.TriedCalm = g.fightOf(c) != nil
	k := g.check(t, c, Pool{willpower}, forAnything, namedDifficulty(t, "Rage", c.Rage.Permanent))
	k.Purpose, k.Rule, k.Effort = "calming down", ruleCalm, a.Effort
	outcome := g.Roll(t, &k)
	if outcome.Value == 0 {
		t.Tell(ruleCalm, "%s rages on.", c)
		return
	}
	c.Frenzy = calm
	t.Tell(ruleCalm, "%s comes out of the frenzy.", c)
}
