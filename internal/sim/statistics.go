package sim

import (
	"math"

	"snarl.example/snarl/internal/odds"
)

// A Share is a part of all tries, with its 95% confidence interval.
type Share struct {
	Count int     `json:"count"`
	P     float64 `json:"p"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// z95 is how many standard deviations on each side of a normal distribution's mean hold 95% of it.
const z95 = 1.959964

// ShareOf gives Wilson's interval, which stays accurate for a share near 0 or 1.
func ShareOf(count, of int) Share {
	n := float64(of)
	p := float64(count) / n
	middle := p + z95*z95/(2*n)
	reach := z95 * math.Sqrt(p*(1-p)/n+z95*z95/(4*n*n))
	scale := 1 + z95*z95/n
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
	reach := z95 * math.Sqrt(squares/max(n-1, 1)/max(n, 1))
	s.Low, s.High = s.Mean-reach, s.Mean+reach
	return s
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
