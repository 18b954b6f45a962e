package rules

// Halting is the part of a [Driver] that stops a rule at its first roll or question. It is for trying a command.
type Halting struct{}

// Roll stops the table.
func (Halting) Roll(t *Table, _ *Roll) Outcome {
	t.Stop(ErrWaiting)
	return Outcome{}
}

// Ask stops the table, unless nobody would be asked.
func (Halting) Ask(t *Table, together []*Question) {
	if !together[0].Foreseen {
		t.Stop(ErrWaiting)
	}
}

// A haltingDriver still lets another driver say who is busy.
type haltingDriver struct {
	Halting
	outer Driver
}

func (d haltingDriver) Engage(t *Table, c Character) { d.outer.Engage(t, c) }
