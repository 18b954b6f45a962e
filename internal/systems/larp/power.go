package larp

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/turnorder"
	"snarl.example/snarl/internal/words"
)

// A power is a gift, fetish or talen, as a data file writes it.
type power struct {
	datafile.Named
	Kind        powerKind `data:"kind"`
	Cost        Cost      `data:"cost"`
	Innate      bool      `data:"innate"`
	Opposed     bool      `data:"opposed"`
	IgnoresCaps bool      `data:"ignores-caps"`
	// Challenge is against the target, or else against Difficulty. A fetish or talen has one of Gnosis besides.
	Challenge  *category `data:"challenge"`
	Ability    Ability   `data:"ability"`
	Difficulty int       `data:"difficulty" range:"1..100"`
	Heals      int       `data:"heals" range:"0..20"`
	Lasts      duration  `data:"lasts"`
	Boon
	Text string `data:"text"`
}

// Check completes a power from a data file.
func (p *power) Check(d *data) error {
	switch {
	case p.Boon != Boon{} && p.Lasts == duration{}:
		return errors.New("what it gives needs lasts: scene, or a number of turns or rounds")
	case p.Challenge != nil && !p.Opposed && p.Difficulty == 0:
		return errors.New("its challenge needs opposed: yes, or a difficulty")
	case p.Retest != "" && words.Index(append([]string{"any"}, categories.Names()...), p.Retest) < 0:
		known := []string{"any", "physical", "social", "mental", "gnosis", "willpower"}
		return words.Unknown("kind of retest", known, p.Retest)
	case words.Index(plainRetests, p.Name) >= 0 || datafile.Get(d.Abilities, p.Name) != nil:
		return fmt.Errorf("%s already names a retest", p.Name)
	}
	return d.respellAbility(&p.Ability)
}

// wakingDifficulty is the traits that a fetish or talen's Gnosis challenge is against.
func (d *data) wakingDifficulty(p *power) int { return cmp.Or(p.Difficulty, d.Limits.FetishDifficulty) }

type powerKind uint8

const (
	gift powerKind = iota
	fetish
	talen
)

var powerKinds = words.NewEnum[powerKind]("kind of power", "gift", "fetish", "talen")

func (k powerKind) String() string                   { return powerKinds.Name(k) }
func (k *powerKind) UnmarshalText(text []byte) error { return powerKinds.Parse(k, text) }

// powerIndex finds a power among c's gifts, fetishes or talens. It is -1 if c does not have it.
func (c *Character) powerIndex(p *power) int {
	return words.Index([...][]string{c.Gifts, c.Fetishes, c.Talens}[p.Kind], p.Name)
}

// powersOf lists the powers in the table's data that c has, in the data's order.
func (g *Game) powersOf(c *Character) (powers []*power) {
	var places []int
	for _, name := range slices.Concat(c.Gifts, c.Fetishes, c.Talens) {
		places = append(places, g.data.powersByName[words.Fold(name)]...)
	}
	slices.Sort(places)
	for _, i := range slices.Compact(places) {
		if p := &g.data.Powers[i]; c.powerIndex(p) >= 0 {
			powers = append(powers, p)
		}
	}
	return powers
}

type useArgs struct {
	Who      *Character `arg:"NAME" help:"Who uses it."`
	Power    string     `arg:"POWER" words:"power" help:"A gift, fetish or talen on the sheet."`
	Target   *Character `arg:"[TARGET]" help:"Whom it is used on, if not the user."`
	Personal bool       `flag:"personal" label:"As Personal Activation" help:"As the Personal Activation, keeping the Normal Action. Once that is spent, this goes without saying."`
	Gnosis   bool       `flag:"gnosis" label:"Spend Gnosis to be sure" help:"Spend a point of Gnosis, so that a fetish or talen needs no challenge."`
	Throwing
}

func (g *Game) use(t *rules.Table, a *useArgs) {
	c := a.Who
	p, err := datafile.Find("power", g.data.Powers, a.Power)
	switch {
	case err != nil:
		t.Reject("%w (load adds powers from a file)", err)
		return
	case p.Opposed && p.Challenge != nil && p.Difficulty == 0 && (a.Target == nil || a.Target == c):
		t.Refuse(ruleChallenge, "%s needs someone to be used against", p)
		return
	case a.Target != nil && a.Target != c:
		g.requireTarget(t, c, a.Target)
	}
	t.Require(c.powerIndex(p) >= 0, ruleNormalAction, "%s does not have the %s %s", c, p.Kind, p)
	t.Require(!a.Gnosis || p.Kind != gift, ruleFetish, "only a fetish or talen is made sure of with Gnosis")
	price := p.Cost
	rule := ruleNormalAction
	if a.Gnosis {
		price.Gnosis++
		rule = ruleFetish
	}
	mustWake := p.Kind != gift && !a.Gnosis
	bidsGnosis := mustWake || p.Challenge != nil && *p.Challenge == gnosis
	g.activate(t, a, p, bidsGnosis || price.Gnosis > 0)
	g.requirePoints(t, c, price, !p.IgnoresCaps, rule)
	t.Tell(rule, "%s uses %s.", c, p)
	if p.IgnoresCaps {
		t.Whisper(c, ruleCapException, "It ignores the limits on Rage and Gnosis.")
	}
	g.pay(t, c, price, !p.IgnoresCaps, rule)
	if bidsGnosis && !p.IgnoresCaps {
		g.prepareBid(t, c, gnosis)
	} else if bidsGnosis {
		g.requireBid(t, c, gnosis, 1, ruleChallenge)
	}
	if p.Challenge != nil {
		g.requireBid(t, c, *p.Challenge, 1, ruleChallenge)
	}
	works := g.tryPower(t, a, p, mustWake)
	if works {
		g.takeEffect(t, c, cmp.Or(a.Target, c), p)
	}
}

// activate spends whatever action a power takes.
func (g *Game) activate(t *rules.Table, a *useArgs, p *power, needsGnosis bool) {
	c := a.Who
	f := g.fightOf(c)
	hostile := p.Opposed || a.Target != nil && c.Side != "" && a.Target.Side != "" && !turnorder.Allies(c, a.Target)
	switch {
	case p.Innate || f == nil:
		g.requireAlert(t, c)
	case a.Personal || f.Turn == 1 && c.Round.NormalUsed:
		t.Require(!hostile, rulePersonal,
			"a Personal Activation cannot be used against an opponent or an opposing force")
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
	default:
		g.takeAction(t, c, p.Kind == gift && !needsGnosis)
	}
}

// tryPower makes a power's challenges, and reports whether it works. A talen that wakes is used up.
func (g *Game) tryPower(t *rules.Table, a *useArgs, p *power, mustWake bool) bool {
	c := a.Who
	if mustWake {
		ch := challenge{in: gnosis, purpose: "waking the " + p.Kind.String(), attacker: side{who: c}, sealed: a.Sealed}
		woke := g.resolveStatic(t, &ch, g.data.wakingDifficulty(p))
		if !woke {
			t.Tell(ruleFetish, "%s's %s does not wake.", c, p.Kind)
			return false
		}
		t.Tell(ruleFetish, "%s's %s wakes.", c, p.Kind)
	}
	if i := c.powerIndex(p); p.Kind == talen && i >= 0 {
		c.Talens = slices.Delete(slices.Clone(c.Talens), i, i+1)
		t.Charge(c, costTalen, 1)
	}
	if p.Challenge == nil {
		return true
	}
	ch := challenge{in: *p.Challenge, purpose: p.Name, attacker: side{who: c, ability: p.Ability}, sealed: a.Sealed}
	if !p.Opposed || a.Target == nil || a.Target == c {
		return g.resolveStatic(t, &ch, p.Difficulty)
	}
	ch.defender = side{who: a.Target, ability: p.Ability}
	return g.resolveContest(t, &ch)
}

func (g *Game) takeEffect(t *rules.Table, c, target *Character, p *power) {
	if p.Text != "" {
		t.Whisper(c, ruleNormalAction, "%s", p.Text)
	}
	if p.Heals > 0 && !target.Dead {
		healed := target.Damage.Take(p.Heals, damage.LeastFirst[:]...)
		target.mendHamstring(healed.Total())
		t.Tell(ruleHealth, "%s heals %s.", target, healed)
	}
	if p.Lasts != (duration{}) {
		e := p.effect()
		others := slices.DeleteFunc(slices.Clone(target.Effects), func(old Effect) bool { return old.Power == p.Name })
		replaceList(&target.Effects, append(others, e))
		t.Whisper(target, ruleRound, "%s has %s %s.", target, p, e.timeLeft())
	}
}

// effect is what a power that lasts leaves on its target.
func (p *power) effect() Effect {
	return Effect{Power: p.Name, Boon: p.Boon, Turns: p.Lasts.turns, Rounds: p.Lasts.rounds}
}

// A duration is how long a power's boon lasts. Only one field is set.
type duration struct {
	scene         bool
	turns, rounds int
}

func (d *duration) UnmarshalText(text []byte) (err error) {
	count, unit, _ := strings.Cut(strings.ToLower(string(text)), " ")
	*d = duration{scene: count == "scene"}
	switch strings.TrimSuffix(unit, "s") {
	case "turn":
		d.turns, err = words.Number(count, 1, 1000)
	case "round":
		d.rounds, err = words.Number(count, 1, 1000)
	}
	if err != nil || *d == (duration{}) {
		return fmt.Errorf("%s is not scene, or a number of turns or rounds, such as 3 rounds",
			words.Quote(string(text)))
	}
	return nil
}
