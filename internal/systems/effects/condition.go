package effects

import (
	"cmp"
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

type stopArgs struct {
	Who  Character `arg:"NAME" help:"Who ends it."`
	What string    `arg:"WHAT" label:"What to end" words:"effect" help:"A power that they have used, or a condition that they can leave."`
}

// stoppable lists what c might stop. It leaves out what c has put on others, which c's sheet does not show.
func (r Referee) stoppable(c Character) (names []string) {
	for _, e := range c.Bearing().Effects {
		if !e.Off && r.canStop(c, c, &e) && !slices.Contains(names, e.Power) {
			names = append(names, e.Power)
		}
	}
	for _, k := range r.Known(c) {
		isOn := k.Lasts.IsAlways() && k.Ending.given() && !c.Bearing().isOff(k.name)
		if (isOn || k.Lasts.unit == UntilEnded && k.Target != Self) && !slices.Contains(names, k.name) {
			names = append(names, k.name)
		}
	}
	return names
}

// canStop reports whether c can end an effect: their own power, or what the data lets its bearer end.
func (r Referee) canStop(c, bearer Character, e *Effect) bool {
	if l := r.rulesOf(e); c == bearer && l != nil && l.Ending.given() {
		return true
	}
	return !e.Condition && cmp.Or(e.By, rules.IDOf(bearer)) == rules.IDOf(c)
}

// A Finisher is a host whose rules put something off until a command is over. The verb stop can spend points and
// fire triggers, so it calls FinishCommand last.
type Finisher interface {
	FinishCommand(t *rules.Table)
}

func (r Referee) stop(t *rules.Table, a *stopArgs) {
	if host, finishes := r.Host.(Finisher); finishes {
		defer host.FinishCommand(t)
	}
	c, name := a.Who, a.What
	l := r.lastingNamed(name)
	if l != nil {
		name = l.name
	}
	r.Host.RequireAble(t, c)
	if l != nil && l.Lasts.IsAlways() {
		r.turnOff(t, c, l)
		return
	}
	isStopped := false
	for _, bearer := range r.Host.AppendCast(nil) {
		for _, e := range bearer.Bearing().Effects {
			if e.Power != name || !r.canStop(c, bearer, &e) {
				continue
			}
			if !isStopped {
				r.payToStop(t, c, r.rulesOf(&e))
			}
			isStopped = true
			r.finish(t, bearer, e, false)
		}
	}
	if !isStopped {
		t.Refuse(r.Rule, "%v has no %s that they can end; the GM can dispel anything", c, words.Quote(a.What))
	}
}

func (r Referee) turnOff(t *rules.Table, c Character, l *Lasting) {
	if !l.Ending.given() || !r.isOnSheet(c, l.power) || c.Bearing().isOff(l.name) {
		t.Refuse(r.Rule, "%v has no %s that they can turn off", c, l)
		return
	}
	r.payToStop(t, c, l)
	r.Put(c, Effect{Power: l.name, Off: true, End: End{Open: true}})
	t.Whisper(c, r.Rule, "%v turns %s off, until it is used again.", c, l)
	r.settle(t, c, l)
}

func (r Referee) payToStop(t *rules.Table, c Character, l *Lasting) {
	if l == nil {
		return
	}
	s := situation{Referee: r, table: t, self: c}
	price := s.priceOf(l.Ending.price)
	r.Host.RequirePrice(t, c, price, l.power)
	if l.Ending.Action {
		r.Host.TakeAction(t, c)
	}
	r.Host.Pay(t, c, price, l.power, "ending "+l.title)
}

type dispelArgs struct {
	Who  Character `arg:"NAME" several:"yes" help:"Whom it is on."`
	What string    `arg:"WHAT" label:"What to end" words:"borne" help:"A power's effect, or a condition."`
}

func (r Referee) dispel(t *rules.Table, a *dispelArgs) {
	effects := a.Who.Bearing().Effects
	i := slices.IndexFunc(effects, func(e Effect) bool { return !e.Off && SameName(e.Power, a.What) })
	if i < 0 {
		t.RefuseAsNeedless(rules.RuleCondition, "%v is under no %s", a.Who, words.Quote(a.What))
		return
	}
	r.Dispel(t, a.Who, effects[i].Power)
}
