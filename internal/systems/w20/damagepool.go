package w20

import (
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/systems/effects"
	"snarl.example/snarl/internal/words"
)

// A DamagePool is what a weapon rolls for damage: some dice, and perhaps Strength.
type DamagePool struct {
	Strength bool
	Dice     int
}

// The bounds of a damage pool's dice. Only one with Strength can have fewer than 1.
const (
	fewestDamageDice = -10
	mostDamageDice   = 30
)

func (p DamagePool) String() string {
	switch {
	case !p.Strength:
		return strconv.Itoa(p.Dice)
	case p.Dice == 0:
		return string(strength)
	}
	return fmt.Sprintf("%s%+d", strength, p.Dice)
}

// MarshalText writes "strength+2" or "4".
func (p DamagePool) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads "strength+2", "str" or "4".
func (p *DamagePool) UnmarshalText(text []byte) (err error) {
	typed := strings.ReplaceAll(string(text), " ", "")
	sign := strings.IndexAny(typed+"+", "+-")
	*p = DamagePool{Strength: words.Means(typed[:sign], string(strength))}
	switch {
	case !p.Strength:
		p.Dice, err = words.Number(typed, 1, mostDamageDice)
	case sign < len(typed):
		p.Dice, err = words.Number(typed[sign:], fewestDamageDice, mostDamageDice)
	}
	if err != nil {
		return fmt.Errorf("%s is not a damage pool such as strength+2, or a number of dice up to %d",
			words.Quote(string(text)), mostDamageDice)
	}
	return nil
}

// Units lists what a screen asks for: 1 if Strength counts, and the dice.
func (DamagePool) Units() []syntax.Unit {
	return []syntax.Unit{{Name: "strength", High: 1}, {Name: "dice", Low: fewestDamageDice, High: mostDamageDice}}
}

// Numbers gives those of [DamagePool.Units].
func (p DamagePool) Numbers() []int { return []int{effects.OneIf(p.Strength), p.Dice} }

// Compose writes the numbers of [DamagePool.Units] as a pool. One without Strength gets at least a die.
func (DamagePool) Compose(numbers []int) string {
	pool := DamagePool{Strength: numbers[0] > 0, Dice: numbers[1]}
	if !pool.Strength {
		pool.Dice = max(pool.Dice, 1)
	}
	return pool.String()
}
