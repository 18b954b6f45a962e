package conformance

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

func (g *game) waitingWithOdds(table *playtest.Table, seat rules.Seat) []seen.Question {
	result, err := table.Do(g.Context(), play.Request{Seat: seat, Line: "pending", Odds: true})
	if err != nil {
		g.Fatal(err)
	}
	return result.Pending
}

const aFigure = "a player was shown a figure"

// checkFigures compares a player's report with the GM's.
func (g *game) checkFigures(hers, truth *odds.Report) {
	for _, row := range hers.Rows {
		// The GM's rows may be for a later choice of someone else's. A figure of hers is then the same in all.
		rows := slices.DeleteFunc(slices.Clone(truth.Rows), func(r odds.Row) bool {
			return hers.Key == truth.Key && r.Answer != row.Answer
		})
		for _, other := range rows {
			for _, c := range row.Chances {
				g.met[aFigure]++
				i := slices.IndexFunc(other.Chances, func(o odds.Chance) bool { return o.Title() == c.Title() })
				if i < 0 || !isSameFigure(c, other.Chances[i], other.Unresolved) {
					g.Errorf("a player is shown %+v, and the GM %+v", c, other)
				}
			}
		}
	}
	if !hers.Partial && !reflect.DeepEqual(hers.Rows, truth.Rows) {
		g.Errorf("a player's report claims to be whole: %+v, but the GM's is %+v", hers, truth)
	}
}

// isSameFigure allows for the paths that the GM's odds, which go further, have left unexplored.
func isSameFigure(hers, truth odds.Chance, unresolved float64) bool {
	leeway := unresolved + 1e-9
	return math.Abs(hers.P-truth.P) <= leeway && math.Abs(hers.Mean-truth.Mean) <= 100*leeway
}

func TestEveryFigureThatAPlayerIsShownIsTheGMs(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		asked := map[string]bool{}
		if g.system != "larp" { // Nearly every larp test is against someone else.
			g.needs = []string{aFigure}
		}
		return func(m move) {
			seat := pick(g.player, ann, ben)
			listed, _ := g.table.Try(seat, "moves "+pick(g.player, g.names...)) // Most are not the seat's.
			for _, line := range append(listed.Moves, m.line) {
				verb, _, _ := strings.Cut(line, " ")
				if asked[verb] && g.IntN(20) > 0 {
					continue
				}
				hers, err := g.table.Try(seat, "odds "+line)
				if err != nil || hers.Odds == nil || !hers.Odds.HasFigures() {
					continue
				}
				// A bare next is ambiguous only for the GM, who is in every fight.
				if truth, err := g.table.Try(rules.GM, "odds "+line); err == nil {
					asked[verb] = true
					g.checkFigures(hers.Odds, truth.Odds)
				}
			}
			_, _ = g.table.Try(m.seat, m.line) // Refusals are part of the game.
			for _, q := range g.waitingWithOdds(g.table, seat) {
				if q.Odds == nil {
					continue
				}
				for _, truth := range g.waitingWithOdds(g.table, rules.GM) {
					if truth.ID == q.ID && truth.Odds != nil {
						g.checkFigures(q.Odds, truth.Odds)
					}
				}
			}
		}
	})
}
