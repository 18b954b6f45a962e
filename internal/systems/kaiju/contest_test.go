package kaiju

import (
	"math"
	"testing"

	"snarl.example/snarl/internal/rules"
)

func TestMergedOutcomesAreThoseOfTheDice(t *testing.T) {
	contests := []contest{{}, {reading: byDefence}, {rerollTies: true}, {reading: byDefence, rerollTies: true}}
	for gap := -2 * widestGap; gap <= 2*widestGap; gap++ {
		for _, c := range contests {
			c.mine, c.theirs = 40+gap, 40
			thrown, err := rules.Branches(&c)
			if err != nil {
				t.Fatal(err)
			}
			want, decided := map[grade]float64{}, 0.0
			for _, b := range thrown {
				if grade(b.Value) != tie || !c.rerollTies {
					want[c.reading.standIn(grade(b.Value))] += b.P
					decided += b.P
				}
			}
			got := c.Outcomes()
			if len(got) != len(want) {
				t.Errorf("%+v: got %v, want %v", c, got, want)
			}
			for _, b := range got {
				if math.Abs(b.P-want[grade(b.Value)]/decided) > 1e-12 {
					t.Errorf("%+v: got %v, want %v out of %v", c, got, want, decided)
				}
			}
		}
	}
}
