package rules

// An Option is one answer, on offer or not.
type Option struct {
	Word string
	// Alias is another word for it, or the command that it stands for.
	Alias string
	// Barred is the rule that keeps it off the offer, and Why the reason.
	Barred *Rule
	Why    string

	decider Character
}

func (o *Option) bar(t *Table, rule *Rule, format string, args ...any) {
	if o.Barred != nil {
		return
	}
	o.Barred = rule
	if t.Worded {
		o.Why = sprintfVeiled(seenBy(o.decider), format, args...)
	}
}

// Offer adds an answer.
func (q *Question) Offer(word string) *Option {
	q.Options = append(q.Options, Option{Word: word, decider: q.Who})
	return &q.Options[len(q.Options)-1]
}

// OfferIf adds an answer, which is barred if check refuses. The check must change nothing.
func (q *Question) OfferIf(word string, check func()) *Option {
	option := q.Offer(word)
	outer := q.table.probe
	q.table.probe = option
	check()
	q.table.probe = outer
	return option
}

// OfferAll adds all of the prompt's choices.
func (q *Question) OfferAll() {
	for _, word := range q.Prompt.Choices {
		q.Offer(word)
	}
}

// Offered counts the options that are not barred.
func (q *Question) Offered() int {
	n := 0
	for i := range q.Options {
		if q.Options[i].Barred == nil {
			n++
		}
	}
	return n
}

// Default returns the index of the first option on offer.
func (q *Question) Default() int {
	for i := range q.Options {
		if q.Options[i].Barred == nil {
			return i
		}
	}
	panic("rules: the question " + q.Prompt.Key + " offers nothing")
}

// Allows reports whether check would refuse nothing. The check must change nothing.
func (t *Table) Allows(check func()) bool {
	// The check may itself call Allows, so all of this is put back afterwards.
	outerProbe, outerBarred, outerWorded := t.probe, t.allowsProbe.Barred, t.Worded
	t.probe = &t.allowsProbe
	t.allowsProbe.Barred = nil
	t.Worded = false // Nobody reads why it would refuse.
	check()
	allowed := t.allowsProbe.Barred == nil
	t.probe, t.allowsProbe.Barred, t.Worded = outerProbe, outerBarred, outerWorded
	return allowed
}
