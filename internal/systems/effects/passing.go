package effects

import (
	"cmp"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// This file has rules that hold only while one action is played, such as those of a burst of fire.
// They are lent to a character as an effect, so that every roll finds them as it finds any other.

// Passing is modifiers that a game lends for one action. A game's own row embeds it.
type Passing struct {
	datafile.Place
	Title     string     `data:"title" help:"Its name as people read it."`
	Text      string     `data:"text" help:"What it means, for whoever picks it."`
	Modifiers []Modifier `data:"modifiers" help:"What it changes."`

	rules Condition
}

func (p *Passing) String() string { return p.rules.title }

// Explain says what the rules do.
func (p *Passing) Explain() string { return p.rules.Explain() }

// AddPassing checks some passing rules, and makes them ready to lend. Table is the key that a file has them under.
func (cat *Catalogue) AddPassing(table, name string, p *Passing) error {
	l := &p.rules.Lasting
	// No name in a file has a space, so this one is no condition's.
	l.name, l.title = table+" "+name, cmp.Or(p.Title, words.Spaced(name))
	l.Place, l.Text, l.Modifiers, l.visible = p.Place, p.Text, p.Modifiers, true
	cat.conditions[l.name] = &p.rules
	return cat.compileCondition(&p.rules)
}

// Lend puts passing rules on c, until [Referee.TakeBack].
func (r Referee) Lend(c Character, p *Passing) {
	r.Put(c, Effect{Power: p.rules.name, Condition: true, End: End{Open: true}, isLent: true})
}

// Lend puts the power's own modifiers and triggers on its user, until [Referee.TakeBack].
func (u *Use) Lend() {
	s := &u.situation
	s.Put(u.User, Effect{Power: u.Power.name, End: End{Open: true}, Terms: s.Terms, isLent: true})
}

// TakeBack ends all that has been lent to c.
func (r Referee) TakeBack(c Character) { r.Drop(c, func(e Effect) bool { return e.isLent }) }

// AddLent is [Referee.Adjust] for only what has been lent to the one whom an occasion is about.
func (r Referee) AddLent(o *Occasion, q *Quantity, sum *rules.Sum) {
	effects := o.Who.Bearing().Effects
	for i := range effects {
		if e := &effects[i]; e.isLent {
			sum.Modify(r.TitleOf(e), r.AddedBy(e, o, q))
		}
	}
}
