package grammar

import (
	"strconv"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// Bound is what a line holds besides a verb's own arguments.
type Bound struct {
	// Actor is the character that the line names first, if it starts with one.
	Actor rules.Character
	// Actors lists all for whom the command is given. That is only Actor, unless the verb takes several.
	Actors []rules.Character
	// Rest holds the keys that are not the verb's: entered dice, answers given
	// ahead, and so on. The flags force and secret come as force=yes and secret=yes.
	Rest []syntax.Token
	// Given lists the arguments as they were written.
	Given []Argument
}

// An Argument is what a line gave for one parameter.
type Argument struct {
	Param *Param
	Words []string
}

// Consulted lists the names, as they were typed, of the characters whose sheets the rule may read.
func (b Bound) Consulted() (names []string) {
	for _, given := range b.Given {
		if given.Param.Characters && given.Param.field.Tag.Get("unread") == "" {
			names = append(names, given.Words...)
		}
	}
	return names
}

// Values gives the arguments by their names in an offer, as a screen would send them.
func (b Bound) Values() map[string]any {
	values := map[string]any{}
	for _, given := range b.Given {
		p, first := given.Param, given.Words[0]
		switch {
		case p.Many || len(given.Words) > 1:
			values[p.Key] = given.Words
		case p.Takes == syntax.Flag:
			values[p.Key], _ = words.YesNo(first) // It has been read already.
		case p.Takes == syntax.Number:
			values[p.Key], _ = strconv.Atoi(first)
		default:
			values[p.Key] = first
		}
	}
	return values
}
