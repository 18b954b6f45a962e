package sim

import (
	"math"
	"slices"

	"snarl.example/snarl/internal/odds"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// A Report is what came of many fights. Its JSON names are a promise.
type Report struct {
	Fights int    `json:"fights"`
	Seed   uint64 `json:"seed"`
	Sides  []Side `json:"sides"`
	// Draws left nobody standing, and Unfinished reached the limit of rounds.
	Draws      int `json:"draws"`
	Unfinished int `json:"unfinished"`
	// Rounds is the length of the fights that finished.
	Rounds   Spread    `json:"rounds"`
	Fighters []Fighter `json:"fighters"`
	// Warnings say in plain sentences why the result may mislead.
	Warnings []string `json:"warnings,omitempty"`
	// Sideless names the fighters who have no side, and so fought alone.
	Sideless []string `json:"sideless,omitempty"`
}

// A Side is allies, or one who has none.
type Side struct {
	Name   string `json:"name"`
	Wins   int    `json:"wins"`
	Share  Share  `json:"share"`
	Deaths Spread `json:"deaths"`
}

// A Fighter is how often one character met each fate.
type Fighter struct {
	Name     string   `json:"name"`
	Side     string   `json:"side"`
	Tactics  []string `json:"tactics"`
	Falls    Share    `json:"falls"`
	Deaths   Share    `json:"deaths"`
	Frenzies Share    `json:"frenzies"`
}

// A Share is a part of all tries, with its 95% confidence interval.
type Share struct {
	Count int     `json:"count"`
	P     float64 `json:"p"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// z is how many standard deviations on each side of a normal distribution's mean hold 95% of it.
const z = 1.959964

// ShareOf gives Wilson's interval, which stays accurate for a share near 0 or 1.
func ShareOf(count, of int) Share {
	n := float64(of)
	p := float64(count) / n
	middle := p + z*z/(2*n)
	reach := z * math.Sqrt(p*(1-p)/n+z*z/(4*n*n))
	scale := 1 + z*z/n
	return Share{
		Count: count,
		P:     p,
		Low:   min(p, max(0, (middle-reach)/scale)),
		High:  max(p, min(1, (middle+reach)/scale)),
	}
}

// A Spread is a mean with its 95% confidence interval, and a histogram.
type Spread struct {
	Mean      float64 `json:"mean"`
	Low       float64 `json:"low"`
	High      float64 `json:"high"`
	Histogram []Count `json:"histogram"`
}

// A Count is how often a value came up.
type Count struct {
	Value int `json:"value"`
	Count int `json:"count"`
}

func countsOf(byValue []int) (counts []Count) {
	for value, count := range byValue {
		if count > 0 {
			counts = append(counts, Count{value, count})
		}
	}
	return counts
}

func spreadOf(histogram []Count) Spread {
	s := Spread{Histogram: append([]Count{}, histogram...)} // An empty one is [] in JSON, and never null.
	var n, squares float64
	for _, c := range histogram {
		n += float64(c.Count)
		s.Mean += float64(c.Count) * float64(c.Value)
	}
	s.Mean /= max(n, 1)
	for _, c := range histogram {
		squares += float64(c.Count) * math.Pow(float64(c.Value)-s.Mean, 2)
	}
	reach := z * math.Sqrt(squares/max(n-1, 1)/max(n, 1))
	s.Low, s.High = s.Mean-reach, s.Mean+reach
	return s
}

func (t *tally) report(b *bout, fights int) *Report {
	r := &Report{
		Fights:     fights,
		Seed:       b.Seed,
		Draws:      t.ends[len(t.ends)+drawn],
		Unfinished: t.ends[len(t.ends)+undecided],
		Rounds:     spreadOf(countsOf(t.rounds)),
	}
	for i, name := range b.sides {
		r.Sides = append(r.Sides, Side{name, t.ends[i], ShareOf(t.ends[i], fights), spreadOf(countsOf(t.losses[i]))})
	}
	for i, f := range b.fighters {
		fighter := Fighter{
			Name:     f.Who().Name,
			Side:     b.sides[f.side],
			Falls:    ShareOf(t.falls[i], fights),
			Deaths:   ShareOf(t.deaths[i], fights),
			Frenzies: ShareOf(t.frenzies[i], fights),
		}
		for _, tactic := range ruleset.TacticsOf(b.game, f.Character) {
			fighter.Tactics = append(fighter.Tactics, tactic.Name)
		}
		r.Fighters = append(r.Fighters, fighter)
		if f.Who().Side == "" {
			r.Sideless = append(r.Sideless, fighter.Name)
		}
	}
	if len(r.Sideless) > 0 {
		r.Warnings = append(r.Warnings, sidelessWarning(r.Sideless))
	}
	slices.SortStableFunc(r.Fighters, func(x, y Fighter) int {
		return slices.Index(b.sides, x.Side) - slices.Index(b.sides, y.Side)
	})
	return r
}

func sidelessWarning(names []string) string {
	const advice = " Give allies the same side."
	if len(names) == 1 {
		return names[0] + " has no side, and so fights alone against everyone." + advice
	}
	return words.And(names) + " have no side, so each fights alone against everyone." + advice
}

// AsRoll returns the histogram as chances, to chart as a roll is.
func (s Spread) AsRoll() *odds.Roll {
	roll := &odds.Roll{Mean: s.Mean}
	left := 0
	for _, c := range s.Histogram {
		left += c.Count
	}
	all := float64(left)
	for _, c := range s.Histogram {
		roll.Outcomes = append(roll.Outcomes, odds.Outcome{
			Value:   c.Value,
			Exact:   odds.Exact{P: float64(c.Count) / all},
			AtLeast: float64(left) / all,
		})
		left -= c.Count
	}
	return roll
}
