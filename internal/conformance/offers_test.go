package conformance

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/scene"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/show/trial"
	"snarl.example/snarl/internal/words"
)

// selectionOf gives a line as a screen would send it, with each value as it was typed.
func selectionOf(view seen.Filter, verb *grammar.Verb, line syntax.Line) (seen.Selection, error) {
	bound, err := verb.Read(line, ruleset.ScopeOf(view.Game, view.Seat))
	if err != nil {
		return seen.Selection{}, err
	}
	values := bound.Values()
	for _, given := range bound.Given {
		if given.Param.Characters {
			values[given.Param.Key] = wholeNames(view, given)
		}
	}
	var answers []map[string]any
	for _, token := range bound.Rest {
		token.Key = cmp.Or(words.Respell(token.Key), token.Key)
		name, key, isNamed := strings.Cut(token.Key, ".")
		switch {
		case token.Key == "force":
		case token.Key == "why":
			values["force"] = token.Value
		case token.Key == rules.DiceKey:
			values["faces"] = token.Value
		case slices.Contains(append([]string{"mod", "difficulty", "secret"}, view.System.ResultKeys...), token.Key):
			values[token.Key] = token.Value
		case isNamed:
			answers = append(answers, map[string]any{"who": name, key: token.Value})
		default:
			answers = append(answers, map[string]any{token.Key: token.Value})
		}
	}
	if answers != nil {
		values["answers"] = answers
	}
	if verb.TakesComment() {
		values["comment"] = line.Comment
	}
	return seen.Selection{Verb: verb.Name, Values: values}, nil
}

// wholeNames spells out the names that a line gives by their starts.
func wholeNames(view seen.Filter, given grammar.Argument) any {
	var names []string
	for _, typed := range given.Words {
		c, _ := view.Find(typed) // The line has been read.
		names = append(names, c.Who().Name)
	}
	if given.Param.Many || len(names) > 1 {
		return names
	}
	return names[0]
}

// offeredLine checks that an act which went through was on offer, and returns the line that its offer makes.
func offeredLine(t *testing.T, view seen.Filter, text string) string {
	t.Helper()
	line, _ := syntax.ParseLine(text)
	command := view.System.Command(line.Verb)
	if command == nil || len(command.Of(grammar.Pairs)) > 0 || command.Name == "load" {
		return text
	}
	chosen, err := selectionOf(view, command.Verb, line)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	menu := menuOf(view)
	written, _, err := menu.Line(chosen)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	opened, err := menu.Open(chosen)
	if chosen.Values["force"] != nil {
		return written
	}
	if err != nil || !opened.Ready || opened.Barred != nil || opened.Problem != "" {
		t.Errorf("%s went through, but its offer says %+v %s %v", text, opened.Barred, opened.Problem, err)
	}
	var who rules.Character
	if name, named := chosen.Values[grammar.ActorKey].(string); named {
		who = view.Identify(name)
	}
	usesGMsOwn := slices.ContainsFunc(command.Params, func(p grammar.Param) bool {
		return p.ForGM && chosen.Values[p.Key] != nil
	})
	for _, offer := range menu.List(who) {
		if offer.Verb == command.Name && offer.Barred != nil && !usesGMsOwn {
			t.Errorf("%s went through, but its verb is listed as barred: %s", text, offer.Barred.Text)
		}
	}
	return written
}

func TestEverySceneCanBePlayedByOffers(t *testing.T) {
	t.Parallel()
	host := func() play.Host { return playtest.Host(1) }
	for _, s := range playtest.Scenes(t, "../systems/testdata/*/*.snarl") {
		t.Run(filepath.Base(filepath.Dir(s.Path))+"/"+s.Title(), func(t *testing.T) {
			t.Parallel()
			var before seen.Filter
			var lines []string
			var last *play.Table
			err := s.Play(t, host(), func(step scene.Step, table *play.Table) {
				line := step.Line
				if step.ID != "" {
					line = offeredLine(t, before, line)
				}
				lines = append(lines, line)
				if table != nil {
					before, _ = table.SeenBy(t.Context(), rules.GM)
				}
			})
			if err != nil {
				t.Fatal(err)
			}
			s.Text = strings.Join(lines, "\n")
			err = s.Play(t, host(), func(_ scene.Step, table *play.Table) { last = cmp.Or(table, last) })
			if err != nil {
				t.Fatalf("by offers: %v", err)
			}
			if got, want := playtest.JSON(last.Copy()), playtest.JSON(before.Game); got != want {
				t.Errorf("by offers, the game\n%s\nis not\n%s", got, want)
			}
		})
	}
}

// choose opens an offer again and again, and picks each required value from what it then says.
func (g *game) choose(seat rules.Seat, offer offers.Offer) (seen.Selection, offers.Offer) {
	chosen := seen.Selection{Verb: offer.Verb, Values: map[string]any{}}
	for _, p := range offer.Params {
		chosen.Values[p.Name] = p.Value
	}
	for {
		opened, err := g.table.OpenOffer(g.Context(), seat, chosen, offers.NoOdds)
		if err != nil {
			g.Fatalf("%v: %v", chosen, err)
		}
		open := slices.DeleteFunc(slices.Clone(opened.Params), func(p offers.Param) bool {
			return p.Value != nil || !p.Required && (p.Kind != syntax.Flag && p.Kind != syntax.Choice || g.IntN(4) > 0)
		})
		if len(open) == 0 || valueFor(open[0], first) == nil {
			return chosen, opened
		}
		chosen.Values[open[0].Name] = valueFor(open[0], g.IntN)
	}
}

func TestAnOfferTellsTheTruth(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		g.needs = []string{"an offer went through", "an offer was barred"}
		return func(m move) {
			_, _ = g.table.Try(m.seat, m.line) // Refusals are part of the game.
			view := g.seenBy(pick(g.player, rules.GM, ann, ben))
			c := pick(g.player, view.Played()...)
			listed := menuOf(view).Commands(c)
			g.checkMoves(view, c, listed)
			acts := slices.DeleteFunc(listed, func(o offers.Offer) bool {
				command := view.System.Command(o.Verb)
				return command == nil || command.Use != grammar.Acts
			})
			// A command that is taken as an answer is refused in the words of its question.
			if len(acts) == 0 || slices.ContainsFunc(view.Pending(), func(q seen.Question) bool { return q.Command }) {
				return
			}
			chosen, opened := g.choose(view.Seat, pick(g.player, acts...))
			if !opened.Ready && opened.Problem == "" {
				return
			}
			_, err := g.table.Do(g.Context(), play.Request{Seat: view.Seat, Selection: &chosen})
			refusal, _ := errors.AsType[*rules.Refusal](err)
			switch bar := opened.Barred; {
			case bar != nil:
				g.met["an offer was barred"]++
				if refusal == nil || refusal.Rule != bar.Rule || refusal.Wording().Plain != bar.Text {
					g.Errorf("%v is barred by %+v, but gives %v", chosen, bar, err)
				}
			case (err == nil) != (opened.Problem == ""):
				g.Errorf("%v has the problem %q, but gives %v", chosen, opened.Problem, err)
			case err == nil:
				g.met["an offer went through"]++
			}
		}
	})
}

// checkMoves holds the quick way of trying lines to the slow one, and the list of offers to both.
func (g *game) checkMoves(view seen.Filter, c rules.Character, listed []offers.Offer) {
	legal := slices.DeleteFunc(view.Game.Moves(c), func(line string) bool {
		return !trial.NewBench(view, g.table.Now).Try(line).Passes()
	})
	if moves := trial.NewBench(view, g.table.Now).Moves(c); !slices.Equal(moves, legal) {
		g.Errorf("on one copy the moves are %q, and on a fresh one for each %q", moves, legal)
	}
	for _, line := range legal {
		verb, _, _ := strings.Cut(line, " ")
		if !slices.ContainsFunc(listed, func(o offers.Offer) bool { return o.Verb == verb && o.Barred == nil }) {
			g.Errorf("%s is legal for %s, but not on offer", line, view.Seat.Name)
		}
	}
}
