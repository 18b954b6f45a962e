package effects

import (
	"slices"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/keyset"
	"snarl.example/snarl/internal/words"
)

// ConditionArgs are the arguments of every game's condition. Each game adds the numbers that it can change.
type ConditionArgs struct {
	Who    Character `arg:"NAME" several:"yes" help:"Who is in it."`
	Name   string    `arg:"CONDITION" words:"condition" as:"text" sample:"dazed" help:"One from the table's data, or any word."`
	Lasts  string    `key:"lasts" label:"For how long" words:"length" as:"text" help:"How long it lasts. If not given, as long as it usually does, or until it is ended." typing:"Write it as 3, scene, fight or 10m."`
	Source string    `key:"source" label:"Caused by" help:"What caused it."`
	On     string    `key:"on" label:"Only on" words:"tag" as:"text" help:"The kind of roll or the trait that its modifier is on, if not all."`
}

// conditionName spells a condition as the data does, or makes a name of the GM's own word.
func (cat *Catalogue) conditionName(typed string) (string, error) {
	if c := cat.Condition(typed); c != nil {
		return c.name, nil
	}
	return words.Slug(typed)
}

// newCondition starts a condition, for as long as its data says.
func (r Referee) newCondition(c Character, name string) Effect {
	e := Effect{Power: name, Condition: true, End: End{Open: true}}
	if l := r.rulesOf(&e); l != nil {
		s := situation{Referee: r, self: c, Terms: Terms{Successes: 1}}
		e.End, _ = s.endOf(&l.Lasts, r.Host.Clock())
		e.Successes = 1 // Its modifiers may count those of the power that usually gives it.
	}
	return e
}

// Give puts c in a condition of the data, for as long as it usually lasts.
func (r Referee) Give(t *rules.Table, c Character, name string) {
	r.Begin(t, c, r.newCondition(c, name))
}

// Innate lists those of c's conditions that say what c is.
func (cat *Catalogue) Innate(c Character) (kept []Effect) {
	for _, e := range c.Bearing().Effects {
		if row := cat.conditions[e.Power]; e.Condition && row != nil && row.Innate {
			kept = append(kept, e)
		}
	}
	return kept
}

// Impose is the verb condition. The bonus is the GM's own modifier, which may be empty.
func (r Referee) Impose(t *rules.Table, a *ConditionArgs, bonus Bonus) {
	name, err := r.conditionName(a.Name)
	if err != nil {
		t.Stop(err)
		return
	}
	e := r.newCondition(a.Who, name)
	e.Source = a.Source
	if a.Lasts != "" {
		e.End, err = r.readEnd(a.Who, a.Lasts)
		t.Stop(err)
	}
	hasBonus := bonus.Dice != 0 || bonus.Difficulty != 0 || bonus.Amount != 0
	switch tag := r.tag(a.On); {
	case a.On == "":
	case !hasBonus:
		t.RejectField("on", "on= goes with a modifier", "give a modifier before saying what it is on")
	case tag == nil:
		t.Stop(words.Unknown("trait or kind of roll", wordNames(r.Tags), a.On))
	default:
		bonus.On = tag.Name
	}
	if hasBonus {
		e.Modifiers = []Bonus{bonus}
	}
	if len(a.Who.Bearing().Effects) >= maxEffects {
		t.Reject("a character has at most %d effects and conditions", maxEffects)
	}
	if t.Mod != 0 {
		t.RejectField("mod", "mod= is for a roll; a condition's modifier is given as "+r.Quantities[0].Name+"=",
			"that modifier is for a roll, and a condition has one of its own")
	}
	r.Begin(t, a.Who, e)
	if t.Worded && !hasBonus && r.Condition(name) == nil {
		t.Advise(rules.RuleCondition, "That is only a label, and changes no rule.%s", hint(r.conditionNames(), name))
	}
}

// hint asks whether a name that is not in the data was meant for one that is. It is empty if none is near.
func hint(known []string, typed string) string {
	if near := words.Nearest(known, typed); near != "" {
		return " Did you mean " + near + "?"
	}
	return ""
}

const maxEffects = 200

func (r Referee) readEnd(c Character, typed string) (End, error) {
	var d Duration
	err := d.UnmarshalText([]byte(typed))
	if err == nil {
		err = scope{Catalogue: r.Catalogue, entry: noRules}.duration(&d)
	}
	if err != nil {
		return End{}, err
	}
	s := situation{Referee: r, self: c}
	end, _ := s.endOf(&d, r.Host.Clock())
	return end, nil
}

// ConditionsKey is the key conditions of a sheet.
func (r Referee) ConditionsKey(c Character) keyset.Key {
	var names []string
	for _, e := range c.Bearing().Effects {
		if e.Condition && !slices.Contains(names, e.Power) {
			names = append(names, e.Power)
		}
	}
	const help = "Conditions: any of the table's data, or any word. " +
		"The verb condition also gives a modifier and an end."
	key := keyset.List("conditions", help, &names, r.conditionName)
	keep := func(err error) error {
		r.setConditions(c, names)
		names = slices.Compact(names)
		return err
	}
	set, add, empty := key.Set, key.Parts.Add, key.Parts.Clear
	key.Set = func(op syntax.Op, value string, fresh bool) error { return keep(set(op, value, fresh)) }
	key.Parts.Add = func(item keyset.Field) error { return keep(add(item)) }
	key.Parts.Clear = func() {
		empty()
		r.setConditions(c, nil)
	}
	return key
}

// setConditions leaves c in just these conditions. Those that c was in already keep their source and their end.
func (r Referee) setConditions(c Character, names []string) {
	r.Drop(c, func(e Effect) bool { return e.Condition && !slices.Contains(names, e.Power) })
	for _, name := range names {
		isIt := func(e Effect) bool { return e.Condition && e.Power == name }
		if !slices.ContainsFunc(c.Bearing().Effects, isIt) {
			r.Put(c, r.newCondition(c, name))
		}
	}
}
