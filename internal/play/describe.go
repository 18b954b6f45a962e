package play

import (
	"cmp"
	"regexp"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// describeLine words a command as its button and its values, such as "Attack (Mara, Thug, with kick)".
// It leaves out the modifiers, which are told apart.
func describeLine(system *ruleset.System, text string) string {
	line, err := syntax.ParseLine(text)
	if err != nil {
		return text
	}
	label := words.Label(line.Verb)
	if command := system.Command(line.Verb); command != nil {
		label = cmp.Or(command.Label, label)
	}
	var values []string
	for _, token := range line.Tokens {
		if !isModifier(token) {
			values = append(values, strings.TrimSpace(words.Spaced(token.Key)+" "+describeValue(token)))
		}
	}
	if len(values) == 0 {
		return label
	}
	return label + " (" + strings.Join(values, ", ") + ")"
}

var (
	sumOfTraits = regexp.MustCompile(`^[a-z-]+(\+[a-z-]+)+$`)
	dashedWord  = regexp.MustCompile(`^[a-z]+(-[a-z]+)+$`)
)

// describeValue takes the marks of a typed line out of a pool, a list or a key. Names and dice stay as they are.
func describeValue(token syntax.Token) string {
	if token.Quoted {
		return token.Value
	}
	items := strings.Split(token.Value, ",")
	for i, item := range items {
		switch {
		case sumOfTraits.MatchString(item):
			traits := strings.Split(item, "+")
			for n, trait := range traits {
				traits[n] = words.Label(trait)
			}
			items[i] = strings.Join(traits, " + ")
		case dashedWord.MatchString(item):
			items[i] = words.Spaced(item)
		}
	}
	return words.And(items)
}

// noteOfFate makes the note that says what became of an action. Its owner and the GM are reminded of it by the
// first thing that it told the owner. If that was a roll, or there was nothing, the command says it better.
func (t *turn) noteOfFate(rule *rules.Rule, fate, line string, told []rules.Note, owner rules.Seat) rules.Note {
	reminder := describeLine(t.System, line) + "."
	if read := t.For(owner).Notes(told); len(read) > 0 && read[0].Roll == nil && read[0].Rule != rules.RuleForce.ID {
		reminder = read[0].Text
	}
	return t.Recalling(rule, fate, reminder, told, owner)
}
