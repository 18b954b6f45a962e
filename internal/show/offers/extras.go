package offers

import (
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
)

// Extras are what can go with a verb besides its own parameters, such as real dice.

// The names of the extras that are not the same as on a line.
const (
	facesKey   = "faces"
	answersKey = "answers"
	commentKey = "comment"
)

// EnteredAs gives the name of the extra for the dice or results that a line enters under a key.
func EnteredAs(key string) string {
	if key == rules.DiceKey {
		return facesKey
	}
	return key
}

// extrasOf lists what the seat can add to a verb.
func (m *Menu) extrasOf(verb *grammar.Verb) (extras []Param) {
	isCommand := m.System.Command(verb.Name) != nil
	if !isCommand && verb.Name != answerVerb {
		return nil
	}
	takesKeys := !slices.ContainsFunc(verb.Params, func(p grammar.Param) bool {
		return p.TakesRestOfLine() || p.Kind == grammar.Pairs || p.Takes == syntax.File
	})
	if takesKeys && isCommand { // Only the command that begins an action can adjust its roll.
		extras = m.modifierExtras(verb)
	}
	if takesKeys {
		extras = append(extras, m.rollExtras(verb)...)
	}
	if verb.TakesComment() {
		extras = append(extras, Param{Name: commentKey, Label: "What for", Kind: syntax.Text,
			Help: "Names the roll in the log."})
	}
	secret := Param{Name: "secret", Label: "Secret", Kind: syntax.Flag, Help: "Only you and the GM learn of it."}
	if m.Seat.GM {
		secret.Help = "The players do not learn of it."
	}
	extras = append(extras, secret)
	if m.Seat.GM {
		extras = append(extras, Param{Name: "force", Label: "Force it, because", Kind: syntax.Text,
			Help: "Goes through a rule that refuses the command. The reason is logged."})
	}
	// A verb's own key takes the place of an extra of the same name.
	return slices.DeleteFunc(extras, func(extra Param) bool {
		return slices.ContainsFunc(verb.Params, func(p grammar.Param) bool { return p.Key == extra.Name })
	})
}

// modifierExtras are those of mod= and difficulty= that the table would take from the seat.
func (m *Menu) modifierExtras(verb *grammar.Verb) (extras []Param) {
	table := m.Game.Shared()
	add := func(p Param, leeway ruleset.Leeway) {
		if !m.Seat.GM && leeway == ruleset.OnLeave {
			p.Help += " The GM is asked first."
		}
		if m.Seat.GM || leeway != ruleset.Refused {
			extras = append(extras, p)
		}
	}
	mod := Param{Name: "mod", Label: grammar.ModLabel, Kind: syntax.Number,
		Help: "Adds to the first roll, or takes away."}
	add(mod.bounded(-grammar.MaxMod, grammar.MaxMod), table.PlayerModifiers)
	difficulty := Param{Name: "difficulty", Label: "Difficulty", Kind: syntax.Number,
		Help: "Sets the base difficulty of the first roll."}
	add(difficulty.bounded(0, grammar.MaxDifficulty), m.System.DifficultyLeeway(table, verb.Name))
	return extras
}

// rollExtras are about the rolls and questions to come.
func (m *Menu) rollExtras(verb *grammar.Verb) (extras []Param) {
	// The GM can force dice in at a table that takes none.
	if m.Seat.GM || m.Game.Shared().EnteredDice.Allows(m.Seat) {
		if verb.Name == answerVerb || m.System.MayRollDice(verb.Name) {
			extras = append(extras, Param{Name: facesKey, Label: "Real dice", Kind: syntax.Faces,
				Help: "What the dice show, for each roll in the order of the rules."})
		}
		for _, key := range m.System.ResultKeys {
			results := describeKey(keyset.Key{Name: key, Many: true, Choices: m.System.ResultWords,
				Help: "Each result that was settled by hand, in the order of the rules."})
			extras = append(extras, results)
		}
	}
	answers := Param{Name: answersKey, Label: "Answer ahead", Kind: syntax.Keys, Many: true,
		Help: "Answers to questions that may come up."}
	answers.Fields = []Param{{Name: grammar.ActorKey, Label: "Who", Kind: syntax.Character,
		Help: "Whose answers they are. Without it, they are for whoever is asked first."}}
	for _, key := range m.PromptKeys() {
		answers.Fields = append(answers.Fields, describeKey(key))
	}
	return append(extras, answers)
}
