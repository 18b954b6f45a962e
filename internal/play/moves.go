package play

import (
	"errors"

	"snarl.example/snarl/internal/lang/grammar"
	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
)

type movesArgs struct {
	Who rules.Character `arg:"NAME" help:"Whose moves."`
}

func (t *turn) moves(a *movesArgs) error {
	if !t.Seat.Plays(a.Who) {
		return rules.RuleSeat.Refusal("%s is not yours to play", a.Who)
	}
	t.result.Moves = only(t.Game.Moves(a.Who), t.legal)
	if len(t.result.Moves) == 0 {
		t.say(rules.RuleHelp, "%s can do nothing just now.", a.Who)
	}
	return nil
}

// legal tries a line on a copy of the game, as far as its first roll or
// question. So the list of moves holds no second copy of any rule.
func (t *turn) legal(text string) bool {
	line, err := syntax.ParseLine(text)
	command := findCommand(t.system, line.Verb)
	if err != nil || command == nil || command.Use == grammar.GMOnly && !t.Seat.GM {
		return false
	}
	g := t.Game.Clone()
	call, err := command.Bind(line, scope(g, t.Seat))
	if err != nil {
		return false
	}
	d := &driver{action: &action{Owner: t.Seat, At: t.at}, game: g, others: t.Open}
	err = d.runOn(rehearsal{d}, command, call).Err()
	return err == nil || errors.Is(err, rules.ErrWaiting)
}

// A rehearsal stops where chance or choice would begin.
type rehearsal struct{ *driver }

func (rehearsal) Roll(t *rules.Table, _ *rules.Roll) rules.Outcome {
	t.Stop(rules.ErrWaiting)
	return rules.Outcome{}
}

func (rehearsal) Ask(t *rules.Table, card []*rules.Question) {
	if !card[0].Foreseen {
		t.Stop(rules.ErrWaiting)
	}
}
