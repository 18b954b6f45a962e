package w20

import (
	"cmp"
	"fmt"
	"slices"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// A sheet can have abilities that the table's data does not list, such as Archery. They roll as any other does.

const otherAbilities = "other-abilities"

// otherAbilities names those of c's that are not in the data, in alphabetical order. It allows a nil c.
func (g *Game) otherAbilities(c *Character) (names []string) {
	if c == nil {
		return nil
	}
	for _, other := range c.Dots.others {
		if other.n > 0 && datafile.Get(g.data.Abilities, string(other.trait)) == nil {
			names = append(names, string(other.trait))
		}
	}
	slices.Sort(names)
	return names
}

// traitNamesOf names every trait that c can roll.
func (g *Game) traitNamesOf(c *Character) []string {
	return append(g.data.traitNames(), g.otherAbilities(c)...)
}

func (g *Game) otherAbilitiesKey(c *Character) keyset.Key {
	spell := func(slug string) (string, error) {
		trait, err := findTrait(g.traitNamesOf(c), slug)
		switch {
		case err != nil:
			return slug, rules.CheckName(slug)
		case trait.place() >= 0 || trait.innate():
			return "", fmt.Errorf("%s is not an ability", words.Title(slug))
		}
		return string(trait), nil
	}
	ratings := keyset.Ratings{
		High: maxRating, Spell: spell,
		Names: func() []string { return g.otherAbilities(c) },
		Get:   func(name string) rules.Points { return rules.Full(c.Dots.Of(Trait(name))) },
		Set:   func(name string, dots rules.Points) { c.Dots.set(Trait(name), dots.Permanent) },
	}
	return ratings.Key(otherAbilities, "Abilities that are not in the table's data. They can be rolled too.")
}

// forgetLostAbilities takes an ability that has left the sheet out of the pools of c's weapons and tasks.
// It gave no dice any more, and a file that named it could not be read back.
func (g *Game) forgetLostAbilities(c *Character) {
	names := g.traitNamesOf(c)
	prune := func(pool Pool) (kept Pool) {
		isLost := func(trait Trait) bool { return !slices.Contains(names, string(trait)) }
		copy(kept[:], slices.DeleteFunc(pool.list(), isLost))
		return kept
	}
	for i, w := range c.Arms {
		if kept := prune(w.Pool); kept != w.Pool {
			c.Arms = slices.Clone(c.Arms)
			c.Arms[i].Pool = cmp.Or(kept, Pool{dexterity})
		}
	}
	for i, task := range c.Tasks {
		if kept := prune(task.Pool); kept != task.Pool {
			c.Tasks = slices.Clone(c.Tasks)
			c.Tasks[i].Pool = kept
		}
	}
}
