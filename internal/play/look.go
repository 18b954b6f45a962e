package play

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/show/trial"
)

// The verbs in this file only look. They run without the table's lock.

func (t *turn) say(rule *rules.Rule, format string, args ...any) {
	t.result.Notes = append(t.result.Notes, seen.Note{Rule: rule.ID, Text: fmt.Sprintf(format, args...)})
}

func (t *turn) requirePlays(c rules.Character) error {
	if !t.Seat.Plays(c) {
		return rules.RuleSeat.Refusal("%s is not yours to play", c)
	}
	return nil
}

func (t *turn) pending(*struct{}) error {
	t.result.Pending = t.Pending()
	if len(t.result.Pending) == 0 {
		t.say(rules.RuleAnswer, "No question waits.")
	}
	return nil
}

func (t *turn) why(*struct{}) error {
	for _, q := range t.ownQuestions(t.Questions(t.Seat)) {
		for _, barred := range q.Barred {
			text := fmt.Sprintf("Not %s: %s.", barred.Answer, barred.Text)
			t.result.Notes = append(t.result.Notes, seen.Note{Rule: barred.Rule, Text: text})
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
		t.result.Table = t.View()
	} else {
		t.result.Sheet = t.Sheet(a.Who.Character)
	}
	return nil
}

type movesArgs struct {
	Who rules.Character `arg:"NAME" help:"Whose moves."`
}

func (t *turn) moves(a *movesArgs) error {
	if err := t.requirePlays(a.Who); err != nil {
		return err
	}
	t.result.Moves = trial.NewBench(t.Filter, t.at).Moves(a.Who)
	if len(t.result.Moves) == 0 {
		t.say(rules.RuleHelp, "%s can do nothing just now.", a.Who)
	}
	return nil
}

type logArgs struct {
	Count  int    `arg:"[COUNT]" range:"1..10000" help:"How many entries. 10 if not given."`
	Search string `key:"search" help:"Only those that hold all these words."`
	All    bool   `flag:"all" for:"gm" label:"In every scene" help:"For a storyteller: the entries of the other scenes too."`
}

func (t *turn) showLog(a *logArgs) error {
	query := LogQuery{Count: cmp.Or(a.Count, 10), Search: a.Search, AllScenes: a.All}
	page, err := t.table.page(t.ctx, t.Filter, query, listingBytes)
	t.result.Log = page.Entries
	slices.Reverse(t.result.Log)
	if len(t.result.Log) == 0 {
		t.say(rules.RuleHelp, "The log has nothing to show.")
	}
	if page.Next != "" && len(page.Entries) < query.Count {
		t.say(rules.RuleHelp, "Only the latest %d entries fit here. An export of the log has them all.",
			len(page.Entries))
	}
	return err
}

func (t *turn) options(*struct{}) error {
	list := display.Group{Title: "Options"}
	for _, option := range ruleset.Options(t.Game) {
		item := display.Item{Name: option.Name + "=" + option.Get(), Value: option.Help + " (" + option.Takes + ")"}
		list.Items = append(list.Items, item)
	}
	t.result.Lists = append(t.result.Lists, list)
	return nil
}
