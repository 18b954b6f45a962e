package play

import (
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/lexicon"
	"snarl.example/snarl/internal/words"
)

// The verbs in this file explain the rules and the other verbs.

type ruleArgs struct {
	Words string `arg:"ID-OR-WORDS..." param:"words" as:"text" words:"rule" help:"A rule's id, or words from its text."`
}

func (t *turn) rule(a *ruleArgs) error {
	found, err := FindRules(slices.Concat(t.System.Rules, rules.TableRules), a.Words)
	for _, rule := range found {
		t.say(rule, "%s", rule.Text)
	}
	return err
}

// FindRules returns the rule with an id, or else those that hold all the words.
func FindRules(book rules.Book, query string) (rules.Book, error) {
	var ids []string
	for _, rule := range book {
		ids = append(ids, rule.ID)
		if words.Same(rule.ID, query) {
			return rules.Book{rule}, nil
		}
	}
	found := keepOnly(book, func(rule *rules.Rule) bool {
		text := strings.ToLower(rule.ID + " " + rule.Text)
		isMissing := func(word string) bool { return !strings.Contains(text, word) }
		return !slices.ContainsFunc(strings.Fields(strings.ToLower(query)), isMissing)
	})
	if len(found) == 0 {
		return nil, words.Unknown("rule", ids, query)
	}
	return found, nil
}

type helpArgs struct {
	Verb string `arg:"[VERB]" words:"verb" help:"The verb to explain."`
}

func (t *turn) help(a *helpArgs) error {
	verbs := Verbs(t.System)
	if a.Verb == "" {
		t.result.Lists = t.overview(verbs)
		return nil
	}
	verb := grammar.Find(verbs, a.Verb)
	if verb == nil {
		return grammar.Unknown(verbs, a.Verb)
	}
	t.say(rules.RuleHelp, "%s", verb.Summary)
	usage := display.Group{Title: verb.Usage()}
	for _, p := range verb.Params {
		usage.Items = append(usage.Items, display.Item{Name: strings.Trim(p.String(), "[]"), Value: p.Explanation()})
	}
	usage.Items = append(usage.Items, display.Item{Name: "example", Value: verb.Example})
	t.result.Lists = append(t.result.Lists, usage)
	t.result.Lists = append(t.result.Lists, t.keysOf(verb)...)
	return nil
}

// keysOf lists the keys that a verb takes from the game.
func (t *turn) keysOf(verb *grammar.Verb) []display.Group {
	switch verb.Name {
	case "add", "set":
		return []display.Group{{Title: "Keys", Items: ruleset.SheetKeys(t.Game, t.Game.Blank()).Items()}}
	case "award", "end-session":
		return []display.Group{{Title: "Keys", Items: new(ruleset.Award).Keys(t.Game).Items()}}
	case "build":
		return lexicon.Lexicon{Filter: t.Filter}.DraftGuide()
	}
	return nil
}

func (t *turn) overview(verbs []*grammar.Verb) []display.Group {
	lists := []display.Group{{Title: "Verbs (help VERB says more)"}, {Title: "With any command"}}
	for _, verb := range verbs {
		if verb.IsFor(t.Seat) {
			lists[0].Items = append(lists[0].Items, display.Item{Name: verb.Name, Value: verb.Brief()})
		}
	}
	for _, extra := range grammar.Extras(t.System.ResultKeys) {
		lists[1].Items = append(lists[1].Items, display.Item{Name: extra.Usage, Value: extra.Help})
	}
	ahead := display.Item{Name: "[NAME.]key=answer", Value: "Answers a question before it is asked."}
	lists[1].Items = append(lists[1].Items, ahead)
	return lists
}
