package play

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/display"
	"snarl.example/snarl/internal/words"
)

func (t *turn) say(rule *rules.Rule, format string, args ...any) {
	t.result.Notes = append(t.result.Notes, Note{Rule: rule.ID, Text: fmt.Sprintf(format, args...)})
}

func (t *turn) pending(*struct{}) error {
	if t.result.Pending = t.questionsFor(t.Seat, t.Open, true); len(t.result.Pending) == 0 {
		t.say(rules.RuleAnswer, "No question waits.")
	}
	return nil
}

func (t *turn) why(*struct{}) error {
	for _, q := range t.questions(t.Seat) {
		for _, barred := range q.Barred {
			t.result.Notes = append(t.result.Notes, Note{Rule: barred.Rule, Text: fmt.Sprintf("Not %s: %s.", barred.Answer, barred.Text)})
		}
	}
	if len(t.result.Notes) == 0 {
		t.say(rules.RuleAnswer, "No waiting question of yours leaves an answer out.")
	}
	return nil
}

type showArgs struct {
	Who grammar.Subject `arg:"[NAME]" also:"table" help:"Whose sheet."`
}

func (t *turn) show(a *showArgs) error {
	if a.Who.Character == nil {
		t.result.Table = t.viewFor(t.Seat)
	} else {
		t.result.Sheet = t.sheetFor(t.Seat, a.Who.Character)
	}
	return nil
}

type logArgs struct {
	Count  int    `arg:"[COUNT]" range:"1..10000" help:"How many entries. 10 if not given."`
	Search string `key:"search" help:"Only those that hold all these words."`
}

func (t *turn) showLog(a *logArgs) error {
	page, err := t.page(t.ctx, t.Seat, LogQuery{Count: cmp.Or(a.Count, 10), Search: a.Search})
	t.result.Log = page.Entries
	if slices.Reverse(t.result.Log); len(t.result.Log) == 0 {
		t.say(rules.RuleHelp, "The log has nothing to show.")
	}
	return err
}

func (t *turn) options(*struct{}) error {
	list := display.Group{Title: "Options"}
	for _, option := range ruleset.Options(t.Game) {
		list.Items = append(list.Items, display.Item{Name: option.Name + "=" + option.Get(), Value: option.Help + " (" + option.Takes + ")"})
	}
	t.result.Lists = append(t.result.Lists, list)
	return nil
}

type ruleArgs struct {
	Words string `arg:"ID-OR-WORDS..." words:"rule" help:"A rule's id, or words from its text."`
}

func (t *turn) rule(a *ruleArgs) error {
	found, err := FindRules(slices.Concat(t.system.Rules, rules.TableRules), a.Words)
	for _, rule := range found {
		t.say(rule, "%s", rule.Text)
	}
	return err
}

// FindRules returns the rule with an id, or else those that hold all the words.
func FindRules(book rules.Book, query string) (rules.Book, error) {
	var ids []string
	for _, rule := range book {
		if ids = append(ids, rule.ID); words.Same(rule.ID, query) {
			return rules.Book{rule}, nil
		}
	}
	found := only(book, func(rule *rules.Rule) bool {
		text := strings.ToLower(rule.ID + " " + rule.Text)
		return !slices.ContainsFunc(strings.Fields(strings.ToLower(query)), func(word string) bool { return !strings.Contains(text, word) })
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
	verbs := Verbs(t.system)
	if a.Verb == "" {
		t.result.Lists = t.overview(verbs)
		return nil
	}
	i := words.Index(verbNames(verbs), a.Verb)
	if i < 0 {
		return unknownVerb(verbs, a.Verb)
	}
	verb := verbs[i]
	t.say(rules.RuleHelp, "%s", verb.Summary)
	usage := display.Group{Title: verb.Usage()}
	for _, p := range verb.Params {
		usage.Items = append(usage.Items, display.Item{Name: strings.Trim(p.String(), "[]"), Value: p.Explanation()})
	}
	usage.Items = append(usage.Items, display.Item{Name: "example", Value: verb.Example})
	t.result.Lists = append(t.result.Lists, usage)
	if verb.Name == "add" || verb.Name == "set" {
		t.result.Lists = append(t.result.Lists, display.Group{Title: "Keys", Items: SheetKeys(t.Game).Items()})
	}
	return nil
}

func (t *turn) overview(verbs []*grammar.Verb) []display.Group {
	lists := []display.Group{{Title: "Verbs (help VERB says more)"}, {Title: "With any command"}}
	for _, verb := range verbs {
		if t.Seat.GM || verb.Use != grammar.GMOnly {
			summary, _, _ := strings.Cut(verb.Summary, ". ")
			lists[0].Items = append(lists[0].Items, display.Item{Name: verb.Name, Value: strings.TrimSuffix(summary, ".")})
		}
	}
	for _, extra := range Extras(t.system) {
		lists[1].Items = append(lists[1].Items, display.Item{Name: extra.Usage, Value: extra.Help})
	}
	lists[1].Items = append(lists[1].Items, display.Item{Name: "[NAME.]key=answer", Value: "Answers a question before it is asked."})
	return lists
}

// SheetKeys lists the keys of a blank sheet at a table.
func SheetKeys(g ruleset.Game) keyset.Keys { return ruleset.SheetKeys(g, g.Blank()) }
