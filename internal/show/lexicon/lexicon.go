// Package lexicon knows which words can stand in each place of a line, as far as a seat may know them.
// Completion and offers both draw on it.
package lexicon

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/expect"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/words"
)

// A Lexicon is the words of one seat at one moment.
type Lexicon struct {
	seen.Filter
	// Verbs lists every verb of the table, the GM's too.
	Verbs []*grammar.Verb
}

// Usable lists the verbs that the seat may give.
func (l Lexicon) Usable() []*grammar.Verb {
	return slices.DeleteFunc(slices.Clone(l.Verbs), func(v *grammar.Verb) bool { return !v.IsFor(l.Seat) })
}

// Meanings lists the words that a parameter takes, apart from names. Who is the command's character, or nil.
func (l Lexicon) Meanings(p *grammar.Param, who rules.Character) []display.Meaning {
	vocabulary := l.Vocabulary(p.Vocabulary, who)
	var fixed []display.Meaning
	for _, word := range p.Choices {
		if !slices.ContainsFunc(vocabulary, func(m display.Meaning) bool { return m.Word == word }) {
			fixed = append(fixed, display.Meaning{Word: word})
		}
	}
	return append(fixed, vocabulary...)
}

// Vocabulary lists the words that depend on the table.
func (l Lexicon) Vocabulary(name string, who rules.Character) (list []display.Meaning) {
	switch name {
	case "":
	case "verb":
		for _, verb := range l.Verbs {
			list = append(list, display.Meaning{Word: verb.Name, Label: verb.Label, Help: verb.Summary})
		}
	case "rule":
		for _, rule := range slices.Concat(l.System.Rules, rules.TableRules) {
			list = append(list, display.Meaning{Word: rule.ID, Label: rule.ID, Help: rule.Text})
		}
	case "answer":
		for _, q := range l.Questions(l.Seat) {
			list = append(list, display.Plain(q.Options...)...)
		}
	case "scene":
		for _, s := range l.Scenes() {
			help := "It is run by " + cmp.Or(words.And(s.Tellers), "any storyteller who runs no other") + "."
			list = append(list, display.Meaning{Word: s.Key, Label: cmp.Or(s.Title, "The main scene"), Help: help})
		}
	case "request":
		for _, r := range l.Requests() {
			list = append(list, display.Meaning{Word: r.Key, Label: r.Title, Help: r.StageInWords()})
		}
	default:
		// Words that belong to a character, such as weapons, are only for that character's players.
		if who != nil && !l.Seat.Plays(who) {
			who = nil
		}
		return l.Game.Vocabulary(name, who)
	}
	return list
}

// The vocabularies of keys that offers treat in their own ways.
const (
	// Definition has the keys of an entry in the table's data.
	Definition = "definition"
	// Draft has those of a character who is being made.
	Draft = "draft"
	// Awards has those of an award, each of which can also be given for one character, as in Mara.xp.
	Awards = "awards"
)

// Keys lists what a verb takes as key=value besides its own parameters.
// A subject whose sheet the seat cannot read gives the keys of a blank one.
func (l Lexicon) Keys(verb *grammar.Verb, subject grammar.Subject) keyset.Keys {
	pairs := verb.Of(grammar.Pairs)
	var keys keyset.Keys
	switch {
	case len(pairs) == 0:
		return nil
	case pairs[0].Vocabulary == "prompt":
		return l.PromptKeys()
	case pairs[0].Vocabulary == Definition:
		return l.System.PowerKeys
	case pairs[0].Vocabulary == Draft:
		keys = l.sketch().Keys
	case pairs[0].Vocabulary == "award" || pairs[0].Vocabulary == Awards:
		keys = new(ruleset.Award).Keys(l.Game)
	case pairs[0].Vocabulary == "option":
		keys = ruleset.Options(l.Game)
	case words.Same(subject.Word, "table"):
		keys = ruleset.TableKeys(l.Game)
	case words.Same(subject.Word, "last"):
		keys = expect.Last{}.Keys()
	case subject.Character != nil && l.Seat.Plays(subject.Character):
		keys = ruleset.SheetKeys(l.Game, subject.Character)
	default:
		keys = ruleset.SheetKeys(l.Game, l.Game.Blank())
	}
	return slices.DeleteFunc(keys, func(k keyset.Key) bool { return k.Set == nil && verb.Name != "expect" })
}

// PromptKeys describes the system's questions as keys, under which they can be answered ahead.
func (l Lexicon) PromptKeys() (keys keyset.Keys) {
	for _, p := range l.System.Prompts {
		keys = append(keys, keyset.Key{Name: p.Key, Help: p.Help, Choices: p.Choices, Own: true})
	}
	return keys
}
