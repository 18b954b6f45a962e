package effects

import (
	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Game is what the verbs of this package need of a system.
type Game interface {
	ruleset.Game
	Referee() Referee
	DataFiles() []rules.File
	// SetDataFiles reads the table's data afresh, and stops the table if that fails.
	SetDataFiles(t *rules.Table, files []rules.File)
	// ExplainPower says what a power does, with [Catalogue.Explain].
	ExplainPower(p *Power) string
	// ExplainWeapon says what a weapon of the data does, by its exact name.
	ExplainWeapon(name string) string
	// DataRows gives the lists of the data that define can change.
	DataRows() (powers, conditions, weapons Rows)
}

// Commands returns the verbs that are the same in every game. Each game defines use and condition itself.
// Starter is the text of its starter set, and example a line that defines a power.
func Commands(starter, example string) []*ruleset.Command {
	return []*ruleset.Command{
		ruleset.Define(func(g Game, t *rules.Table, a *stopArgs) { g.Referee().Stop(t, a.Who, a.What) }, grammar.Verb{
			Name: "stop", Label: "End early", Use: grammar.Acts, Example: "stop Mara prone",
			Summary: "End one's own power early, or leave a condition that can be left.",
		}),
		ruleset.Define(func(g Game, t *rules.Table, a *dispelArgs) { g.Referee().dispel(t, a) }, grammar.Verb{
			Name: "dispel", Label: "Lift an effect", Example: "dispel Mara prone",
			Summary: "Take any effect or condition from a character, at no cost.",
		}),
		ruleset.Define(define, grammar.Verb{
			Name: "define", Label: "Define a power", Example: example,
			Summary: "Make or change a power, a condition or a weapon.",
		}),
		ruleset.Define(func(g Game, t *rules.Table, _ *includeArgs) { include(g, t, starter) }, grammar.Verb{
			Name: "include", Label: "Include the starter set", Example: "include starter",
			Summary: "Lay the bundled powers under the table's own data. The table keeps a copy.",
		}),
	}
}

type bundle uint8

var bundles = words.NewEnum[bundle]("set", "starter")

func (b *bundle) UnmarshalText(text []byte) error { return bundles.Parse(b, text) }
func (bundle) Choices() []string                  { return bundles.Names() }

type includeArgs struct {
	Set bundle `arg:"SET" help:"What to include."`
}

func include(g Game, t *rules.Table, starter string) {
	if kept, _ := datafile.Starter(g.DataFiles()); len(kept) > 0 && kept[0].Text == starter {
		t.Foretell("included", 1)
	}
	g.SetDataFiles(t, datafile.Include(g.DataFiles(), starter))
	if !t.Stopped() {
		t.Tell(rules.RuleOption, "The table has the starter set. It is unofficial, and the GM can change any of it.")
	}
}
