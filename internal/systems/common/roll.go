package common

import (
	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
)

// RollFree rolls dice notation, for a system's roll command. Who may be nil.
func RollFree(t *rules.Table, who rules.Character, expr *dice.Expr, label grammar.Comment) {
	roll := rules.FreeRoll(expr)
	roll.Who = who
	if label != "" {
		roll.Purpose = string(label)
	}
	outcome := t.Roll(*roll)
	t.Count(who, rules.Totals, outcome.Value)
	if outcome.Botch() {
		t.Mark(who, rules.Botches)
	}
}

// RollArgs are the arguments of [Roll].
type RollArgs struct {
	Who   rules.Character `arg:"[NAME]" label:"Who rolls" help:"Who rolls, if anyone."`
	Dice  string          `arg:"DICE..." sample:"2d6" help:"Dice notation, such as 2d6+1."`
	Label grammar.Comment
}

// Roll is the roll command of a system whose characters roll no dice of their own.
func Roll(g Game, t *rules.Table, a *RollArgs) {
	expr, err := g.Shared().DiceDialect.Parse(a.Dice)
	if err != nil {
		t.Stop(err)
		return
	}
	RollFree(t, a.Who, expr, a.Label)
}
