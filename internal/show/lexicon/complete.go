package lexicon

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/words"
)

// A Completion is a word that could come next.
type Completion struct {
	// Word replaces the whole of the word being typed.
	Word string `json:"word"`
	Help string `json:"help,omitempty"`
}

// Complete lists the ways to finish the last word of a line.
func (l Lexicon) Complete(typed string) []Completion {
	start := WordStart(typed)
	line, err := syntax.ParseLine(strings.TrimPrefix(typed[:start], "!"))
	if err == nil && words.Same(line.Verb, "odds") {
		// What follows is a command of its own.
		_, inner, _ := strings.Cut(typed[:start], line.Verb)
		line, err = syntax.ParseLine(inner)
	}
	if err != nil {
		return nil
	}
	c := completer{Lexicon: l, line: line, word: typed[start:], given: map[string]bool{}}
	if verb := grammar.Find(l.Usable(), line.Verb); verb != nil {
		c.arguments(verb)
	} else if line.Verb == "" {
		c.add("", "", display.Words(l.Vocabulary("answer", nil))...)
		for _, verb := range l.Usable() {
			c.add("", verb.Brief(), verb.Name)
		}
	}
	return c.found
}

// WordStart returns where the word being typed begins.
func WordStart(typed string) int {
	start, quoted := 0, false
	for i, r := range typed {
		switch {
		case r == '"':
			quoted = !quoted
		case r == ' ' && !quoted:
			start = i + 1
		}
	}
	return start
}

type completer struct {
	Lexicon
	// line is what comes before the word being typed.
	line  syntax.Line
	word  string
	found []Completion
	given map[string]bool
}

// add offers each of a list after a prefix, if it fits what is typed.
func (c *completer) add(prefix, help string, list ...string) {
	plain := func(text string) string { return strings.ToLower(strings.ReplaceAll(text, `"`, "")) }
	for _, word := range list {
		word = prefix + syntax.Typed(word)
		if strings.HasPrefix(plain(word), plain(c.word)) && !c.given[word] {
			c.given[word] = true
			c.found = append(c.found, Completion{word, help})
		}
	}
}

func (c *completer) arguments(verb *grammar.Verb) {
	if key, _, keyed := strings.Cut(c.word, "="); keyed {
		c.add(c.word[:strings.LastIndexAny(c.word, "=,")+1], "", c.values(verb, key)...)
		return
	}
	placed, filled := verb.Of(grammar.Placed), c.bareWords()
	if len(placed) > 0 && (filled < len(placed) || placed[len(placed)-1].Rest) {
		p := &placed[min(filled, len(placed)-1)]
		joiner := "+"
		if p.Several {
			joiner = ","
		}
		c.add(c.word[:strings.LastIndex(c.word, joiner)+1], "", c.wordsOf(p)...)
		if filled < len(placed) && (!p.Optional || c.word == "") {
			return
		}
	}
	for _, p := range verb.Of(grammar.Keyed) {
		c.add("", p.Help, p.Name+"=")
	}
	for _, p := range verb.Of(grammar.Flag) {
		c.add("", p.Help, p.Name)
	}
	for _, key := range c.Keys(verb, c.subject()) {
		c.add("", key.Help, key.Name+"=")
	}
	if c.word != "" && verb.Use != grammar.Looks && len(verb.Of(grammar.Pairs)) == 0 {
		c.extras()
	}
}

func (c *completer) extras() {
	for _, p := range c.System.Prompts {
		c.add("", p.Help, p.Key+"=")
	}
	for _, extra := range grammar.Extras(c.System.ResultKeys) {
		if strings.Contains(extra.Usage, "=") {
			c.add("", extra.Help, extra.Name+"=")
		} else {
			c.add("", extra.Help, extra.Name)
		}
	}
}

func (c *completer) bareWords() (n int) {
	for _, token := range c.line.Tokens {
		if token.Key == "" {
			n++
		}
	}
	return n
}

// subject is what the line's first word names.
func (c *completer) subject() grammar.Subject {
	if len(c.line.Tokens) == 0 {
		return grammar.Subject{}
	}
	first := c.line.Tokens[0].Value
	who, _ := c.Find(first) // A word that is no name leaves it nil.
	return grammar.Subject{Character: who, Word: first}
}

func (c *completer) values(verb *grammar.Verb, key string) []string {
	key = strings.TrimRight(key, "+-")
	for _, p := range verb.Of(grammar.Keyed) {
		if words.Means(key, p.Name) {
			return c.wordsOf(&p)
		}
	}
	keys := slices.Concat(c.Keys(verb, c.subject()), c.PromptKeys())
	found, err := keys.Find("key", key)
	if pairs := verb.Of(grammar.Pairs); err == nil && len(pairs) > 0 && pairs[0].Vocabulary == Draft {
		return suggestedWords(found, c.sketch().Layout.Caption(found.Name))
	}
	if err != nil {
		// An answer may start with whose it is, as in Mara.defence.
		found, _ = keys.Find("key", key[strings.LastIndex(key, ".")+1:])
	}
	return found.Choices
}

func (c *completer) wordsOf(p *grammar.Param) []string {
	list := display.Words(c.Meanings(p, c.subject().Character))
	if p.Characters {
		for _, character := range c.Cast() {
			list = append(list, character.Who().Name)
		}
	}
	if p.Vocabulary == "request" {
		list = append(list, c.namesInRequests()...)
	}
	if p.Characters && (p.Many || p.Several) {
		list = append(list, c.Seat.Groups(c.Game.Cast())...)
	}
	return list
}
