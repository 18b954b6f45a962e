package effects

import (
	"cmp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// The questions that powers ask. Every game lists them among its prompts.
var (
	AskInvoke = &rules.Prompt{
		Key: "invoke", Rule: rules.RuleTrigger,
		Help: "Whether to use a power that can come in at this moment: no, its name, or yes for the first.",
		Meanings: []rules.Meaning{
			{Word: "no", Label: "Not now", Help: "Uses no power, and pays nothing."},
		},
	}
	AskPick = &rules.Prompt{Key: "pick", Rule: rules.RuleTrigger, Help: "Which of a power's ways to take."}
)

// maxDepth bounds a chain of triggers. Endless ones are refused at load, but a limit or a cost may allow a long one.
const maxDepth = 4

// Raise fires the triggers that the one whom an occasion is about has for a moment. They may change the occasion.
func (r Referee) Raise(t *rules.Table, m *Moment, o *Occasion) {
	r.fire(t, m, o, r.sourcesOf(o.Who, m.Mask))
}

// Awaits reports whether c has any trigger for a moment.
func (r Referee) Awaits(c Character, m *Moment) bool {
	return slices.ContainsFunc(r.sourcesOf(c, m.Mask), func(s source) bool { return s.own&m.Mask != 0 })
}

// A dueTrigger is a trigger that is due, with where it comes from.
type dueTrigger struct {
	*Trigger
	from   source
	moment *Moment
}

// appendDue lists the triggers that some sources have for a moment.
func appendDue(due []dueTrigger, m *Moment, sources []source) []dueTrigger {
	for i := range sources {
		for k := 0; sources[i].own&m.Mask != 0 && k < len(sources[i].Triggers); k++ {
			if trigger := &sources[i].Triggers[k]; trigger.moments&m.Mask != 0 {
				due = append(due, dueTrigger{trigger, sources[i], m})
			}
		}
	}
	return due
}

// fire takes the triggers that need no asking, in order. It then asks about the rest, of which one can be taken.
func (r Referee) fire(t *rules.Table, m *Moment, o *Occasion, sources []source) {
	// They are listed first, since firing one may change the sources.
	var room [4]dueTrigger
	r.fireDue(t, o, appendDue(room[:0], m, sources))
}

func (r Referee) fireDue(t *rules.Table, o *Occasion, due []dueTrigger) {
	if len(due) == 0 || t.Stopped() {
		return
	}
	if r.Scratch.depth == maxDepth {
		t.Advise(rules.RuleTrigger, "Triggers have set each other off %d times over, so the chain stops.", maxDepth)
		return
	}
	r.Scratch.depth++
	for i := range due {
		if due[i].Ask {
			continue
		}
		if s := r.situationOf(t, o, &due[i].from); s.canFire(&due[i]) {
			s.take(&due[i], o)
		}
	}
	r.offer(t, o, due)
	r.Scratch.depth--
}

func (r Referee) situationOf(t *rules.Table, o *Occasion, from *source) situation {
	if from.counts {
		from.Count = o.Who.Bearing().countOf(from.name, from.Count) // An earlier trigger may have changed it.
	}
	return situation{
		Referee: r, table: t, self: o.Who, other: o.Other, occasion: *o,
		entry: from.Lasting, Terms: from.Terms, since: from.ranOutAt,
	}
}

func (s *situation) canFire(f *dueTrigger) bool {
	if f.from.effect != nil && !s.self.Bearing().Has(f.from.name) {
		return false // An earlier trigger has ended it.
	}
	s.consult(s.self)
	if !s.holds(&f.If) || !f.Limit.allows(s.self, f.key, s.other) {
		return false
	}
	t := s.table
	return !f.Ask && len(f.price) == 0 || t.Allows(func() {
		if f.Ask && !f.moment.AsksTheFallen {
			s.Host.RequireAble(t, s.self)
		}
		s.Host.RequirePrice(t, s.self, s.priceOf(f.price), s.entry.power)
	})
}

// offer asks the bearer about the triggers that are theirs to choose.
func (r Referee) offer(t *rules.Table, o *Occasion, due []dueTrigger) {
	asked := due[:0]
	for i := range due {
		if !due[i].Ask {
			continue
		}
		if s := r.situationOf(t, o, &due[i].from); s.canFire(&due[i]) {
			asked = append(asked, due[i])
		}
	}
	if len(asked) == 0 {
		return
	}
	var q *rules.Question
	if t.Worded {
		q = t.Question(AskInvoke, o.Who, "Does %v use %s?", o.Who, r.describeOffers(t, o, asked))
	} else {
		q = t.Question(AskInvoke, o.Who, "")
	}
	q.Offer("no")
	for i := range asked {
		q.Offer(asked[i].As)
		if t.Worded {
			r.describeAnswer(t, q, o, &asked[i])
		}
	}
	q.Options[1].Alias = "yes"
	if choice := q.Ask(); choice > 0 {
		r.takeChosen(t, o, &asked[choice-1])
	}
}

// describeAnswer says what the answer that takes a trigger does and costs.
func (r Referee) describeAnswer(t *rules.Table, q *rules.Question, o *Occasion, f *dueTrigger) {
	s := r.situationOf(t, o, &f.from)
	price, entry := s.priceOf(f.price), s.entry
	text := f.from.Text
	if entry.power != nil {
		text = cmp.Or(text, entry.power.Text)
	}
	reminder, _, _ := strings.Cut(cmp.Or(text, describeSteps(f.Do)), ". ")
	meaning := rules.Meaning{Word: f.As, Label: f.label(), Help: words.Sentence(reminder)}
	q.Describe(meaning)
	rules.Price(q, f.As, func(t *rules.Table, c Character) { r.Host.Pay(t, c, price, entry.power, entry.title) })
}

// label is what the answer that takes a trigger is called: its power's title, and any more that the answer says.
func (f *dueTrigger) label() string {
	more := strings.Trim(strings.TrimPrefix(f.As, f.from.name), "-")
	if more == "" {
		return words.Capital(f.from.title)
	}
	return words.Capital(f.from.title) + ": " + words.Spaced(more)
}

// takeChosen takes a trigger that its bearer has said yes to.
func (r Referee) takeChosen(t *rules.Table, o *Occasion, chosen *dueTrigger) {
	s := r.situationOf(t, o, &chosen.from)
	if t.Worded {
		t.Tell(r.Rule, "%v uses %s.", o.Who, chosen.from.Lasting)
	}
	s.take(chosen, o)
}

// take pays for a trigger, takes its steps, and leaves in the occasion what they have changed.
func (s *situation) take(f *dueTrigger, o *Occasion) {
	trigger := f.Trigger
	s.moment = f.moment
	s.countUse(&trigger.Limit, trigger.key, s.other)
	if len(trigger.price) > 0 {
		s.Host.Pay(s.table, s.self, s.priceOf(trigger.price), s.entry.power, s.entry.title)
	}
	s.run(trigger.Do, s.self)
	o.Amount, o.Reroll = s.occasion.Amount, s.occasion.Reroll
}

func (s *situation) priceOf(dues []costPart) (price Price) {
	for i := range dues {
		price[dues[i].pool] = max(0, s.amount(&dues[i].amount))
	}
	return price
}
