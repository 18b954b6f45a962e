package taintedweb

import (
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/systems/w20"
	"snarl.example/snarl/internal/words"
)

var (
	gearNames   = []string{"computer", "broadband", "scripts", "passwords", "outdated", "slow-link"}
	gearBonuses = [...]int{1, 1, 2, 3, -2, -3}
	// betterComputers are the only gear that takes a rating.
	betterComputers = []string{"computer:2", "computer:3"}
)

// These are places in gearNames.
const (
	computer = 0
	scripts  = 2
)

// gear is the bonus from each kind. Each counts once.
type gear [len(gearBonuses)]int

// plusAsComma lets gear be joined as traits are. A plus after a colon is only the sign of a rating.
var plusAsComma = strings.NewReplacer(":+", ":", "+", ",")

// UnmarshalText reads "computer:2,scripts" or "computer:2+scripts".
func (g *gear) UnmarshalText(text []byte) error {
	for _, item := range words.Split(plusAsComma.Replace(string(text))) {
		if err := g.add(item); err != nil {
			return words.Frame("gear: ", err, "")
		}
	}
	return nil
}

func (g *gear) add(item string) error {
	name, rating, rated := strings.Cut(item, ":")
	i, err := w20.FindName("gear", gearNames, name)
	switch {
	case err != nil:
	case !rated:
		g[i] = gearBonuses[i]
	case i == computer:
		g[i], err = words.Number(rating, 1, 3)
	default:
		err = fmt.Errorf("only a computer has a rating, not %s", name)
	}
	return err
}

func (gear) Choices() []string { return slices.Concat(gearNames, betterComputers) }

func (g *gear) bonus() (total int) {
	for _, n := range g {
		total += n
	}
	return total
}

// applyGear turns gear into fewer successes needed or, by the option, into dice.
func (ch *Chronicle) applyGear(kit gear, needed int) (stillNeeded, dice int) {
	if ch.House.GearIsDice {
		return max(1, needed), kit.bonus()
	}
	return max(1, needed-kit.bonus()), 0
}
