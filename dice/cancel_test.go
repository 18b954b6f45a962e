package dice_test

import (
	"math"
	"testing"

	"snarl.example/snarl/dice"
)

// shown is a source of the faces listed, and then of 2s.
type shown struct {
	faces []int
	drawn int
}

func (s *shown) IntN(int) int {
	s.drawn++
	if s.drawn > len(s.faces) {
		return 1
	}
	return s.faces[s.drawn-1] - 1
}

func TestATenCancelsOneOneAndIsStillASuccess(t *testing.T) {
	var faces []dice.Face
	pool := dice.Pool{Dice: 4, Difficulty: 6, TensCancelOnes: true}
	net, _ := pool.Roll(&shown{faces: []int{1, 10, 1, 7}}, &faces)
	if net != 1 || faces[0].Counts != dice.Miss || faces[2].Counts != dice.Cancels {
		t.Errorf("%d successes from %v", net, faces)
	}
}

// throwEveryWay adds the chance of each result of a pool. A botch is below 0, by its 1s.
func throwEveryWay(pool dice.Pool, faces []int, chances map[int]float64) {
	src := &shown{faces: faces}
	net, ones := pool.Roll(src, nil)
	switch {
	case src.drawn <= len(faces):
		chances[net-ones] += math.Pow(0.1, float64(len(faces)))
	case len(faces) < pool.Dice+9:
		for face := 1; face <= 10; face++ {
			throwEveryWay(pool, append(faces, face), chances)
		}
	}
}

func TestTheOddsOfTensThatCancelAreThoseOfEveryThrow(t *testing.T) {
	for _, pool := range []dice.Pool{
		{Dice: 1, Difficulty: 6},
		{Dice: 4, Difficulty: 2},
		{Dice: 4, Difficulty: 10, DoubleTens: true},
		{Dice: 3, Difficulty: 7, Willpower: true},
		{Dice: 3, Difficulty: 7, IgnoreOnes: true},
		{Dice: 3, Difficulty: 8, ExplodeTens: true},
	} {
		pool.TensCancelOnes = true
		odds, err := pool.Odds()
		if err != nil {
			t.Fatal(err)
		}
		gaps := map[int]float64{}
		throwEveryWay(pool, nil, gaps)
		for total, chance := range odds.Totals() {
			gaps[total] -= chance.Float64()
		}
		for ones, chance := range odds.Botches() {
			gaps[-ones] -= chance.Float64()
			gaps[0] += chance.Float64()
		}
		for result, gap := range gaps {
			if math.Abs(gap) > 1e-7 {
				t.Errorf("%+v: the chance of %d is out by %v", pool, result, gap)
			}
		}
	}
}

func TestTheLargestPoolOfATableHasOddsWhenTensCancel(t *testing.T) {
	odds, err := dice.Pool{Dice: 103, Difficulty: 6, TensCancelOnes: true}.Odds()
	if err != nil || odds.Unresolved().Float64() != 0 {
		t.Error(err)
	}
}

func TestTensCancelAlikeInAPoolAndInNotation(t *testing.T) {
	expr, err := dice.Parse("6wod8c")
	if err != nil {
		t.Fatal(err)
	}
	written, errWritten := expr.Odds()
	pooled, errPooled := dice.Pool{Dice: 6, Difficulty: 8, TensCancelOnes: true}.Odds()
	if errWritten != nil || errPooled != nil {
		t.Fatal(errWritten, errPooled)
	}
	for total := range 7 {
		if got, want := written.AtLeast(total).String(), pooled.AtLeast(total).String(); got != want {
			t.Errorf("%d or more: %s in notation, and %s in a pool", total, got, want)
		}
	}
	if got, want := written.Botch().String(), pooled.Botch().String(); got != want {
		t.Errorf("a botch: %s in notation, and %s in a pool", got, want)
	}
}
