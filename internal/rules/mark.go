package rules

// An Event is something that matters, which odds and simulations count.
type Event struct {
	Key string
	// Text follows a name: "is stunned".
	Text string
	// Unit is set for an event that has an amount, and Per if that many make one unit.
	Unit string
	Per  int
	// Weight orders a report, from the first thing that happens to the gravest.
	Weight int
	// Frenzy is set for any loss of control to the beast.
	Frenzy   bool
	Headline Headline
}

// A Headline ranks an event's claim to be the one chance that a button shows.
type Headline uint8

// The ranks, from the weakest claim.
const (
	NoHeadline Headline = iota
	HeadlineSideEffect
	HeadlineFrenzy
	HeadlineDeath
	HeadlineHarm
	// HeadlineRoll is for a roll that may lead to more, and HeadlineAim for what the command is meant to do.
	HeadlineRoll
	HeadlineAim
)

// The events that several systems have.
var (
	Totals    = &Event{Key: "total", Text: "rolls", Unit: "in all"}
	Scores    = &Event{Key: "successes", Text: "succeeds", Unit: "successes", Headline: HeadlineRoll}
	Succeeds  = &Event{Key: "success", Text: "succeeds", Headline: HeadlineAim}
	Botches   = &Event{Key: "botch", Text: "botches", Weight: 1}
	Hits      = &Event{Key: "hit", Text: "hits", Weight: 2, Headline: HeadlineAim}
	IsHurt    = &Event{Key: "damage", Text: "takes damage", Unit: "levels", Weight: 4, Headline: HeadlineHarm}
	IsStunned = &Event{Key: "stun", Text: "is stunned", Weight: 5, Headline: HeadlineSideEffect}
	Frenzies  = &Event{Key: "frenzy", Text: "frenzies", Weight: 6, Frenzy: true, Headline: HeadlineFrenzy}
	Falls     = &Event{Key: "down", Text: "goes down", Weight: 8, Headline: HeadlineSideEffect}
	Dies      = &Event{Key: "death", Text: "dies", Weight: 9, Headline: HeadlineDeath}
)

// A Mark is an event that has happened to a character, or to nobody.
type Mark struct {
	Who    Character
	Event  *Event
	Amount int
	// Basis, if set, is the only character on whose sheet the event depends. See [Table.CountFrom].
	Basis Character
}

// Mark records an event.
func (t *Table) Mark(c Character, e *Event) { t.Count(c, e, 1) }

// Count records an event with its amount.
func (t *Table) Count(c Character, e *Event, amount int) {
	t.marks = append(t.marks, Mark{Who: c, Event: e, Amount: amount})
}

// Stake says that an event is what a command is about, so that odds give its chance even if it has none.
func (t *Table) Stake(c Character, e *Event) {
	if t.Forecast {
		t.Count(c, e, 0)
	}
}

// CountFrom records an event that follows from one character's sheet, the rolls so far and what is in plain
// sight. Nothing later in the command may record it again. That character's players are then shown its odds
// even in a command that involves others.
func (t *Table) CountFrom(basis, c Character, e *Event, amount int) {
	mark := Mark{Who: c, Event: e, Amount: amount}
	if !t.consulted {
		mark.Basis = basis
	}
	t.marks = append(t.marks, mark)
}

// Consult says that what follows depends on c's sheet or, with a nil c, on something that only the GM knows.
// A rule must say so unless the line names c, or c rolls or is asked, since a player's odds stop there.
func (t *Table) Consult(c Character) {
	if t.Knows != nil && !t.Knows(c) {
		t.consulted = true
	}
}

// Consulted reports whether a forecast has come to depend on something that its reader cannot know.
func (t *Table) Consulted() bool { return t.consulted }

// Marks lists the events so far.
func (t *Table) Marks() []Mark { return t.marks }
