package kaiju

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// A power is a row of a data file. Apart from free, its own keys are shorthand for those of [effects.Power].
type power struct {
	datafile.Named
	Free     bool `data:"free" label:"Takes no action" group:"use" help:"Whether it takes no action."`
	Primal   *int `data:"primal" range:"0..20" help:"Short for a cost in Primal."`
	Heals    int  `data:"heals" range:"0..50" help:"Short for a first step that heals so many wound points."`
	Modifier int  `data:"modifier" range:"-20..20" help:"Short for a bonus to all actions while it lasts."`
	Rounds   int  `data:"rounds" range:"1..100" help:"Short for lasting so many rounds, counting this one. It comes before lasts."`
	effects.Power
}

// String is the title, or the name on the sheet for a power that is not in the data.
func (p *power) String() string { return cmp.Or(p.Lasting.String(), p.Name) }

// Check moves primal into the cost after each file, so that a later file can change the price by either key.
func (p *power) Check(*data) error {
	if p.Primal != nil {
		isPrimal := func(part datafile.Pair) bool { return words.Same(part.Key, pools[inPrimal]) }
		p.Cost = slices.Concat(onePair(pools[inPrimal], *p.Primal), slices.DeleteFunc(p.Cost, isPrimal))
		p.Primal = nil
	}
	if p.Modifier != 0 && p.Rounds == 0 && !p.Lasts.Given() {
		return errors.New("its modifier needs rounds, or lasts with a time such as 1h")
	}
	return nil
}

func onePair(key string, n int) datafile.Pairs {
	return datafile.Pairs{{Key: key, Value: strconv.Itoa(n)}}
}

// spellOut turns the other short keys into general ones, once all files are read.
func (p *power) spellOut() {
	if p.Heals > 0 {
		p.Do = slices.Insert(p.Do, 0, effects.Step{Deeds: onePair("heal", p.Heals)})
	}
	if p.Modifier != 0 {
		p.Modifiers = append(p.Modifiers, effects.Modifier{Changes: onePair(qBonus.Name, p.Modifier)})
	}
	if p.Modifier < 0 && p.Target == effects.Anyone && len(p.Do) == 0 {
		p.Tactic = cmp.Or(p.Tactic, effects.Harms) // A simulated fighter would otherwise take it as a help.
	}
	if p.Rounds > 0 {
		p.Lasts = effects.Counted(p.Rounds, effects.Rounds)
	}
}

// isPlainModifier reports whether all that the power leaves is what its key modifier gives.
func (p *power) isPlainModifier() bool {
	return p.Modifier != 0 && len(p.Modifiers) == 1 && len(p.Triggers) == 0
}

// plainPower stands for one that is not in the data.
var plainPower = &power{}

// rowOf returns the game's own keys of a power, which may be nil.
func (d *data) rowOf(p *effects.Power) *power {
	if p == nil || p.Index < 0 {
		return plainPower
	}
	return &d.Powers[p.Index]
}

// powerNames lists the powers that the rules read, and then the others in the data.
func (d *data) powerNames() []string {
	isRead := func(name string) bool { return slices.Contains(knownPowers, name) }
	return slices.Concat(knownPowers, without(datafile.Names(d.Powers), isRead))
}

// powersNotInData lists the powers on c's sheet that neither the data nor the rules know.
func (g *Game) powersNotInData(c *Character) (names []string) {
	for _, entry := range c.Powers {
		name := effects.NameIn(entry)
		if g.data.catalogue.Power(name) == nil && !slices.Contains(knownPowers, name) && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// ExplainPower says what using a power takes and gives. It words the roll itself, as a check of this game.
func (g *Game) ExplainPower(p *effects.Power) string {
	var own []string
	if p.IsUsable() && !g.data.rowOf(p).Free {
		own = append(own, "takes an action")
	}
	if p.Roll.Given() {
		against := cmp.Or(p.Difficulty.InWords(), "0")
		if p.Against.Given() {
			against = "the target's " + Trait(p.Against.Traits[0]).title()
		}
		own = append(own, "rolls "+Trait(p.Roll.Traits[0]).title()+" against "+against)
	}
	unrolled := *p
	unrolled.Roll, unrolled.Against = effects.Pool{}, effects.Pool{}
	return g.data.catalogue.Explain(&unrolled, own...)
}
