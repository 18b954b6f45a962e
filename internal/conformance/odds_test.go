package conformance

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/play"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/sim"
)

// roller drives a rule with real throws, and default answers.
type roller struct{ *rand.Rand }

func (r roller) Roll(_ *rules.Table, roll *rules.Roll) rules.Outcome {
	outcome, _ := roll.Chance.Throw(r.Rand, nil)
	return outcome
}
func (roller) Ask(*rules.Table, []*rules.Question)  {}
func (roller) Engage(*rules.Table, rules.Character) {}

// sample plays a line many times on copies of the game, and gives the share of plays with each event.
func (g *game) sample(text string, plays int) map[string]float64 {
	start := g.table.Copy()
	copied, shares := start.Clone(), map[string]float64{}
	line, _ := syntax.ParseLine(text)
	commands := g.table.System().Commands
	command := commands[slices.IndexFunc(commands, func(c *ruleset.Command) bool { return c.Name == line.Verb })]
	find := func(typed string) (rules.Character, error) { return rules.ByName(copied.Cast(), typed) }
	call, err := command.Bind(line, grammar.Scope{Character: find})
	if err != nil {
		g.Fatal(err)
	}
	table := rules.NewTable(roller{rand.New(rand.NewPCG(g.seed, 1))}, rules.Terms{Author: rules.GM, Forecast: true})
	for range plays {
		copied.Reset(start)
		table.Reset()
		call.Run(copied, table)
		happened := map[string]bool{}
		for _, m := range table.Marks() {
			if key := rules.NameFor(rules.GM, m.Who) + m.Event.Key; m.Amount != 0 && !happened[key] {
				happened[key] = true
				shares[key] += 1 / float64(plays)
			}
		}
	}
	return shares
}

func TestOddsSumToOneAndAgreeWithSimulation(t *testing.T) {
	const plays = 1500
	everyGame(t, func(g *game) func(move) {
		asked := map[string]bool{}
		return func(m move) {
			verb, _, _ := strings.Cut(m.line, " ")
			// Initiative is taken as middling, and what follows from it may differ.
			mayStartRound := verb == "next" || verb == "hold" ||
				strings.Contains(string(g.table.State()), `"auto_next":true`)
			if m.offered && !asked[verb] && !mayStartRound {
				asked[verb] = true
				before := string(g.table.State())
				report := g.table.GM("odds " + m.line).Odds
				if string(g.table.State()) != before {
					g.Error("odds changed the state")
				}
				g.checkRow(report.Rows[0], g.sample(m.line, plays), plays)
			}
			_, _ = g.table.Try(m.seat, m.line) // refusals are part of the game
		}
	})
}

// mostUnresolved is the share of the paths that odds may leave unexplored, in any game.
const mostUnresolved = 0.02

func (g *game) checkRow(row odds.Row, sampled map[string]float64, plays float64) {
	if row.Unresolved < 0 || row.Unresolved > mostUnresolved {
		g.Errorf("%v is unresolved", row.Unresolved)
	}
	for _, c := range row.Chances {
		sum := row.Unresolved
		for _, amount := range c.Spread {
			sum += amount.P
		}
		// Five standard deviations, and a few plays for the rarest events.
		leeway := 5*math.Sqrt(math.Abs(c.P*(1-c.P))/plays) + 4/plays
		share := sampled[c.Who+c.Event]
		if c.Spread != nil && math.Abs(sum-1) > 1e-9 || math.Abs(share-c.P) > leeway {
			g.Errorf("%s: the chance is %v, its spread sums to %v, and it happens in %v", c.Title(), c.P, sum, share)
		}
		delete(sampled, c.Who+c.Event)
	}
	for event, share := range sampled {
		if share > 4/plays {
			g.Errorf("%s has no chance, but happens in %v", event, share)
		}
	}
}

func TestAnyFightCanBeSimulatedAndAnyQuestionShownWithOdds(t *testing.T) {
	everyGame(t, func(g *game) func(move) {
		return func(m move) {
			_, err := g.table.Do(g.Context(), play.Request{Seat: m.seat, Line: m.line, Odds: g.IntN(4) == 0})
			if err != nil && strings.Contains(err.Error(), "bug in Snarl") {
				g.Error(err)
			}
			if game, fight, err := g.table.Rehearsal(""); err == nil {
				setup := sim.Setup{Game: game, Fight: fight, Seed: g.seed, Rounds: 4}
				_, err := sim.Play(g.Context(), setup, sim.Run{Fights: 2, Workers: 1})
				if err != nil && !strings.Contains(err.Error(), "on one side") {
					g.Error(err)
				}
			}
		}
	})
}
