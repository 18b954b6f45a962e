package conformance

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"testing"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

// hiddenValue matches text that is really a number, points or a yes or no.
var hiddenValue = regexp.MustCompile(`^([-+]?\d+(/\d+)?|yes|no)$`)

func (g *game) checkItems(items []display.Item) {
	for _, item := range items {
		if item.Key == "" || item.Kind == "" || item.Kind == display.KindText && hiddenValue.MatchString(item.Value) {
			g.Errorf("a screen would have to parse %+v", item)
		}
	}
}

func (g *game) checkSheet(sheet *display.Sheet) {
	for _, group := range slices.Concat(sheet.Groups, sheet.Details) {
		g.checkItems(group.Items)
	}
	untyped := sheet.Code == "" || len(sheet.Statuses) < len(sheet.Conditions) ||
		sheet.Shape != "" && sheet.ShapeKey == "" ||
		slices.ContainsFunc(sheet.Statuses, func(s display.Status) bool { return s.Kind == "" }) ||
		slices.ContainsFunc(sheet.Meters, func(m display.Meter) bool { return m.Key == "" })
	if untyped {
		g.Errorf("a screen would have to parse %+v", sheet.Glance)
	}
}

// Readers share a moment with no lock, so under the race detector this also shows that they write nothing.
func TestViewsCarryNumbersIDsAndKinds(t *testing.T) {
	nowAndThen(t, func(g *game) {
		view := g.seenBy(rules.GM)
		var readers sync.WaitGroup
		for _, c := range view.Cast() {
			readers.Go(func() {
				g.checkSheet(view.Sheet(c))
				g.checkItems(view.View().Facts)
				menuOf(view).List(c)
			})
		}
		readers.Wait()
		for _, fight := range view.View().Fights {
			if fight.Phase == "" {
				g.Errorf("the fight at %q has no phase", fight.Stage)
			}
		}
	})
}

func TestWordingChangesNothingThatHappens(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		return func(m move) {
			if worded, quiet := g.playOut(m.line, true), g.playOut(m.line, false); worded != quiet {
				g.Errorf("with words:\n%s\nwithout:\n%s", worded, quiet)
			}
			_, _ = g.table.Try(m.seat, m.line) // Refusals are part of the game.
		}
	})
}

// playOut runs a line on a copy of the game, with the same dice every time, and returns what that leaves.
func (g *game) playOut(text string, worded bool) string {
	copied := g.table.Copy()
	line, _ := syntax.ParseLine(text)
	command := g.table.System().Command(line.Verb)
	if command == nil {
		return ""
	}
	call, err := command.Bind(line, ruleset.ScopeOf(copied, rules.GM))
	if err != nil {
		return ""
	}
	table := rules.NewTable(roller{rand.New(rand.NewPCG(g.seed, 1))}, rules.Terms{Author: rules.GM, Worded: worded})
	call.Run(copied, table)
	if table.Stopped() {
		return "refused"
	}
	return playtest.JSON(copied)
}
