package conformance

import (
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/playtest"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/show/seen"
)

// The players whom a script's setup gives characters to.
var (
	ann = rules.Seat{Name: "Ann"}
	ben = rules.Seat{Name: "Ben"}
)

// A script says how to play a system at random.
type script struct {
	setup string
	// events are lines that the list of moves does not hold. NAME stands for any character.
	events []string
	// secrets are GM's lines that no player should be able to detect.
	secrets []string
	// stocked gives the first character one of everything that some verb chooses from,
	// and leaves a question waiting.
	stocked string
	// sealing is the line that has answers sealed, in a system that can.
	sealing string
}

func readScript(t *testing.T, system string) (s script) {
	t.Helper()
	archive, err := txtar.ParseFile(filepath.Join("testdata", system+".txt"))
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		switch text := strings.TrimSpace(string(file.Data)); file.Name {
		case "setup":
			s.setup = text
		case "events":
			s.events = strings.Split(text, "\n")
		case "stocked":
			s.stocked = text
		case "sealing":
			s.sealing = text
		case "secrets":
			s.secrets = strings.Split(text, "\n")
		}
	}
	return s
}

// A move is one line from one seat.
type move struct {
	seat rules.Seat
	line string
	// offered is set if the table itself listed it, so it must go through.
	offered bool
}

// A player picks lines at random, mostly from what a table says is legal.
type player struct {
	script
	*rand.Rand
	table *playtest.Table
	names []string
}

func pick[T any](p *player, list ...T) T { return list[p.IntN(len(list))] }

func (p *player) next() move {
	view := p.table.GM("show").Table
	seat := pick(p, rules.GM, rules.GM, ann, ben)
	if len(view.Pending) > 0 && p.IntN(8) > 0 {
		return p.answer(seat, pick(p, view.Pending...))
	}
	name := pick(p, p.names...)
	for _, fight := range view.Fights {
		for _, fighter := range fight.Order {
			if fighter.Go && p.IntN(4) > 0 {
				name = syntax.Typed(fighter.Name)
			}
		}
	}
	if len(view.Fights) > 0 && p.IntN(6) == 0 {
		return move{seat: rules.GM, line: "autoplay " + name}
	}
	if listed, err := p.table.Try(seat, "moves "+name); err == nil && len(listed.Moves) > 0 && p.IntN(4) > 0 {
		return move{seat, p.pickMove(listed.Moves), true}
	}
	line := pick(p, p.events...)
	for strings.Contains(line, "NAME") {
		line = strings.Replace(line, "NAME", pick(p, p.names...), 1)
	}
	return move{seat: pick(p, seat, rules.GM), line: line}
}

// pickMove gives each verb a fair chance, however many ways there are to use it.
func (p *player) pickMove(moves []string) string {
	byVerb, verbs := map[string][]string{}, []string(nil)
	for _, line := range moves {
		verb, _, _ := strings.Cut(line, " ")
		byVerb[verb] = append(byVerb[verb], line)
		if len(byVerb[verb]) <= 3 {
			verbs = append(verbs, verb)
		}
	}
	return pick(p, byVerb[pick(p, verbs...)]...)
}

func (p *player) answer(seat rules.Seat, q seen.Question) move {
	switch word := pick(p, q.Options...); p.IntN(12) {
	case 0:
		return move{seat: rules.GM, line: "cancel " + pick(p, p.names...)}
	case 1:
		if len(q.Barred) > 0 {
			word = pick(p, q.Barred...).Answer
		}
		fallthrough
	default:
		return move{seat: seat, line: answerTo(q) + syntax.Typed(word)}
	}
}

func answerTo(q seen.Question) string {
	return "answer " + syntax.Typed(strings.TrimPrefix(q.For, "the ")) + " " + q.Key + "="
}
