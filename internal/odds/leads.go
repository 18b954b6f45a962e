package odds

import (
	"container/heap"

	"snarl.example/snarl/internal/rules"
)

// A fork is one outcome of a roll, after those of the forks before it.
type fork struct {
	before  int32
	outcome rules.Outcome
}

// A lead is a fork that is still to be followed.
type lead struct {
	fork int32
	// from is the index of the last junction on the way, and p the chance of coming here from there.
	from int32
	p    float64
	// weight is the chance of coming here from the start, as far as that is known.
	weight float64
}

type leads []lead

func (l leads) Len() int           { return len(l) }
func (l leads) Less(i, j int) bool { return l[i].weight > l[j].weight }
func (l leads) Swap(i, j int)      { l[i], l[j] = l[j], l[i] }
func (l *leads) Push(any)          {}
func (l *leads) Pop() any          { return nil }

// add and take do the work of heap.Push and heap.Pop, which would allocate for each lead.
// That is why Push and Pop are empty.
func (l *leads) add(next lead) {
	*l = append(*l, next)
	heap.Fix(l, len(*l)-1)
}

func (l *leads) take() lead {
	best, last := (*l)[0], len(*l)-1
	(*l)[0] = (*l)[last]
	*l = (*l)[:last]
	if last > 0 {
		heap.Fix(l, 0)
	}
	return best
}
