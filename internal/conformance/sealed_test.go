package conformance

import (
	"slices"
	"strings"
	"testing"

	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/show/seen"
	"snarl.example/snarl/internal/systems"
)

// sealedFor returns the question that a line answers, if it is sealed and waits together with one other.
func (g *game) sealedFor(m move) (seen.Question, bool) {
	pending := g.table.GM("pending").Pending
	if len(pending) != 2 || len(g.seenBy(rules.GM).Open) != 1 {
		return seen.Question{}, false
	}
	for i, q := range pending {
		if q.Sealed && pending[1-i].Key == q.Key && strings.HasPrefix(m.line, answerTo(q)) {
			return q, true
		}
	}
	return seen.Question{}, false
}

func hasSealedPrompt(system *ruleset.System) bool {
	return slices.ContainsFunc(system.Prompts, func(p *rules.Prompt) bool { return p.Manner == rules.Sealed })
}

func TestASealedAnswerChangesNothingThatAnyoneSees(t *testing.T) {
	const enough, aSealedAnswer = 4, "a sealed answer was given"
	sealing := slices.DeleteFunc(systems.All(), func(s *ruleset.System) bool { return !hasSealedPrompt(s) })
	if len(sealing) == 0 {
		t.Fatal("no system has a sealed question")
	}
	inGamesOf(t, sealing, func(g *game) func(move) {
		given, compared := []move{{seat: rules.GM, line: g.sealing}}, 0
		g.table.GM(g.sealing)
		g.needs = []string{aSealedAnswer}
		return func(m move) {
			if strings.HasPrefix(m.line, "option ") {
				return // It could turn sealing off.
			}
			q, sealed := g.sealedFor(m)
			result, err := g.table.Try(m.seat, m.line)
			if sealed && err == nil && compared < enough {
				compared++
				g.met[aSealedAnswer]++
				g.compareWithAnotherAnswer(given, m, q, result)
			}
			given = append(given, m)
		}
	})
}

// compareWithAnotherAnswer lets a twin play the same game up to a sealed answer, and then answer otherwise.
func (g *game) compareWithAnotherAnswer(earlier []move, m move, q seen.Question, result seen.Result) {
	other := g.twin()
	for _, each := range earlier {
		_, _ = other.Try(each.seat, each.line) // Refusals are part of the game.
	}
	word := q.Options[len(q.Options)-1]
	if strings.HasSuffix(m.line, word) {
		word = q.Options[1]
	}
	g.looks++
	shown, otherShown := playtest.JSON(result), playtest.JSON(other.Must(m.seat, answerTo(q)+word))
	for _, seat := range []rules.Seat{rules.GM, ann, ben} {
		shown += g.look(g.table, seat)
		otherShown += g.look(other, seat)
	}
	if shown != otherShown {
		g.Errorf("one answer shows\n%s\nand another\n%s", shown, otherShown)
	}
}
