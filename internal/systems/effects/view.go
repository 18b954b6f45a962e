package effects

import (
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules/display"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// AddStatuses adds c's effects and conditions to a glance.
func (r Referee) AddStatuses(glance *display.Glance, c Character) {
	effects := c.Bearing().Effects
	for i := range effects {
		e := &effects[i]
		status := display.Status{Kind: "effect", Label: r.TitleOf(e), Of: e.Power}
		if l := r.rulesOf(e); e.Condition {
			status.Kind, status.InSight = "condition", l != nil && l.visible
		}
		if !e.Off {
			glance.Add(status)
		}
	}
}

// AddToSheet lists c's effects and conditions, each with what it does and how long it has left.
func (r Referee) AddToSheet(sheet *display.Sheet, c Character) {
	var powers, conditions []display.Item
	for _, e := range c.Bearing().Effects {
		item := display.Text(r.TitleOf(&e), "("+r.explainEffect(&e)+")").Keyed(e.Power)
		switch {
		case e.Off:
			powers = append(powers, display.Text(r.TitleOf(&e), "(stopped)").Keyed(e.Power))
		case e.Condition:
			conditions = append(conditions, item)
		default:
			powers = append(powers, item)
		}
	}
	sheet.Add("Effects", powers...)
	sheet.Add("Conditions", conditions...)
}

// AddDetails gives c's effects and conditions as separate values, for screens.
func (r Referee) AddDetails(sheet *display.Sheet, c Character) {
	for _, e := range c.Bearing().Effects {
		if e.Off {
			continue
		}
		kind, items := "effect", r.effectDetails(&e)
		if e.Condition {
			kind = "condition"
		}
		if e.Source != "" {
			items = append(items, display.Text("source", e.Source))
		}
		sheet.AddDetails(kind, e.Power, append(items, r.endDetail(e.End))...)
	}
}

func (r Referee) effectDetails(e *Effect) (items []display.Item) {
	if l := r.rulesInForce(e); l != nil {
		items = l.ModifierDetails()
	}
	for _, b := range e.Modifiers {
		for _, q := range r.Quantities {
			if amount := b.addedTo(q); amount != 0 {
				items = append(items, modifierDetail(b.On, q, amount))
			}
		}
	}
	return items
}

// modifierDetail is named for the rolls that it changes. Its key says what it changes about them.
func modifierDetail(on string, q *Quantity, amount int) display.Item {
	if on == "" {
		on = q.Name
	}
	return display.Number(on, amount).Keyed(q.Name + "-modifier")
}

// ModifierDetails gives the modifiers that are plain numbers and always apply. The rest have only their words.
func (l *Lasting) ModifierDetails() (items []display.Item) {
	for i := range l.Modifiers {
		m := &l.Modifiers[i]
		for _, c := range m.changes {
			amount, isConstant := c.by.Constant()
			if isConstant && c.how == adds && c.trait == "" && !m.If.Given() && m.Whose == ownSide {
				items = append(items, modifierDetail(strings.Join(c.on, ","), c.quantity, amount))
			}
		}
	}
	return items
}

// CostDetails gives the parts of a power's cost that are plain numbers.
func (cat *Catalogue) CostDetails(p *Power) (items []display.Item) {
	for _, d := range p.price {
		if amount, isConstant := d.amount.Constant(); isConstant && amount > 0 {
			items = append(items, display.Number(words.Title(cat.Pools[d.pool]), amount))
		}
	}
	return items
}

func (r Referee) endDetail(e End) display.Item {
	switch {
	case e.Open:
		return display.Flag("until ended", true)
	case e.Until > 0:
		return display.Seconds("time", e.Until.Since(r.Host.Clock()))
	case e.Fight:
		return display.Flag("fight", true)
	case e.Turns > 0:
		return display.Number("turns", e.Turns)
	case e.Rounds > 0:
		return display.Number("rounds", e.Rounds)
	case e.Actions > 0:
		return display.Number("actions", e.Actions)
	case e.Scenes > 0:
		return display.Number("more scenes", e.Scenes)
	}
	return display.Flag("scene", true)
}

// Vocabulary lists the words of the parameters that this package defines. c may be nil.
func (r Referee) Vocabulary(name string, c Character) (list []display.Meaning) {
	add := func(word, group, help string) {
		list = append(list, display.Meaning{Word: word, Label: words.Label(word), Group: group, Help: help})
	}
	addTitled := func(word, title, help string) {
		list = append(list, display.Meaning{Word: word, Label: words.Capital(title), Help: help})
	}
	switch {
	case name == "condition":
		for _, each := range r.Conditions {
			addTitled(each.name, each.title, each.Explain())
		}
	case name == "length":
		return r.lengthMeanings()
	case name == "pool":
		for _, pool := range r.Pools {
			add(pool, "", "Pays in "+words.Title(pool)+".")
		}
	case name == "tag":
		for _, tag := range r.Tags {
			add(tag.Name, words.Label(tag.Group), tag.Help)
		}
	case c == nil:
	case name == "choice":
		for _, p := range r.Usable(c) {
			for _, choice := range p.Choices.Words {
				add(choice, p.title, "A way to use "+p.title+".")
				list[len(list)-1].OfPower = p.name
			}
		}
	case name == "borne":
		for _, e := range c.Bearing().Effects {
			addTitled(e.Power, r.TitleOf(&e), words.Capital(r.explainEffect(&e))+".")
		}
	case name == "effect":
		for _, word := range r.stoppable(c) {
			title := r.Title(word)
			addTitled(word, title, "Ends "+title+".")
		}
	}
	return list
}

// AddMoves lists the powers that c might use, on each of some others where a power needs someone, and
// what c might stop.
func (r Referee) AddMoves(moves *ruleset.Moves, c Character, others []Character) {
	for _, p := range r.Usable(c) {
		if p.IsLent {
			continue // The game lists it under the verb that lends it.
		}
		if p.Target != Another && p.Target != Several {
			moves.Add("use", "%s", syntax.Typed(p.name))
		}
		// What heals or harms anyone is as likely to be meant for another.
		if p.Target == Another || p.Target == Several || p.Target == Anyone && aimOf(p.Do) != noAim {
			for _, other := range others {
				moves.Add("use", "%s %s", syntax.Typed(p.name), syntax.Typed(other.Who().Name))
			}
		}
	}
	for _, name := range r.stoppable(c) {
		moves.Add("stop", "%s", syntax.Typed(name))
	}
}
