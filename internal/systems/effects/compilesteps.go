package effects

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/words"
)

// The deeds of every game.
var (
	deedCondition = &Deed{Name: "condition", Help: "Gives a condition.", Aim: Harms}
	deedStart     = &Deed{Name: "start", Help: "Starts the effect of a power, or of this one."}
	deedEnd       = &Deed{Name: "end",
		Help: "Ends the conditions and effects named, this one, or all-powers. No ending fires."}
	deedSay    = &Deed{Name: "say", Help: "Tells the table something."}
	deedAmount = &Deed{Name: "amount", Help: "Changes the amount of the moment.", HasAmount: true}
	deedReroll = &Deed{Name: "reroll", Help: "With yes, makes the roll again.",
		Words: []string{"yes"}, Count: Range{1, 1}}
)

// AllDeeds lists all that a step can do.
func (d *Dictionary) AllDeeds() []*Deed {
	return slices.Concat(d.Deeds, []*Deed{deedCondition, deedStart, deedEnd, deedSay, deedAmount, deedReroll})
}

// An act is one deed of a step, with its value.
type act struct {
	deed   *Deed
	amount Formula
	words  []string
	// text is what is said.
	text string
	// lasting is what is given or started.
	lasting *Lasting
}

// maxSteps bounds one list, so that a step's choices and a power's notes stay readable.
const maxSteps = 50

func (s scope) steps(steps []Step) error {
	for i := range steps {
		step := &steps[i]
		if i == maxSteps {
			return step.Blame(fmt.Errorf("a list has at most %d steps", maxSteps))
		}
		s.choices = slices.Concat(s.choices, step.Ask.Words)
		if err := s.step(step); err != nil {
			return step.Blame(err)
		}
	}
	return nil
}

func (s scope) step(step *Step) error {
	// An effect has no target by the time that it ends, unless it remembers one.
	recallsTarget := step.To == roleTarget && len(s.moments) == 1 && s.moments[0] == Ending
	s.entry.remembersTarget = s.entry.remembersTarget || recallsTarget
	err := cmp.Or(
		step.checkShape(s.hasOther || recallsTarget), s.test(&step.If, nil), checkChoices(&step.Ask),
		s.pool(&step.Roll), s.pool(&step.Against), s.bounded(&step.Difficulty, s.Difficulties), s.contest(step),
		s.elseSteps(step),
	)
	if err != nil {
		return err
	}
	s.hasRoll = s.hasRoll || step.Roll.Given()
	for _, pair := range step.Deeds {
		a, err := s.act(pair, step)
		if err != nil {
			return pair.Blame(err)
		}
		step.acts = append(step.acts, a)
	}
	if step.Lasts.Given() && (!step.leavesSomething() || step.Lasts.IsAlways()) {
		return step.Lasts.Blame(errors.New("a step's lasts goes with condition or start, and cannot be always"))
	}
	return cmp.Or(s.duration(&step.Lasts), s.count(step), s.steps(step.Then))
}

func (s scope) contest(step *Step) error {
	switch {
	case !step.ResistedAt.Given():
		return nil
	case !s.HasContests:
		return step.ResistedAt.Blame(errors.New("in this game, resisting has no difficulty of its own"))
	case !step.Against.Given():
		return step.ResistedAt.Blame(errors.New("resisted-at goes with against"))
	}
	return s.bounded(&step.ResistedAt, s.Difficulties)
}

func (s scope) elseSteps(step *Step) error {
	if step.Roll.Given() {
		s.afterFailure, s.afterContest = true, step.ResistedAt.Given()
	}
	return s.steps(step.Else)
}

func (step *Step) checkShape(hasOther bool) error {
	isOther := func(r role) bool { return r == roleTarget || r == roleOther }
	switch {
	case len(step.Deeds)+len(step.Then)+len(step.Else)+len(step.Ask.Words) == 0 && !step.Count.Given():
		return errors.New("the step does nothing")
	case len(step.Ask.Words) == 1:
		return step.Ask.Blame(errors.New("it needs two words or more to pick from"))
	case !step.Roll.Given() && (step.Difficulty.Given() || step.Against.Given() || step.By != roleUsual):
		return errors.New("by, difficulty and against go with a roll")
	case len(step.Else) > 0 && !step.Roll.Given() && !step.If.Given():
		return errors.New("else could never be reached, since the step has no if and no roll")
	case !hasOther && (isOther(step.To) || isOther(step.By) || step.Against.Given()):
		return errors.New("it could never be done, since nobody else takes part here")
	}
	return nil
}

func (s scope) act(pair datafile.Pair, step *Step) (a act, err error) {
	deeds := s.AllDeeds()
	names := namesOf(deeds, func(d *Deed) string { return d.Name })
	i, err := words.Find("key", append(names, datafile.Keys[Step]().Names()...), pair.Key)
	if err != nil {
		return a, err
	}
	a = act{deed: deeds[i], text: pair.Value}
	switch a.deed {
	case deedSay:
		return a, nil
	case deedCondition, deedStart:
		return a, s.readLasting(&a, step)
	case deedEnd:
		return a, s.readEnded(&a)
	case deedAmount:
		err = s.requireMoments("has an amount to change", func(m *Moment) bool { return m.Adjustable })
	case deedReroll:
		err = s.requireMoments("has a roll to make again", func(m *Moment) bool { return m.Rerollable })
	}
	return a, cmp.Or(err, s.readValue(&a))
}

// requireMoments refuses a deed unless every moment of its trigger allows it.
func (s scope) requireMoments(what string, allows func(*Moment) bool) error {
	isBarred := func(m *Moment) bool { return !allows(m) }
	if len(s.moments) > 0 && !slices.ContainsFunc(s.moments, isBarred) {
		return nil
	}
	fitting := namesOf(slices.DeleteFunc(s.AllMoments(), isBarred), func(m *Moment) string { return m.Name })
	return fmt.Errorf("only a trigger on %s %s", cmp.Or(words.Or(fitting), "some moments"), what)
}

// readEnded reads the names of what a step ends. One name may be typed with spaces.
func (s scope) readEnded(a *act) error {
	typed := []string{a.text}
	if s.lastingNamed(a.text) == nil && !words.Same(a.text, allPowers) && a.text != "" {
		typed = splitWords(a.text)
	}
	for _, name := range typed {
		l := s.lastingNamed(name)
		if words.Same(name, "this") {
			l = s.entry
		}
		switch {
		case words.Same(name, allPowers):
			a.words = append(a.words, allPowers)
		case l == nil:
			return unknownLasting(slices.Concat(s.conditionNames(), s.PowerNames()), name)
		case l.Lasts.IsAlways():
			return fmt.Errorf("%s works all the time, so it cannot be ended", l.name)
		case l.power != nil && !l.Lasts.Given():
			return fmt.Errorf("%s has no effect that lasts", l.name)
		default:
			a.words = append(a.words, l.name)
		}
	}
	return nil
}

func unknownLasting(known []string, typed string) error {
	return fmt.Errorf("%w (a new condition goes under conditions:)", words.Unknown("name", known, typed))
}

// readLasting reads the name of what is given or started.
func (s scope) readLasting(a *act, step *Step) error {
	var l *Lasting
	known := s.conditionNames()
	switch c, p := s.Condition(a.text), s.Power(a.text); {
	case a.deed == deedStart && words.Same(a.text, "this"):
		l = s.entry
	case a.deed == deedStart && p != nil:
		l = &p.Lasting
	case a.deed == deedStart:
		known = s.PowerNames()
	case c != nil:
		l = &c.Lasting
	}
	switch {
	case l == nil:
		return unknownLasting(known, a.text)
	case l.Lasts.IsAlways():
		return fmt.Errorf("%s works all the time, so it cannot be started", l.name)
	case l.power != nil && !l.Lasts.Given() && !step.Lasts.Given():
		return fmt.Errorf("%s has no effect that lasts", l.name)
	}
	a.lasting = l
	if l == s.entry && l.power != nil && slices.ContainsFunc(s.moments, func(m *Moment) bool { return m != Ending }) {
		l.power.startsItself = true
	}
	return nil
}

// readValue reads an amount and then words, such as "successes lethal". The words are taken from the end.
func (s scope) readValue(a *act) error {
	deed, parts := a.deed, strings.Fields(a.text)
	for len(parts) > OneIf(deed.HasAmount) && len(a.words) < deed.Count.High {
		i := words.Index(deed.Words, strings.Trim(parts[len(parts)-1], ","))
		if i < 0 {
			break
		}
		a.words = slices.Insert(a.words, 0, deed.Words[i])
		parts = parts[:len(parts)-1]
	}
	if len(a.words) < deed.Count.Low || !deed.HasAmount && len(parts) > 0 {
		start := ""
		if deed.HasAmount {
			start = "an amount and then "
		}
		return fmt.Errorf("%s is not %s%s", words.Quote(a.text), start, words.Or(deed.Words))
	}
	if !deed.HasAmount {
		return nil
	}
	if err := a.amount.UnmarshalText([]byte(strings.Join(parts, " "))); err != nil {
		if len(deed.Words) > 0 {
			const form = "%w; write an amount and then whole words, as in 2 %s; it takes %s"
			return fmt.Errorf(form, err, deed.Words[0], words.Or(deed.Words))
		}
		return err
	}
	return s.bounded(&a.amount, Range{0, 100})
}
