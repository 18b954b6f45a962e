package ruleset

import (
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// A Tactic is one habit of a simulated fighter: something to do, or a way to answer.
type Tactic struct {
	Name, Help string
	// Usual puts it among the tactics of one whose sheet gives none.
	Usual bool
	// Do does it, if it is legal now.
	Do func(g Game, t *rules.Table, c rules.Character, foes []rules.Character)
	// Answer picks a word for a question of the Prompt. One that is not on offer leaves it to the next tactic.
	Prompt *rules.Prompt
	Answer func(g Game, q *rules.Question) string
	// intend gives that word before the question is put. It is nil if the word depends on what is on offer.
	intend func(g Game, c rules.Character) string
}

// Does makes a tactic of something to do.
func Does[G Game, C rules.Character](name, help string, do func(G, *rules.Table, C, []rules.Character)) *Tactic {
	return &Tactic{Name: name, Help: help, Do: func(g Game, t *rules.Table, c rules.Character, foes []rules.Character) {
		do(g.(G), t, c.(C), foes)
	}}
}

// Weighs makes a tactic of a way to answer that looks at what is on offer.
func Weighs(name, help string, prompt *rules.Prompt, weigh func(*rules.Question) string) *Tactic {
	answer := func(_ Game, q *rules.Question) string { return weigh(q) }
	return &Tactic{Name: name, Help: help, Prompt: prompt, Answer: answer}
}

// Picks makes a tactic of a way to answer that looks only at the game.
func Picks[G Game, C rules.Character](name, help string, prompt *rules.Prompt, pick func(G, C) string) *Tactic {
	return intending(name, help, prompt, func(g Game, c rules.Character) string { return pick(g.(G), c.(C)) })
}

// Says makes a tactic of one answer.
func Says(name, help string, prompt *rules.Prompt, word string) *Tactic {
	return intending(name, help, prompt, func(Game, rules.Character) string { return word })
}

func intending(name, help string, prompt *rules.Prompt, intend func(Game, rules.Character) string) *Tactic {
	answer := func(g Game, q *rules.Question) string { return intend(g, q.Who) }
	return &Tactic{Name: name, Help: help, Prompt: prompt, Answer: answer, intend: intend}
}

// Usually marks a tactic as usual.
func (t *Tactic) Usually() *Tactic {
	t.Usual = true
	return t
}

// Focus is the tactic that [Target] reads.
var Focus = &Tactic{
	Name: "focus",
	Help: "Go for the most hurt foe. Without it, fighters spread out among their foes.",
}

// Target picks whom a simulated fighter goes for, if anyone.
// Hurt says how hurt a foe is, or gives -1 for one who cannot be attacked.
func Target[C rules.Character](c C, foes []rules.Character, hurt func(C) int) (target C, found bool) {
	focus := slices.Contains(c.Who().Tactics, Focus.Name)
	worst := -1
	for i := range foes {
		// Each fighter starts at a different foe, which spreads them out.
		foe := foes[(int(c.Who().ID)+i)%len(foes)].(C)
		if levels := hurt(foe); levels > worst {
			target, worst = foe, levels
			if !focus {
				break
			}
		}
	}
	return target, worst >= 0
}

// TacticsOf lists a character's tactics, in the order in which they are tried.
func TacticsOf(g Game, c rules.Character) (own []*Tactic) {
	all := g.Tactics()
	for _, name := range c.Who().Tactics {
		if i := slices.IndexFunc(all, func(t *Tactic) bool { return t.Name == name }); i >= 0 {
			own = append(own, all[i])
		}
	}
	if len(own) == 0 {
		return slices.DeleteFunc(slices.Clone(all), func(t *Tactic) bool { return !t.Usual })
	}
	return own
}

func tacticNames(tactics []*Tactic) (names []string) {
	for _, t := range tactics {
		names = append(names, t.Name)
	}
	return names
}

// tacticsKey edits the list in use, so that += and -= start from the usual one.
func tacticsKey(g Game, c rules.Character) keyset.Key {
	const help = "What the character does in a simulated fight or when tactics play its go, first things first. " +
		"With none, the usual ones."
	known := tacticNames(g.Tactics())
	inUse := tacticNames(TacticsOf(g, c))
	key := keyset.List("tactics", help, &inUse, func(typed string) (string, error) {
		i, err := words.Find("tactic", known, typed)
		return known[i], err
	})
	set := key.Set
	key.Parts = nil // They would change inUse, and never reach the character.
	key.Choices = known
	key.Set = func(op syntax.Op, value string, fresh bool) error {
		err := set(op, value, fresh)
		c.Who().Tactics = inUse
		return err
	}
	return key
}
