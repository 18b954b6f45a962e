package odds

import (
	"fmt"

	"snarl.example/snarl/dice"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Roll is the odds of dice notation. Its JSON names are a promise.
type Roll struct {
	Text     string    `json:"roll"`
	Pool     bool      `json:"pool"`
	Outcomes []Outcome `json:"outcomes"`
	Botch    Exact     `json:"botch"`
	Mean     float64   `json:"mean"`
	// Unresolved is the chance of the explosions that were not followed.
	Unresolved float64 `json:"unresolved"`
	// Remark says how a spelling that dice rollers disagree on was read.
	Remark string `json:"remark,omitempty"`
}

// An Exact chance comes as a number and as a fraction.
type Exact struct {
	P     float64 `json:"p"`
	Exact string  `json:"exact"`
}

// An Outcome is a total, with its chance. A botch counts in 0.
type Outcome struct {
	Value int `json:"value"`
	Exact
	AtLeast float64 `json:"at_least"`
}

func exact(f dice.Fraction) Exact { return Exact{f.Float64(), f.String()} }

// OfRoll works out the odds of dice notation.
func OfRoll(dialect dice.Dialect, text string) (*Roll, error) { return ofRoll(nil, dialect, text) }

// A poolHouse is a game whose house rules change a bare pool.
type poolHouse interface {
	HousePool(written dice.Pool) (pool dice.Pool, canBotch bool)
}

// OfRollIn is [OfRoll] for dice as a game would read and roll them.
func OfRollIn(g ruleset.Game, text string) (*Roll, error) {
	return ofRoll(g, g.Shared().DiceDialect, text)
}

// ofRoll takes a nil game for dice at no table.
func ofRoll(g ruleset.Game, dialect dice.Dialect, text string) (*Roll, error) {
	expr, err := dialect.Parse(text)
	if err != nil {
		return nil, err
	}
	workOut, canBotch := expr.Odds, true
	pool, isPool := expr.Pool()
	if house, hasRules := g.(poolHouse); hasRules && isPool {
		pool, canBotch = house.HousePool(pool)
		workOut = pool.Odds
	}
	odds, err := workOut()
	if err == nil && odds.Unresolved().Float64() > 1-leastExplored {
		err = dice.ErrTooMany // Its explosions mostly go on beyond where they are followed.
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", words.Quote(expr.String()), tooLarge(err))
	}
	roll := &Roll{
		Text:       expr.String(),
		Remark:     expr.Remark(),
		Pool:       expr.IsPool(),
		Botch:      exact(odds.Botch()),
		Mean:       odds.Mean().Float64(),
		Unresolved: odds.Unresolved().Float64(),
	}
	if !canBotch {
		roll.Botch = Exact{Exact: "0"}
	}
	for total, chance := range odds.Totals() {
		roll.Outcomes = append(roll.Outcomes, Outcome{Value: total, Exact: exact(chance)})
	}
	above := 0.0
	for i := len(roll.Outcomes) - 1; i >= 0; i-- {
		above += roll.Outcomes[i].P
		roll.Outcomes[i].AtLeast = min(above, 1)
	}
	return roll, nil
}

// A Bar is some neighbouring totals, for a chart.
type Bar struct {
	Label   string  `json:"label"`
	P       float64 `json:"p"`
	AtLeast float64 `json:"at_least"`
}

// Bars gathers the totals into at most so many bars. The far tails join the bars at the ends.
func (r *Roll) Bars(most int) (bars []Bar) {
	const tail = 0.0005
	first, last := 0, len(r.Outcomes)-1
	for len(r.Outcomes) > most && first < last && r.Outcomes[0].AtLeast-r.Outcomes[first+1].AtLeast < tail {
		first++
	}
	for len(r.Outcomes) > most && last > first && r.Outcomes[last].AtLeast < tail {
		last--
	}
	width := (last - first + most) / most
	for start := first; start <= last; start += width {
		from, to := start, start+width-1
		if start == first {
			from = 0
		}
		if to >= last {
			to = len(r.Outcomes) - 1
		}
		bar := Bar{Label: fmt.Sprint(r.Outcomes[from].Value), AtLeast: r.Outcomes[from].AtLeast}
		if to > from {
			bar.Label += fmt.Sprint("…", r.Outcomes[to].Value)
		}
		for _, outcome := range r.Outcomes[from : to+1] {
			bar.P += outcome.P
		}
		bars = append(bars, bar)
	}
	return bars
}
