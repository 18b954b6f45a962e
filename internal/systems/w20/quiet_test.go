package w20

import (
	"math/rand/v2"
	"testing"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/systems/garou"
)

// quiet drives the rules as a simulator would: it rolls, takes the last answer on offer, and words nothing.
type quiet struct{ *rand.Rand }

func (q quiet) Roll(_ *rules.Table, r *rules.Roll) rules.Outcome {
	outcome, _ := r.Chance.Throw(q.Rand, nil)
	return outcome
}

func (quiet) Ask(_ *rules.Table, together []*rules.Question) {
	for _, q := range together {
		for i, option := range q.Options {
			if option.Barred == nil {
				q.Choice = i
			}
		}
	}
}

func (quiet) Engage(*rules.Table, rules.Character) {}

func TestAnAttackThatNobodyReadsAllocatesNothing(t *testing.T) {
	g := System().New().(*Game)
	mara, kesh := g.Add(rules.Persona{ID: 1}, nil).(*Character), g.Add(rules.Persona{ID: 2}, nil).(*Character)
	g.Stress = true
	kesh.ExtraHealth = 20
	kesh.Rage = rules.Full(3)
	mara.Form = garou.Crinos
	mara.Dots.set(brawl, 5)
	table := rules.NewTable(quiet{rand.New(rand.NewPCG(1, 2))}, rules.Terms{Author: rules.GM})
	fresh := *kesh
	attack := &attackArgs{Attacker: mara, Target: kesh}
	wounds := 0
	// The average is rounded down, which leaves out a stray allocation by the runtime.
	allocations := testing.AllocsPerRun(10, func() {
		for range 100 {
			*kesh = fresh
			table.Reset()
			g.attack(table, attack)
			wounds += kesh.Damage.Total()
		}
	})
	if allocations != 0 || wounds == 0 || table.Err() != nil {
		t.Errorf("%v allocations in 100 attacks, %d wounds, error %v", allocations, wounds, table.Err())
	}
}
