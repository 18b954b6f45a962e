package effects

import (
	"cmp"
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// This file has the ways to end an effect before its time.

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

// A Striver is a host in which the action that ends something can fail, as an attempt to stand up can.
type Striver interface {
	// Strive takes the place of [Host.TakeAction], and reports whether the effect of that name ends.
	Strive(t *rules.Table, c Character, name string) bool
}

// Stop is the verb stop.
func (r Referee) Stop(t *rules.Table, c Character, what string) {
	if host, finishes := r.Host.(Finisher); finishes {
		defer host.FinishCommand(t)
	}
	name := what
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
	for _, bearer := range r.cast() {
		for _, e := range bearer.Bearing().Effects {
			if e.Power != name || !r.canStop(c, bearer, &e) {
				continue
			}
			if !isStopped {
				if ends := r.payToStop(t, c, r.rulesOf(&e)); !ends {
					return
				}
			}
			isStopped = true
			r.finish(t, bearer, e, false)
		}
	}
	if !isStopped {
		t.Refuse(r.Rule, "%v has no %s that they can end; the GM can dispel anything", c, words.Quote(what))
	}
}

func (r Referee) turnOff(t *rules.Table, c Character, l *Lasting) {
	if !l.Ending.given() || !r.isOnSheet(c, l.power) || c.Bearing().isOff(l.name) {
		t.Refuse(r.Rule, "%v has no %s that they can turn off", c, l)
		return
	}
	if ends := r.payToStop(t, c, l); !ends {
		return
	}
	r.Put(c, Effect{Power: l.name, Off: true, End: End{Open: true}})
	t.Whisper(c, r.Rule, "%v turns %s off, until it is used again.", c, l)
	r.settle(t, c, l)
}

// payToStop reports whether the price has bought the end of the effect.
func (r Referee) payToStop(t *rules.Table, c Character, l *Lasting) (ends bool) {
	if l == nil {
		return true
	}
	s := situation{Referee: r, table: t, self: c}
	price := s.priceOf(l.Ending.price)
	r.Host.RequirePrice(t, c, price, l.power)
	ends = true
	switch striver, strives := r.Host.(Striver); {
	case !l.Ending.Action:
	case strives:
		ends = striver.Strive(t, c, l.name)
	default:
		r.Host.TakeAction(t, c)
	}
	purpose := ""
	if t.Worded {
		purpose = "ending " + l.title
	}
	r.Host.Pay(t, c, price, l.power, purpose)
	return ends
}

type dispelArgs struct {
	Who  Character `arg:"NAME" several:"yes" help:"Whom it is on."`
	What string    `arg:"WHAT" label:"What to end" words:"borne" help:"A power's effect, or a condition."`
}

func (r Referee) dispel(t *rules.Table, a *dispelArgs) {
	effects := a.Who.Bearing().Effects
	i := slices.IndexFunc(effects, func(e Effect) bool { return !e.Off && SameName(e.Power, a.What) })
	if i < 0 {
		t.RefuseAsNeedless(rules.RuleCondition, "%v has no effect or condition called %s", a.Who, words.Quote(a.What))
		return
	}
	r.Dispel(t, a.Who, effects[i].Power)
}
