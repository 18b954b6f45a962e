// Package w20test plays the rules of w20 and its variants directly, for tests that look inside a game.
package w20test

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
)

// A Game is a game that takes the GM's lines, and whose failures fail the test.
type Game struct {
	ruleset.Game
	system *ruleset.System
	tb     testing.TB
}

// New starts a game, and gives it some lines.
func New(tb testing.TB, system *ruleset.System, lines string) *Game {
	tb.Helper()
	g := &Game{Game: system.New(), system: system, tb: tb}
	for line := range strings.Lines(strings.TrimSpace(lines)) {
		g.Do(strings.TrimSpace(line))
	}
	return g
}

// Copy returns a game that can change without changing this one.
func (g *Game) Copy() *Game { return &Game{Game: g.Clone(), system: g.system, tb: g.tb} }

// Named finds a character.
func (g *Game) Named(name string) rules.Character {
	g.tb.Helper()
	c, err := rules.ByName(g.Cast(), name)
	if err != nil {
		g.tb.Fatal(err)
	}
	return c
}

// Do gives a line that must go through.
func (g *Game) Do(line string) {
	g.tb.Helper()
	g.Run(line, rules.Terms{Worded: true, Live: true}, 1)
}

// Run gives a line that must go through, with dice from a seed. Every question takes its default.
func (g *Game) Run(text string, terms rules.Terms, seed uint64) *rules.Table {
	g.tb.Helper()
	terms.Author = rules.GM
	table := rules.NewTable(driver{rand.New(rand.NewPCG(seed, 0))}, terms)
	g.bind(text).Run(g.Game, table)
	if table.Err() != nil && !errors.Is(table.Err(), rules.ErrWaiting) {
		g.tb.Fatalf("%s: %v", text, table.Err())
	}
	return table
}

func (g *Game) bind(text string) *ruleset.Call {
	g.tb.Helper()
	line, err := syntax.ParseLine(text)
	i := slices.IndexFunc(g.system.Commands, func(c *ruleset.Command) bool { return c.Name == line.Verb })
	if err != nil || i < 0 {
		g.tb.Fatalf("%s is no command: %v", text, err)
	}
	byName := func(typed string) (rules.Character, error) { return rules.ByName(g.Cast(), typed) }
	call, err := g.system.Commands[i].Bind(line, grammar.Scope{Character: byName})
	if err != nil {
		g.tb.Fatal(err)
	}
	return call
}

// driver stops a trial at its first roll.
type driver struct{ dice *rand.Rand }

func (d driver) Roll(t *rules.Table, r *rules.Roll) rules.Outcome {
	if t.Trial {
		t.Stop(rules.ErrWaiting)
	}
	outcome, err := r.Chance.Throw(d.dice, nil)
	t.Stop(err)
	return outcome
}

func (driver) Ask(*rules.Table, []*rules.Question)  {}
func (driver) Engage(*rules.Table, rules.Character) {}

// WantCosts tries a line on a copy. Want is written as "action=1 rage=2", in the order of payment.
func (g *Game) WantCosts(line, want string) {
	g.tb.Helper()
	verdict := g.Copy().Run(line, rules.Terms{Trial: true, Worded: true}, 1).Verdict()
	var costs []string
	for _, charge := range verdict.Charges {
		costs = append(costs, fmt.Sprintf("%s=%d", charge.Of, charge.Amount))
	}
	if got := strings.Join(costs, " "); got != want || verdict.Refusal != nil {
		g.tb.Errorf("%s costs %q with refusal %v, want %q", line, got, verdict.Refusal, want)
	}
}

// WantHelp checks what a word of a character's vocabulary is said to do. An empty want is for no such word.
func (g *Game) WantHelp(name, vocabulary, word, want string) {
	g.tb.Helper()
	got := ""
	for _, meaning := range g.Vocabulary(vocabulary, g.Named(name)) {
		if meaning.Word == word {
			got = cmp.Or(meaning.Help, "(no help)")
		}
	}
	if got != want {
		g.tb.Errorf("%s's %s %s: got %q, want %q", name, vocabulary, word, got, want)
	}
}

// WantItems checks the typed values of one group of a sheet. Want is written as "key=value key=value".
func (g *Game) WantItems(groups []display.Group, key, title, want string) {
	g.tb.Helper()
	var got []string
	for _, group := range groups {
		if group.Key == key && group.Title == title {
			for _, item := range group.Items {
				got = append(got, item.Key+"="+typedValue(item))
			}
		}
	}
	if strings.Join(got, " ") != want {
		g.tb.Errorf("%s %s:\n got %s\nwant %s", key, title, strings.Join(got, " "), want)
	}
}

func typedValue(item display.Item) string {
	switch item.Kind {
	case display.KindName, display.KindText:
		return item.Value
	case display.KindWord:
		return item.Word
	case display.KindPoints:
		return fmt.Sprintf("%d/%d", item.Number, item.Max)
	}
	return fmt.Sprint(item.Number)
}

// WantTouched gives a line to a copy, and checks whom that wrote to.
func (g *Game) WantTouched(line string, names ...string) {
	g.tb.Helper()
	after := g.Copy()
	after.Do(line)
	part := after.Touched(g.Game)
	var got []string
	for _, c := range g.Cast() {
		if part.Has(c.Who().ID) {
			got = append(got, c.Who().Name)
		}
	}
	if !slices.Equal(got, names) {
		g.tb.Errorf("%s touched %v, want %v", line, got, names)
	}
}
