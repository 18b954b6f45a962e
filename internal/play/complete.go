package play

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/words"
)

// A Completion is a word that could come next.
type Completion struct {
	// Word replaces the whole of the word being typed.
	Word string `json:"word"`
	Help string `json:"help,omitempty"`
}

// Complete lists the ways to finish the last word of a line, from what the seat can see.
func (t *Table) Complete(seat rules.Seat, typed string) []Completion {
	t.mu.Lock()
	defer t.mu.Unlock()
	start := WordStart(typed)
	line, err := syntax.ParseLine(strings.TrimPrefix(typed[:start], "!"))
	if err != nil {
		return nil
	}
	if words.Same(line.Verb, "odds") { // what follows is a command of its own
		if line, err = syntax.ParseLine(typed[strings.Index(typed, line.Verb)+len(line.Verb) : start]); err != nil {
			return nil
		}
	}
	c := completer{Table: t, seat: seat, line: line, word: typed[start:]}
	verbs := only(Verbs(t.system), func(v *grammar.Verb) bool { return seat.GM || v.Use != grammar.GMOnly })
	if i := words.Index(verbNames(verbs), line.Verb); i >= 0 {
		c.arguments(verbs[i])
	} else if line.Verb == "" {
		c.add("", "", c.vocabulary("answer")...)
		for _, verb := range verbs {
			summary, _, _ := strings.Cut(verb.Summary, ". ")
			c.add("", strings.TrimSuffix(summary, "."), verb.Name)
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
	*Table
	seat  rules.Seat
	line  syntax.Line
	word  string
	found []Completion
}

// add offers each of a list after a prefix, if it fits what is typed.
func (c *completer) add(prefix, help string, list ...string) {
	plain := func(text string) string { return strings.ToLower(strings.ReplaceAll(text, `"`, "")) }
	for _, word := range list {
		word = prefix + syntax.Typed(word)
		if strings.HasPrefix(plain(word), plain(c.word)) && !slices.ContainsFunc(c.found, func(f Completion) bool { return f.Word == word }) {
			c.found = append(c.found, Completion{word, help})
		}
	}
}

func (c *completer) arguments(verb *grammar.Verb) {
	if key, _, keyed := strings.Cut(c.word, "="); keyed {
		c.add(c.word[:strings.LastIndexAny(c.word, "=,")+1], "", c.values(verb, key)...)
		return
	}
	placed, given := verb.Of(grammar.Placed), len(only(c.line.Tokens, func(t syntax.Token) bool { return t.Key == "" }))
	if len(placed) > 0 && (given < len(placed) || placed[len(placed)-1].Rest) {
		p := placed[min(given, len(placed)-1)]
		c.add(c.word[:strings.LastIndex(c.word, "+")+1], "", c.wordsOf(p)...)
		if given < len(placed) && (!p.Optional || c.word == "") {
			return
		}
	}
	for _, p := range verb.Of(grammar.Keyed) {
		c.add("", p.Help, p.Name+"=")
	}
	for _, p := range verb.Of(grammar.Flag) {
		c.add("", p.Help, p.Name)
	}
	for _, key := range c.keys(verb) {
		c.add("", key.Help, key.Name+"=")
	}
	if c.word != "" && verb.Use != grammar.Looks && len(verb.Of(grammar.Pairs)) == 0 {
		for _, p := range c.system.Prompts {
			c.add("", p.Help, p.Key+"=")
		}
		for _, extra := range Extras(c.system) {
			c.add("", extra.Help, extra.Usage[:max(len(extra.Name), strings.Index(extra.Usage, "=")+1)])
		}
	}
}

// keys lists what a verb takes as key=value besides its own parameters.
func (c *completer) keys(verb *grammar.Verb) keyset.Keys {
	pairs := verb.Of(grammar.Pairs)
	if len(pairs) == 0 {
		return nil
	}
	keys := SheetKeys(c.Game)
	switch subject := c.subject(); {
	case pairs[0].Vocabulary == "option":
		keys = ruleset.Options(c.Game)
	case pairs[0].Vocabulary == "prompt":
		return c.promptKeys()
	case words.Same(subject, "table"):
		keys = ruleset.TableKeys(c.Game)
	case words.Same(subject, "last"):
		keys = LastKeys(nil, nil)
	}
	return only(keys, func(k keyset.Key) bool { return k.Set != nil || verb.Name == "expect" })
}

func (c *completer) subject() string {
	if len(c.line.Tokens) == 0 {
		return ""
	}
	return c.line.Tokens[0].Value
}

func (c *completer) promptKeys() keyset.Keys {
	var keys keyset.Keys
	for _, p := range c.system.Prompts {
		keys = append(keys, keyset.Key{Name: p.Key, Help: p.Help, Choices: p.Choices})
	}
	return keys
}

func (c *completer) values(verb *grammar.Verb, key string) []string {
	key = strings.TrimRight(key, "+-")
	for _, p := range verb.Of(grammar.Keyed) {
		if words.Means(key, p.Name) {
			return c.wordsOf(p)
		}
	}
	keys := slices.Concat(c.keys(verb), c.promptKeys())
	found, err := keys.Find("key", key)
	if err != nil {
		found, _ = keys.Find("key", key[strings.LastIndex(key, ".")+1:])
	}
	return found.Choices
}

func (c *completer) wordsOf(p grammar.Param) []string {
	list := slices.Concat(p.Choices, c.vocabulary(p.Vocabulary))
	if p.Characters {
		for _, character := range seen(c.Game, c.seat) {
			list = append(list, nameOf(character))
		}
	}
	return list
}

func (c *completer) vocabulary(name string) (list []string) {
	switch name {
	case "":
	case "verb":
		return verbNames(Verbs(c.system))
	case "rule":
		for _, rule := range slices.Concat(c.system.Rules, rules.TableRules) {
			list = append(list, rule.ID)
		}
	case "answer":
		for _, q := range c.questions(c.seat) {
			list = append(list, q.Options...)
		}
	default:
		// Words that belong to a character, such as its weapons, are only for its players.
		who, err := scope(c.Game, c.seat).Character(c.subject())
		if err != nil || !c.seat.Plays(who) {
			who = nil
		}
		return display.Words(c.Game.Vocabulary(name, who))
	}
	return list
}
