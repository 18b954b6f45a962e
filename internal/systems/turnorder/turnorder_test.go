package turnorder

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"snarl.example/snarl/internal/rules"
)

func TestSortKeepsEqualsInTheOrderNamed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	byInitiative := func(a, b rules.ID) int { return cmp.Compare(b%5, a%5) }
	for size := range 40 {
		l := Lineup{Order: make([]rules.ID, size)}
		for _, id := range random.Perm(size) {
			l.Members = append(l.Members, rules.ID(id+1))
		}
		want := slices.Clone(l.Members)
		slices.SortStableFunc(want, byInitiative)
		l.Sort(byInitiative)
		if !slices.Equal(l.Order, want) {
			t.Errorf("%v was sorted as %v, want %v", l.Members, l.Order, want)
		}
	}
}

func TestCheckFindsALostFighter(t *testing.T) {
	type ids = []rules.ID
	cast := []*rules.Persona{{ID: 1}, {ID: 2}, {ID: 3}}
	pair := &Lineup{Members: ids{2, 1}, Order: ids{1, 2}, Go: 1}
	if err := Check(cast, []*Lineup{pair, {Members: ids{3}, Order: ids{3}}}); err != nil {
		t.Errorf("two sound fights: %v", err)
	}
	for fault, second := range map[string]*Lineup{
		"a member who is not in the cast": {Members: ids{4}, Order: ids{4}},
		"a member of two fights":          {Members: ids{3, 1}, Order: ids{3, 1}},
		"a stranger in the order":         {Members: ids{3}, Order: ids{2}},
		"a member who has no place":       {Members: ids{3}},
		"a stranger's go":                 {Members: ids{3}, Order: ids{3}, Go: 1},
	} {
		if Check(cast, []*Lineup{pair, second}) == nil {
			t.Errorf("%s was let through", fault)
		}
	}
}
