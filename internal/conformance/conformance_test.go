package conformance

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/offers"
	"snarl.example/snarl/internal/show/seen"
)

func outcome(result seen.Result, err error) string { return fmt.Sprint(playtest.JSON(result), err) }

func TestWhatIsOfferedGoesThroughAndNothingBreaks(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		return func(m move) {
			result, err := g.table.Try(m.seat, m.line)
			text := outcome(result, err)
			if strings.Contains(text, "bug in Snarl") || strings.Contains(text, "%!") || m.offered && err != nil {
				g.Error(text)
			}
			for _, note := range result.Notes {
				if _, err := g.table.Try(rules.GM, "rule "+note.Rule); err != nil {
					g.Errorf("%q cites no rule: %v", note.Text, err)
				}
			}
			if err := ruleset.Check(g.table.Copy()); err != nil {
				g.Error(err)
			}
			for _, c := range result.Changed {
				for _, meter := range c.Meters {
					if meter.Current < 0 {
						g.Errorf("%s has %+v", c.Name, meter)
					}
				}
			}
		}
	})
}

func TestARefusalChangesNothingAndRollsNoDice(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		return func(m move) {
			traces := func() string {
				return fmt.Sprint(string(g.table.State()), g.look(g.table, rules.GM), g.table.Dice.Rolled)
			}
			before := traces()
			_, err := g.table.Try(m.seat, m.line)
			if err != nil && traces() != before {
				g.Errorf("%v, yet it left a mark", err)
			}
		}
	})
}

// Opening a table also checks its state, so this finds impossible sheets too.
func TestARestartAtAnyMomentChangesNothing(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		restarted := g.twin()
		return func(m move) {
			live, other := outcome(g.table.Try(m.seat, m.line)), outcome(restarted.Try(m.seat, m.line))
			if live != other {
				g.Errorf("live: %s\nrestarted: %s", live, other)
			}
			restarted.Restart()
			if string(restarted.State()) != string(g.table.State()) {
				g.Errorf("live: %s\nfrom the journal: %s", g.table.State(), restarted.State())
			}
		}
	})
}

// gameState is the state without its waiting actions, and without the count of ids, which undo leaves alone.
func (g *game) gameState() string {
	var state struct{ Game map[string]json.RawMessage }
	if err := json.Unmarshal(g.table.State(), &state); err != nil {
		g.Fatal(err)
	}
	delete(state.Game, "last_id")
	return playtest.JSON(state)
}

func TestUndoAndRedoRestoreTheState(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		return func(m move) {
			before := g.gameState()
			_, err := g.table.Try(m.seat, m.line)
			after := g.gameState()
			if err != nil || before == after {
				return
			}
			g.table.GM("undo " + g.table.GM("log 1 all").Log[0].ID)
			if got := g.gameState(); got != before {
				g.Errorf("undone: %s\nwant: %s", got, before)
			}
			g.table.GM("redo")
			if got := g.gameState(); got != after {
				g.Errorf("redone: %s\nwant: %s", got, after)
			}
		}
	})
}

func TestUndoOutOfOrderKeepsTheTablePossibleOrCanBeUnwound(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		return func(m move) {
			_, _ = g.table.Try(m.seat, m.line) // Refusals are part of the game.
			if g.IntN(5) > 0 {
				return
			}
			// Each try is redone at once, so that the game goes on from where it was.
			before, entry := g.gameState(), pick(g.player, g.table.GM("log 30").Log...)
			line := "undo " + entry.ID
			_, err := g.table.Try(rules.GM, line)
			if refusal, ok := errors.AsType[*rules.Refusal](err); ok && refusal.Suggests != "" {
				line = refusal.Suggests
				_, err = g.table.Try(rules.GM, line)
			}
			if err != nil && strings.HasSuffix(line, "unwind") {
				g.Errorf("%s was suggested: %v", line, err)
			}
			if err := ruleset.Check(g.table.Copy()); err != nil {
				g.Errorf("%s: %v", line, err)
			}
			text := outcome(g.table.Try(rules.GM, "show")) + outcome(g.table.Try(rules.GM, "moves "+g.names[0]))
			if strings.Contains(text+fmt.Sprint(err), "bug in Snarl") {
				g.Errorf("%s: %v %s", line, err, text)
			}
			if g.gameState() != before {
				g.table.GM("redo")
			}
			if got := g.gameState(); got != before {
				g.Errorf("%s, redone: %s\nwant: %s", line, got, before)
			}
		}
	})
}

// look gathers all that a seat can learn without acting.
func (g *game) look(table *playtest.Table, seat rules.Seat) string {
	var shown strings.Builder
	name := g.names[g.looks%len(g.names)]
	for _, line := range []string{
		"show", "show " + name, "log 3", "why", "show Lurker", "show L",
		"attack " + name + " Lurkre", "odds roll " + name + " 2d4",
		"odds attack " + name + " " + g.names[g.looks/len(g.names)%len(g.names)],
	} {
		shown.WriteString(outcome(table.Try(seat, line)))
	}
	shown.WriteString(playtest.JSON(g.waitingWithOdds(table, seat)))
	for _, typed := range []string{"", "show ", "attack " + name + " with=", "use " + name + " "} {
		shown.WriteString(playtest.JSON(table.Complete(seat, typed)))
	}
	return shown.String()
}

// lookAtOffers gathers a character's offers, with one of them opened.
func (g *game) lookAtOffers(table *playtest.Table, seat rules.Seat) string {
	name := g.names[g.looks%len(g.names)]
	list, listErr := table.Offers(g.Context(), seat, name)
	chosen := seen.Selection{Verb: "attack", Values: map[string]any{"who": name}}
	if len(list) > 0 && g.looks%2 == 0 {
		chosen.Verb = list[g.looks%len(list)].Verb
	}
	opened, openErr := table.OpenOffer(g.Context(), seat, chosen, offers.NoOdds)
	return fmt.Sprint(playtest.JSON(list), listErr, playtest.JSON(opened), openErr)
}

// ids differ once the twins have different numbers of entries. A player cannot tell them from random.
var ids = regexp.MustCompile(`"id":"\w+"|"label":"Question".*?"value":"\w+"`)

func TestASecretChangesNothingThatPlayersSee(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		haunted, told := g.twin(), 0
		return func(m move) {
			if g.IntN(10) == 0 {
				_, err := haunted.Try(rules.GM, g.secrets[told%len(g.secrets)])
				if _, refused := errors.AsType[*rules.Refusal](err); err != nil && !refused && told < len(g.secrets) {
					g.Error(err)
				}
				told++
			}
			// A hidden character rolls too, as time passes, so the twins' dice are put back in step.
			g.table.Dice.Rand = rand.New(rand.NewPCG(g.seed, uint64(g.looks)))
			haunted.Dice.Rand = rand.New(rand.NewPCG(g.seed, uint64(g.looks)))
			plain, other := outcome(g.table.Try(m.seat, m.line)), outcome(haunted.Try(m.seat, m.line))
			if m.seat.GM {
				plain, other = "", ""
			}
			seat := pick(g.player, ann, ben)
			g.looks++
			plain = ids.ReplaceAllString(plain+g.look(g.table, seat)+g.lookAtOffers(g.table, seat), "")
			other = ids.ReplaceAllString(other+g.look(haunted, seat)+g.lookAtOffers(haunted, seat), "")
			if plain != other {
				g.Errorf("%s sees:\n%s\nand with secrets:\n%s", seat.Name, plain, other)
			}
		}
	})
}
