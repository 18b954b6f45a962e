package larp

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/systems/damage"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// A power is a gift, fetish or talen, as a data file writes it.
type power struct {
	datafile.Named
	Kind         powerKind    `data:"kind" group:"about" help:"Which list of a sheet must hold it."`
	Level        grade        `data:"level" help:"For a Gift: basic, intermediate or advanced, which sets its price and the rank that it takes."`
	For          []string     `data:"for" help:"The breeds, auspices and tribes that can start with it. With none, anyone can."`
	Innate       bool         `data:"innate" label:"Takes no action" group:"use" help:"Whether it takes no action and needs no go."`
	NormalAction bool         `data:"normal-action" help:"Whether it can be neither a Personal Activation nor a Rage action."`
	Opposed      bool         `data:"opposed" group:"roll" help:"Whether it works on an opponent or an opposing force."`
	IgnoresCaps  bool         `data:"ignores-caps" help:"Whether its cost is outside the Rage cap and the Gnosis lock."`
	CostAbility  Ability      `data:"cost-ability" words:"ability" help:"The ability whose levels its costs spend, if not the one that retests it."`
	CostHealth   *damage.Type `data:"cost-health" help:"The type of damage that its costs in health do, if not lethal."`
	shorthand
	effects.Power
}

// String is the title, or the name on the sheet for a power that is not in the data.
func (p *power) String() string { return cmp.Or(p.Lasting.String(), words.Title(p.Name)) }

// plainPower has the keys of a condition, and of a power that is not in the data.
var plainPower = &power{}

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

func (p *power) paidAbility() Ability { return cmp.Or(p.CostAbility, p.Ability) }

func (p *power) paidDamage() damage.Type {
	if p.CostHealth == nil {
		return damage.Lethal
	}
	return *p.CostHealth
}

type powerKind uint8

const (
	gift powerKind = iota
	fetish
	talen
)

var powerKinds = words.NewEnum[powerKind]("kind of power", "gift", "fetish", "talen")

func (k powerKind) String() string                   { return powerKinds.Name(k) }
func (k *powerKind) UnmarshalText(text []byte) error { return powerKinds.Parse(k, text) }
func (powerKind) Choices() []string                  { return powerKinds.Names() }

// powerLists has the key of the sheet's list for each kind of power.
var powerLists = []string{"gifts", "fetishes", "talens"}

// powers returns the sheet's list for a kind of power.
func (c *Character) powers(kind powerKind) []string {
	return [...][]string{c.Gifts, c.Fetishes, c.Talens}[kind]
}

// powersNotInData lists what is on c's sheet, but not in the data.
func (g *Game) powersNotInData(c *Character) (powers []*power) {
	for kind := gift; kind <= talen; kind++ {
		for _, entry := range c.powers(kind) {
			name := effects.NameIn(entry)
			isListed := slices.ContainsFunc(powers, func(p *power) bool { return effects.SameName(p.Name, name) })
			if g.data.power(name) == nil && !isListed {
				powers = append(powers, &power{Named: datafile.Named{Name: name}, Kind: kind})
			}
		}
	}
	return powers
}

// ExplainPower says what using a power takes and gives. It leaves out a table's own reminder, which is told
// only if it works.
func (g *Game) ExplainPower(each *effects.Power) string {
	p := g.data.rowOf(each)
	var own []string
	add := func(holds bool, phrase string) {
		if holds {
			own = append(own, phrase)
		}
	}
	add(p.costsAbility(), "pays in levels of "+p.paidAbility().title())
	add(p.Innate, "takes no action")
	add(p.NormalAction, "takes the Normal Action")
	add(p.IgnoresCaps, "ignores the limits on Rage and Gnosis")
	add(p.Kind != gift, "wakes on a Gnosis challenge against "+g.data.describeWaking(p))
	add(p.Kind == talen, "is used up")
	add(len(p.Do)+len(p.Reactions) == 0 && !p.Lasts.Given(), "has the effect that the GM tells")
	explained := g.data.catalogue.Explain(each, own...)
	if p.IsToldByReminder() {
		return explained
	}
	return strings.TrimSpace(strings.TrimPrefix(explained, p.Text))
}

func (d *data) describeWaking(p *power) string {
	return cmp.Or(p.Difficulty.String(), fmt.Sprint(d.Limits.FetishDifficulty))
}
