package w20

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A power is a gift, rite, fetish or merit, as a data file writes it.
type power struct {
	datafile.Named
	Kind  powerKind `data:"kind"`
	Level int       `data:"level" range:"1..6"`
	// For lists the breeds, auspices and tribes whose own gift it is. With none, it is everyone's.
	For        []string   `data:"for"`
	Cost       cost       `data:"cost"`
	Roll       Pool       `data:"roll"`
	Difficulty int        `data:"difficulty" range:"2..10"`
	Action     bool       `data:"action"`
	WithRage   bool       `data:"with-rage"`
	Healing    bool       `data:"healing"`
	Lasts      duration   `data:"lasts"`
	Modifiers  []Modifier `data:"modifiers"`
	Text       string     `data:"text"`
}

// Check completes a power from a data file.
func (p *power) Check(d *data) error {
	switch {
	case len(p.Modifiers) > 0 && p.Lasts == duration{}:
		return errors.New("its modifiers need lasts: always, scene, successes, 3 turns, or a time such as 1h")
	case p.Roll[0] != "":
		return d.resolve(&p.Roll)
	case p.Lasts.successes:
		return errors.New("it lasts a turn for each success, so it needs a roll")
	}
	return nil
}

type powerKind uint8

const (
	gift powerKind = iota
	rite
	fetish
	merit
)

var powerKinds = words.NewEnum[powerKind]("kind of power", "gift", "rite", "fetish", "merit")

func (k powerKind) String() string                   { return powerKinds.Name(k) }
func (k *powerKind) UnmarshalText(text []byte) error { return powerKinds.Parse(k, text) }

func (k powerKind) title() string { return [...]string{"Gifts", "Rites", "Fetishes", "Merits"}[k] }

// powers points to the sheet's list for a kind of power.
func (c *Character) powers(kind powerKind) *[]string {
	return [...]*[]string{&c.Gifts, &c.KnownRites, &c.Fetishes, &c.Merits}[kind]
}

func (c *Character) has(p *power) bool {
	return slices.ContainsFunc(*c.powers(p.Kind), func(name string) bool { return words.Same(name, p.Name) })
}

// A duration is how long a power's modifiers last. Only one field is set.
type duration struct {
	always, scene, successes bool
	turns                    int
	span                     rules.Span
}

func (d *duration) UnmarshalText(text []byte) error {
	typed := strings.ToLower(string(text))
	*d = duration{always: typed == "always", scene: typed == "scene", successes: typed == "successes"}
	var err error
	if count, inTurns := strings.CutSuffix(strings.TrimSuffix(typed, "s"), "turn"); inTurns {
		d.turns = 1
		if count != "" {
			d.turns, err = words.Number(count, 1, 1000)
		}
	} else if *d == (duration{}) {
		err = d.span.UnmarshalText(text)
	}
	if err != nil {
		return fmt.Errorf("%s is not always, scene, successes, a number of turns, or a time such as 1h",
			words.Quote(string(text)))
	}
	return nil
}

type useArgs struct {
	Who    *Character `arg:"NAME" help:"Who uses it."`
	Power  string     `arg:"POWER" words:"power" help:"A gift, rite, fetish or merit on the sheet."`
	Target *Character `arg:"[TARGET]" help:"Who gets its modifiers, if not the user."`
	Effort
}

func (g *Game) usePower(t *rules.Table, a *useArgs) {
	c := a.Who
	p := g.data.power(a.Power)
	if p == nil {
		t.Reject("%w (load adds powers from a file)", words.Unknown("power", datafile.Names(g.data.Powers), a.Power))
		return
	}
	if p.Lasts.always {
		t.Refuse(rulePower, "%s works all the time, and needs no using", p)
		return
	}
	g.RequireCanAct(t, c)
	t.Require(c.has(p), rulePower, "%s does not have the %s %s", c, p.Kind, p)
	t.Require(p.Kind != gift || c.Frenzy == calm, ruleFrenzy, "%s cannot use gifts in frenzy", c)
	target := cmp.Or(a.Target, c)
	if target != c {
		t.Require(!target.Dead, ruleHealth, "%s is dead", target)
		g.requireCanReach(t, c, target)
	}
	g.variant().RequireCanUse(t, c, p.Name, target)
	price := p.Cost
	price.mixes = p.WithRage
	rollsGnosis := p.Roll.has(gnosis) && !p.WithRage
	if rollsGnosis {
		g.requireCanUseGnosis(t, c)
		t.Require(price.Rage == 0, ruleGnosis, "%s cannot use both Gnosis and Rage in one turn", c)
	}
	g.requirePoints(t, c, price, rulePower)
	allowed := g.AskLeave(t, c, p.Roll)
	if !allowed {
		return
	}
	if rollsGnosis {
		g.noteGnosisRoll(c)
	}
	share := 0
	if p.Action {
		share = g.useAction(t, c, p.Roll)
	}
	t.Tell(rulePower, "%s uses %s.", c, p)
	g.pay(t, c, price, rulePower, p.Name)
	g.invoke(t, a, p, share)
	if p.Action {
		g.afterAction(t, c)
	}
}

func (g *Game) invoke(t *rules.Table, a *useArgs, p *power, share int) {
	c := a.Who
	successes := 1
	if p.Roll[0] != "" {
		k := g.Check(t, c, p.Roll, p.Difficulty, p.Healing)
		k.Purpose, k.Rule, k.Effort = p.Name, rulePower, a.Effort
		k.isRite = p.Kind == rite
		k.limitToShare(t, share)
		successes = g.Roll(t, &k).Value
		if successes == 0 {
			t.Tell(rulePower, "It does nothing for %s.", c)
			return
		}
	}
	if p.Text != "" {
		t.Whisper(c, rulePower, "%s", p.Text)
	}
	if p.Lasts != (duration{}) {
		g.affect(t, cmp.Or(a.Target, c), p, successes)
	}
	if p.Roll.has(rage) {
		g.frenzyIfEnraged(t, c, successes)
	}
}
