package odds

import (
	"container/heap"
	"slices"
)

// Junctions and their legs make a graph, along which chance flows from the start. It may have loops, as where two
// fighters parry each other's ripostes. So it is swept again and again, until what still goes round is negligible.

// mostSweeps ends a loop that has hardly any way out. What is still in it is left unexplored.
const mostSweeps = 2000

// inOrder lists the indexes of the row's junctions so that every leg leads to a later one, unless it closes a loop.
func (e *explorer) inOrder() (order []int32) {
	seen := make([]bool, len(e.junctions))
	var visit func(int32)
	visit = func(i int32) {
		seen[i] = true
		for _, l := range e.junctions[i].legs {
			if !seen[l.to] {
				visit(l.to)
			}
		}
		order = append(order, i)
	}
	visit(e.root)
	slices.Reverse(order)
	return order
}

// reweigh puts the leads in order again, since a junction grows likelier with each path that is found to it.
// One sweep is near enough for that.
func (e *explorer) reweigh() {
	for _, j := range e.junctions {
		j.reach = 0
	}
	e.junctions[e.root].reach = 1
	for _, i := range e.inOrder() {
		from := e.junctions[i]
		for _, l := range from.legs {
			e.junctions[l.to].reach += from.reach * l.resolved
		}
	}
	for i := range e.leads {
		l := &e.leads[i]
		l.weight = e.junctions[l.from].reach * l.p
	}
	heap.Init(&e.leads)
}

// total tallies every path from the start to the end, through any junctions.
func (e *explorer) total() *tally {
	total := &tally{}
	// waiting holds the paths that have come to each junction, and have not yet been taken on from it.
	waiting := make([]tally, len(e.junctions))
	waiting[e.root].resolved = 1
	order := e.inOrder()
	for sweep, moved := 0, true; moved && sweep < mostSweeps; sweep++ {
		moved = false
		for _, i := range order {
			arrived := waiting[i]
			if arrived.resolved < negligible {
				continue
			}
			waiting[i] = tally{}
			moved = true
			from := e.junctions[i]
			for k := range from.legs {
				l := &from.legs[k]
				waiting[l.to].addSequence(&arrived, &l.tally)
			}
			total.addSequence(&arrived, &from.ends)
		}
	}
	return total
}
