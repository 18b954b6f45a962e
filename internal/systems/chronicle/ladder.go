package chronicle

import (
	_ "embed"
	"fmt"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/garou"
)

//go:embed ladder.yaml
var ladderYAML string

// LadderFile has the numbers of a [Ladder], under the key renown. A game lays it under its own data.
func LadderFile() rules.File { return rules.File{Name: datafile.BaseName, Text: ladderYAML} }

// A Ladder is what it takes to gain permanent Renown and rank.
type Ladder struct {
	Temporary int    `data:"temporary" range:"1..100" help:"The temporary Renown that makes a permanent point."`
	Ranks     []path `data:"ranks,fixed" help:"For each auspice, the permanent Renown that each rank takes, from 1."`
}

// A path is one auspice's way up. Each list has a number for each rank.
type path struct {
	datafile.Named
	Glory  []int `data:"glory" range:"0..30"`
	Honor  []int `data:"honor" range:"0..30"`
	Wisdom []int `data:"wisdom" range:"0..30"`
	Any    []int `data:"any" range:"0..90" help:"The three together."`
}

// NewLadder returns one with a row for each auspice, for files to fill in.
func NewLadder() Ladder { return Ladder{Ranks: datafile.Rows[path](garou.NoAuspice.Choices())} }

// A rung is the permanent Renown that one rank takes.
type rung struct {
	Renown
	any int
}

// rung returns what a rank takes, from 1, and reports whether the data says.
func (l *Ladder) rung(auspice garou.Auspice, rank int) (r rung, known bool) {
	p := &l.Ranks[auspice]
	at := func(list []int) int {
		if rank > len(list) {
			return 0
		}
		known = true
		return list[rank-1]
	}
	r = rung{Renown{Glory: at(p.Glory), Honor: at(p.Honor), Wisdom: at(p.Wisdom)}, at(p.Any)}
	return r, known
}

// lacking words what some permanent Renown is short of the rung.
func (r rung) lacking(has Renown) (list []string) {
	for _, v := range Virtues {
		if short := *r.Of(v) - *has.Of(v); short > 0 {
			list = append(list, fmt.Sprintf("%d more permanent %s", short, v))
		}
	}
	if short := r.any - has.Total(); short > 0 {
		list = append(list, fmt.Sprintf("%d more permanent Renown of any kind", short))
	}
	return list
}
