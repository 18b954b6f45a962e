package odds

import (
	"fmt"
	"strings"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/words"
)

// A PoolRow is one Werewolf pool of a table of them. Its JSON names are a promise.
type PoolRow struct {
	Dice       int     `json:"dice"`
	Difficulty int     `json:"difficulty"`
	Specialty  bool    `json:"specialty"`
	Willpower  bool    `json:"willpower,omitempty"`
	Botch      float64 `json:"botch"`
	Success    float64 `json:"success"`
	FourPlus   float64 `json:"four_plus"`
	SixPlus    float64 `json:"six_plus"`
	Mean       float64 `json:"mean"`
}

// A Range is the whole numbers from Low to High.
type Range struct{ Low, High int }

// ParseRange reads "7" or "1-10", within bounds.
func ParseRange(text string, least, most int) (r Range, err error) {
	low, high, both := strings.Cut(strings.NewReplacer("..", "-", "–", "-").Replace(text), "-")
	r.Low, err = words.Number(low, least, most)
	r.High = r.Low
	if err == nil && both {
		r.High, err = words.Number(high, r.Low, most)
	}
	if err != nil {
		return r, fmt.Errorf("%s is not a number or a rising range, within %d-%d", words.Quote(text), least, most)
	}
	return r, nil
}

// MaxTableDice is the largest pool in a table of them.
const MaxTableDice = 100

// OfPools works out a table of pools.
func OfPools(pools, difficulties Range, willpower bool, specialties ...bool) (rows []PoolRow, err error) {
	for n := pools.Low; n <= pools.High; n++ {
		for difficulty := difficulties.Low; difficulty <= difficulties.High; difficulty++ {
			for _, specialty := range specialties {
				pool := dice.Pool{Dice: n, Difficulty: difficulty, DoubleTens: specialty, Willpower: willpower}
				odds, err := pool.Odds()
				if err != nil {
					return nil, err
				}
				rows = append(rows, PoolRow{
					Dice: n, Difficulty: difficulty, Specialty: specialty, Willpower: willpower,
					Botch:    odds.Botch().Float64(),
					Success:  odds.AtLeast(1).Float64(),
					FourPlus: odds.AtLeast(4).Float64(),
					SixPlus:  odds.AtLeast(6).Float64(),
					Mean:     odds.Mean().Float64(),
				})
			}
		}
	}
	return rows, nil
}
