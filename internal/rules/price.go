package rules

import "reflect"

// Price finds what an answer costs by running pay, which is the code that will take the payment. Pay is given
// a copy of the one who is asked, and a table that has stopped, so it rolls nothing and sets off no trigger.
// It must change nobody but that copy.
func Price[C Character](q *Question, word string, pay func(t *Table, payer C)) {
	if !q.table.Worded {
		return
	}
	quote := &Table{Terms: Terms{Author: GM, Trial: true}, err: ErrWaiting, quoting: true}
	pay(quote, copyOf(q.Who).(C))
	q.detailOf(word).Cost = quote.verdict.CostTo(IDOf(q.Who))
}

// copyOf makes a shallow copy. That is safe, since rules replace a character's lists and maps,
// and never change them in place.
func copyOf(c Character) Character {
	original := reflect.ValueOf(c).Elem()
	copied := reflect.New(original.Type())
	copied.Elem().Set(original)
	return copied.Interface().(Character)
}

// Quoting reports whether a payment is made only to learn its [Price].
func (t *Table) Quoting() bool { return t.quoting }
