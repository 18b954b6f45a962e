package taintedweb

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

var getsItDone = &rules.Event{Key: "win", Text: "gets it done", Weight: 2, Headline: rules.HeadlineAim}

// A deed is what a finished virus can try to do.
type deed uint8

const (
	evade deed = iota
	hide
	harm
)

var deeds = words.NewEnum[deed]("use of a virus", "evade", "hide", "harm", "spread")

func (d *deed) UnmarshalText(text []byte) error { return deeds.Parse(d, text) }
func (deed) Choices() []string                  { return deeds.Names() }
func (d deed) resisted() bool                   { return d == evade || d == hide }

// pool returns the ratings that a virus rolls for the deed, and their dice.
func (d deed) pool(s Stats) (name string, dice int) {
	switch d {
	case evade:
		return "Intelligence and Countermeasures", s.Intelligence + s.Countermeasures
	case hide:
		return "Encryption", s.Encryption
	case harm:
		return "Potency", s.Potency
	}
	return "Speed", s.Speed
}

type unleashArgs struct {
	Who     *w20.Character `arg:"NAME" help:"Whose virus."`
	Virus   string         `arg:"VIRUS" words:"virus" help:"Its name."`
	Deed    deed           `arg:"USE" words:"deed" sample:"harm" label:"What it tries" help:"What it tries."`
	Versus  *w20.Character `key:"vs" label:"Admin" help:"The admin who resists evading or hiding."`
	Scanner int            `key:"scanner" label:"Dice of a scanner" range:"1..50" help:"Or the dice of the scanner that does."`
}

func (ch *Chronicle) unleash(t *rules.Table, g *w20.Game, a *unleashArgs) {
	c := a.Who
	virus, err := w20.FindRow("virus", ch.page(c).Viruses, a.Virus)
	if err != nil {
		t.Stop(err)
		return
	}
	opposed := a.Versus != nil || a.Scanner > 0
	if opposed != a.Deed.resisted() {
		t.RejectField("", "evade and hide need vs= or scanner=, and harm and spread take neither",
			"evading and hiding need an opponent or a scanner, and harming and spreading take neither")
	}
	requireGroup(t, ch.House.Viruses, "viruses")
	requireAtHand(t, g, c)
	requireUnadjusted(t, ruleUse)
	tries := " tries to " + deeds.Name(a.Deed)
	k := w20.Check{Roll: rules.Roll{
		Who: c, Purpose: virus.Name + tries, Label: words.Label(virus.Name) + tries, Rule: ruleUse, Secret: true,
		Pool: t.Sum(), Against: t.BaseDifficulty("", usualDifficulty),
	}}
	k.Pool.Add(a.Deed.pool(virus.Stats))
	successes := g.Roll(t, &k).Value
	hunt := defenderCheck(t, g, a.Versus, a.Scanner, usualDifficulty)
	if hunt.Pool.Total > 0 {
		hunt.Purpose, hunt.Rule = "hunting the virus", ruleUse
		successes -= g.Roll(t, &hunt).Value
	}
	if successes > 0 {
		t.Mark(c, getsItDone)
		t.Whisper(c, ruleUse, "%s gets it done, by %s.", words.Label(virus.Name), rules.Successes(successes))
	} else {
		t.Whisper(c, ruleUse, "%s fails.", words.Label(virus.Name))
	}
}
