package effects

import (
	"fmt"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/words"
)

// OnTheSpot is what a line can give for a power that is on a sheet but not in the data.
type OnTheSpot struct {
	Cost []string `key:"cost" words:"pool" as:"amounts" range:"1..10" help:"For a power that is not in the data: its cost." typing:"Write a pool and a number, with a colon between."`
	Roll string   `key:"roll" words:"trait" as:"traits" most:"2" help:"For such a power: what is rolled."`
}

// Given reports whether the line has either.
func (o *OnTheSpot) Given() bool { return len(o.Cost) > 0 || o.Roll != "" }

// Improvise fills in a power for one use. It is paid for, rolled and logged, and the GM says what it does.
func (cat *Catalogue) Improvise(p *Power, typed string, given *OnTheSpot) error {
	name, err := words.Slug(typed)
	if err != nil {
		name = words.Tidy(typed) // A sheet's own spelling can be anything.
	}
	p.setName(name)
	p.power, p.Target, p.Index = p, Anyone, -1
	p.Text = "It is not in the table's data, so the GM says what it does." + hint(cat.PowerNames(), p.name)
	for _, part := range given.Cost {
		pool, amount, hasAmount := strings.Cut(part, ":")
		if !hasAmount {
			amount = "1"
		}
		if _, err := words.Number(amount, 0, cat.MostCost); err != nil {
			return fmt.Errorf("a cost is written as %s:1, and its number %w", cat.Pools[0], err)
		}
		p.Cost = append(p.Cost, datafile.Pair{Key: pool, Value: amount})
	}
	_ = p.Roll.UnmarshalText([]byte(given.Roll)) // It takes any text.
	return scope{Catalogue: cat, entry: &p.Lasting}.beforeRoll(p)
}

// UnknownPower is the error for a name that is neither in the data nor among those that only a sheet has.
func (cat *Catalogue) UnknownPower(typed string, onlyOnSheet []string) error {
	unknown := words.Unknown("power", append(cat.PowerNames(), onlyOnSheet...), typed)
	return words.Frame("", unknown, " (it must be on the sheet, or in the data by include, load or define)")
}

// InData is the error for a use that gives rules to a power that has its own. Keys names those that give them.
func InData(keys string) error {
	return words.Mistake(keys+" are for a power that is not in the data; define changes one",
		"that power has its own cost and roll; to change them, define it again")
}
