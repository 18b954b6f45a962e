package w20

import (
	"errors"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// A power is a gift, a rite or the like, as a data file writes it.
type power struct {
	datafile.Named
	Kind         powerKind    `data:"kind" group:"about" help:"Which list of a sheet must hold it."`
	Level        int          `data:"level" group:"about" range:"1..6" help:"Its level, which sets its price in experience."`
	For          []string     `data:"for" help:"The breeds, auspices and tribes whose own gift it is. With none, it is everyone's."`
	Action       bool         `data:"action" label:"Takes an action" group:"use" help:"Whether it takes an action. If not, it needs no turn."`
	ToRoll       bool         `data:"action-if-rolled" help:"Whether it takes an action only when its user has to roll."`
	FullTurn     bool         `data:"full-turn" help:"Whether it takes a whole turn, with any extra actions."`
	WithRage     bool         `data:"with-rage" help:"Whether it ignores the bar on Rage and Gnosis in one turn."`
	Healing      bool         `data:"healing" help:"Whether its roll is the body's own, which wounds do not hinder."`
	About        string       `data:"about" words:"circumstance" help:"A circumstance that its roll is about, for other powers that care."`
	Across       bool         `data:"across" label:"It crosses the Gauntlet" help:"Whether it reaches a target on the other side of the Gauntlet."`
	AgainstGarou effects.Pool `data:"against-garou" label:"Rolls against Garou" help:"What its user rolls instead, if the target is Garou."`

	Attack attackRow `data:"attack" help:"For a manoeuvre that is an attack: how it attacks."`
	Common bool      `data:"common" label:"Anyone can do it" help:"For a manoeuvre: whether anyone can do it, with no need to learn it."`
	Pack   int       `data:"pack" label:"Packmates needed" range:"0..10" help:"For a pack tactic: how many of the pack it takes."`
	After  string    `data:"after" label:"It comes after" help:"For the second half of a manoeuvre: the first half, whose condition grants it."`

	Points int      `data:"points" range:"1..10" help:"For a merit: its price in freebies. For a flaw: the freebies that it brings."`
	Garou  int      `data:"garou" label:"Garou needed" range:"1..100" help:"For a rite: how many Garou it takes. Most take three."`
	Totem  totemRow `data:"totem" help:"For a totem: its cost, and what it gives besides its modifiers."`
	effects.Power

	// weapon is made from Attack, and first is what After names.
	weapon Weapon
	first  *power
}

// String is the title, or the name on the sheet for a power that is not in the data.
func (p *power) String() string {
	if title := p.Lasting.String(); title != "" {
		return title
	}
	return words.Title(p.Name)
}

// Check spells the power's circumstance as the data does, and makes sure that a totem needs no using.
func (p *power) Check(d *data) error {
	if p.Kind == packTotem && !p.Lasts.IsAlways() {
		err := errors.New("a totem needs lasts: always")
		return words.InKey("lasts", words.Predicate(err, "must be always, for a totem"))
	}
	return words.InKey("about", d.respellCircumstance(&p.About))
}

// takesAction reports whether a use of the power does, with or without a roll.
func (p *power) takesAction(rolls bool) bool { return p.Action || p.FullTurn || p.ToRoll && rolls }

// plainPower stands for one that is not in the data.
var plainPower = &power{Kind: otherPower}

// rowOf returns the game's own keys of a power, which may be nil.
func (d *data) rowOf(p *effects.Power) *power {
	if p == nil || p.Index < 0 {
		return plainPower
	}
	return &d.Powers[p.Index]
}

// power returns the power that someone typed the name of, or nil.
func (d *data) power(typed string) *power {
	if p := d.catalogue.Power(typed); p != nil {
		return d.rowOf(p)
	}
	return nil
}

// powersOf lists the powers on c's sheet that are in the data, in the data's order.
func (g *Game) powersOf(c *Character) (powers []*power) {
	for _, known := range g.Referee().Known(c) {
		powers = append(powers, g.data.rowOf(known.Power))
	}
	slices.SortFunc(powers, func(a, b *power) int { return a.Index - b.Index })
	return powers
}

type powerKind uint8

const (
	gift powerKind = iota
	rite
	fetish
	merit
	flaw
	talen
	charm
	manoeuvre
	otherPower
	// No sheet has a list for the rest.
	hazard
	packTotem
)

var powerKinds = words.NewEnum[powerKind]("kind of power",
	"gift", "rite", "fetish", "merit", "flaw", "talen", "charm", "manoeuvre", "power", "hazard", "totem")

func (k powerKind) String() string                   { return powerKinds.Name(k) }
func (k *powerKind) UnmarshalText(text []byte) error { return powerKinds.Parse(k, text) }
func (powerKind) Choices() []string                  { return powerKinds.Names() }

func (k powerKind) title() string {
	return [...]string{
		"Gifts", "Rites", "Fetishes", "Merits", "Flaws", "Talens", "Charms", "Manoeuvres", "Powers", "Hazards",
		"Totems",
	}[k]
}

// holds reports whether the sheet's list for one kind can hold a power of another.
func (k powerKind) holds(other powerKind) bool {
	return k == other || k == otherPower && other < hazard ||
		k == merit && other == flaw || k == fetish && other == talen
}

// powers points to the sheet's list for a kind of power.
func (c *Character) powers(kind powerKind) *[]string { return c.powerLists()[min(kind, otherPower)] }

func (c *Character) powerLists() [otherPower + 1]*[]string {
	return [...]*[]string{
		&c.Gifts, &c.KnownRites, &c.Fetishes, &c.Merits, &c.Flaws, &c.Talens, &c.Charms, &c.Manoeuvres, &c.Powers,
	}
}

// entryOf finds a power in one of a sheet's lists, under any of its names, or gives -1.
func (p *power) entryOf(list []string) int {
	return slices.IndexFunc(list, func(entry string) bool {
		isIt := func(name string) bool { return effects.SameName(entry, name) }
		return isIt(p.Name) || slices.ContainsFunc(p.Also, isIt)
	})
}

func (c *Character) has(p *power) bool { return p.entryOf(*c.powers(p.Kind)) >= 0 }

// usableKinds are those whose lists hold something to use.
var usableKinds = []powerKind{gift, rite, fetish, talen, charm, manoeuvre, otherPower}

// powersNotInData lists what is on c's sheet to use, but not in the data.
func (g *Game) powersNotInData(c *Character) (powers []*power) {
	for _, kind := range usableKinds {
		for _, entry := range *c.powers(kind) {
			if name := effects.NameIn(entry); g.data.power(name) == nil {
				powers = append(powers, &power{Named: datafile.Named{Name: name}, Kind: kind})
			}
		}
	}
	return powers
}

// ExplainPower says what using a power takes and gives.
func (g *Game) ExplainPower(p *effects.Power) string {
	var own []string
	switch row := g.data.rowOf(p); {
	case row.isAttack():
		own = append(own, g.describeAttack(row))
	case row.FullTurn:
		own = append(own, "takes a full turn")
	case row.Action:
		own = append(own, "takes an action")
	case row.ToRoll:
		own = append(own, "takes an action if it is rolled")
	}
	return g.data.catalogue.Explain(p, own...)
}

// warnOfWrongLists tells the GM of any power that does nothing, because the sheet has it in the wrong list.
func (g *Game) warnOfWrongLists(t *rules.Table, c *Character) {
	for kind := range powerKind(len(powerListKeys)) {
		for _, entry := range *c.powers(kind) {
			p := g.data.power(effects.NameIn(entry))
			if p != nil && p.Kind < hazard && !g.Referee().Has(c, &p.Power) {
				t.Advise(rulePower, "%s has %s among their %s, where it does nothing. It belongs with the %s.",
					c, p, kind.title(), p.Kind.title())
			}
		}
	}
}
