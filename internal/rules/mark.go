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
	Frenzy bool
}

// The events that several systems have.
var (
	Totals    = &Event{Key: "total", Text: "rolls", Unit: "in all"}
	Scores    = &Event{Key: "successes", Text: "succeeds", Unit: "successes"}
	Succeeds  = &Event{Key: "success", Text: "succeeds"}
	Botches   = &Event{Key: "botch", Text: "botches", Weight: 1}
	Hits      = &Event{Key: "hit", Text: "hits", Weight: 2}
	IsHurt    = &Event{Key: "damage", Text: "takes damage", Unit: "levels", Weight: 4}
	IsStunned = &Event{Key: "stun", Text: "is stunned", Weight: 5}
	Frenzies  = &Event{Key: "frenzy", Text: "frenzies", Weight: 6, Frenzy: true}
	Falls     = &Event{Key: "down", Text: "goes down", Weight: 8}
	Dies      = &Event{Key: "death", Text: "dies", Weight: 9}
)

// A Mark is an event that has happened to a character, or to nobody.
type Mark struct {
	Who    Character
	Event  *Event
	Amount int
}

// Mark records an event.
func (t *Table) Mark(c Character, e *Event) { t.Count(c, e, 1) }

// Count records an event with its amount.
func (t *Table) Count(c Character, e *Event, amount int) {
	t.marks = append(t.marks, Mark{c, e, amount})
}

// Marks lists the events so far.
func (t *Table) Marks() []Mark { return t.marks }
