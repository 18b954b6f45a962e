package play

import (
	"strconv"

	"snarl.example/snarl/internal/rules"
)

// A stepNamer names each roll and question of a run, so that it is known again on the next.
type stepNamer struct {
	// within is the roll that people are deciding, if one is.
	within      string
	occurrences map[string]int
}

func (n *stepNamer) next(who rules.Character, what string) string {
	if n.occurrences == nil {
		n.occurrences = map[string]int{}
	}
	step := n.upcoming(who, what)
	n.occurrences[n.kind(who, what)]++
	return step
}

// upcoming returns what next would, and counts nothing.
func (n *stepNamer) upcoming(who rules.Character, what string) string {
	kind := n.kind(who, what)
	return kind + "/" + strconv.Itoa(n.occurrences[kind]+1)
}

func (n *stepNamer) kind(who rules.Character, what string) string {
	return n.within + strconv.Itoa(int(rules.IDOf(who))) + "/" + what
}

func (n *stepNamer) nextRoll(r *rules.Roll) string { return n.next(r.Who, "roll "+r.Purpose) }
