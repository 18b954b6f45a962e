package effects

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// A Unit is what a length of time is counted in.
type Unit uint8

// The units. Those from Scenes on are in every game.
const (
	noUnit Unit = iota
	Turns
	Rounds
	Actions
	Scenes
	Fight
	Seconds
	UntilEnded
	Always
)

var unitNames = [...]string{Turns: "turn", Rounds: "round", Actions: "action", Scenes: "scene"}

var clockUnits = map[string]rules.Span{
	"second": rules.Second, "minute": rules.Minute, "hour": rules.Hour, "day": rules.Day, "week": 7 * rules.Day,
}

// A Duration is how long something lasts, as a file writes it.
type Duration struct {
	datafile.Place
	text  string
	unit  Unit
	count Formula
	// each is the length of one, for a count of seconds, minutes or the like.
	each rules.Span
	// most is a time after which it ends, whatever else it counts.
	most rules.Span
}

// Counted makes a duration of so many of a unit.
func Counted(n int, unit Unit) Duration {
	name := unitNames[unit]
	return Duration{text: words.Count(n, name, name+"s"), unit: unit, count: Number(n)}
}

// timed makes a duration of a span of the clock.
func timed(span rules.Span) Duration {
	return Duration{text: span.String(), unit: Seconds, count: Number(1), each: span}
}

// Given reports whether the file says how long at all.
func (d *Duration) Given() bool { return d.text != "" }

// IsAlways reports whether it works all the time, with no using.
func (d *Duration) IsAlways() bool { return d.unit == Always }

func (d *Duration) String() string { return d.text }

var (
	namedLengths = map[string]Unit{"always": Always, "fight": Fight, "until ended": UntilEnded}
	countedUnit  = regexp.MustCompile(`^(|.*[ \d)])(turn|round|action|scene|second|minute|hour|day|week)s?$`)
	numberNames  = strings.Fields("a one two three four five six seven eight nine ten")
)

// UnmarshalText reads a length, which may be followed by a bound on the clock, as in "scene, at most 1h".
func (d *Duration) UnmarshalText(text []byte) error {
	typed := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(string(text))), "the ")
	length, most, isBounded := strings.Cut(typed, " at most ")
	if !isBounded {
		return d.readLength(typed)
	}
	if err := d.readLength(strings.TrimSuffix(length, ",")); err != nil {
		return err
	}
	d.text += ", at most " + most
	if d.unit == Always {
		return errors.New("what works always has no end, so leave out at most")
	}
	return d.most.UnmarshalText([]byte(most))
}

// readLength reads always, scene, fight, until ended, a time such as 1h, or an amount with a unit.
// An amount alone is in the game's usual unit.
func (d *Duration) readLength(typed string) error {
	*d = Duration{text: typed, count: Number(1)}
	if unit, named := namedLengths[words.Spaced(typed)]; named {
		d.unit = unit
		return nil
	}
	amount := typed
	var span rules.Span
	if strings.Trim(typed, "0123456789") != "" && span.UnmarshalText([]byte(typed)) == nil {
		*d = timed(span)
		return nil
	}
	if parts := countedUnit.FindStringSubmatch(typed); parts != nil {
		amount = strings.TrimSpace(parts[1])
		d.setUnit(parts[2])
	}
	if amount == "" {
		return nil
	}
	if i := words.Index(numberNames, amount); i >= 0 {
		amount = fmt.Sprint(max(i, 1))
	}
	if err := d.count.UnmarshalText([]byte(amount)); err != nil {
		return d.unreadable()
	}
	return nil
}

func (d *Duration) unreadable() error {
	return fmt.Errorf("%s is not always, scene, fight, until ended, a length such as 3 turns or successes hours, "+
		"or a time such as 1h", words.Quote(d.text))
}

func (d *Duration) setUnit(name string) {
	d.unit, d.each = Seconds, clockUnits[name]
	for unit, known := range unitNames {
		if known == name {
			d.unit = Unit(unit)
		}
	}
}

// maxCount bounds a length in turns or the like.
const maxCount = 1000

// An End says when an effect is over. With nothing set, that is at the end of the scene.
// One that counts turns, rounds or actions, or lasts the fight, ends with the scene at the latest.
type End struct {
	Turns   int         `json:"turns,omitempty"`
	Until   rules.Clock `json:"until,omitempty"`
	Rounds  int         `json:"rounds,omitempty"`
	Actions int         `json:"actions,omitempty"`
	// Scenes counts those that it lasts after this one.
	Scenes int  `json:"scenes,omitempty"`
	Fight  bool `json:"fight,omitempty"`
	// Open is set if only someone's word ends it.
	Open bool `json:"open,omitempty"`
	// Latest is a time at which it ends, if nothing else has ended it by then.
	Latest rules.Clock `json:"latest,omitempty"`
}

// endOf works out when something that starts at a time will end. It reports false if it lasts no time at all.
func (s *situation) endOf(d *Duration, from rules.Clock) (end End, lasts bool) {
	n := min(s.amount(&d.count), maxCount)
	if d.most > 0 {
		end.Latest = from.Add(d.most)
	}
	switch d.unit {
	case Turns:
		end.Turns = n
	case Rounds:
		end.Rounds = n
	case Actions:
		end.Actions = n
	case Scenes:
		end.Scenes = n - 1
	case Fight:
		end.Fight = true
	case Seconds:
		end.Until = from.Add(rules.Span(n) * d.each)
	case noUnit, UntilEnded, Always:
		end.Open = true
		return end, true
	}
	return end, n > 0
}

// Elapsed is what has gone by, besides the clock.
type Elapsed struct {
	Turns, Rounds, Actions int
	Scene, Fight           bool
}

// after returns what is left of an end, and whether it has come.
func (e End) after(gone Elapsed, now rules.Clock) (left End, over bool) {
	switch {
	case e.Latest > 0 && now >= e.Latest:
		over = true
	case e.Open:
	case e.Until > 0:
		over = now >= e.Until
	case gone.Scene:
		over = e.Scenes == 0
		e.Scenes--
	case e.Fight:
		over = gone.Fight
	case e.Turns > 0:
		e.Turns -= gone.Turns
		over = e.Turns <= 0
	case e.Rounds > 0:
		e.Rounds -= gone.Rounds
		over = e.Rounds <= 0
	case e.Actions > 0:
		e.Actions -= gone.Actions
		over = e.Actions <= 0
	}
	return e, over
}

// Describe words the time left, as in "for 3 turns".
func (e End) Describe(now rules.Clock) string {
	if e.Latest > 0 {
		return e.describeLength(now) + ", at most " + words.Time(e.Latest.Since(now))
	}
	return e.describeLength(now)
}

func (e End) describeLength(now rules.Clock) string {
	switch {
	case e.Open:
		return "until it is ended"
	case e.Until > 0:
		return "for " + words.Time(e.Until.Since(now))
	case e.Fight:
		return "for the fight"
	case e.Turns > 0:
		return "for " + words.Count(e.Turns, "turn", "turns")
	case e.Rounds > 0:
		return "for " + words.Count(e.Rounds, "round", "rounds")
	case e.Actions > 0:
		return "for " + words.Count(e.Actions, "action", "actions")
	case e.Scenes > 0:
		return fmt.Sprintf("for this scene and %d more", e.Scenes)
	}
	return "for the scene"
}

// A Limit is how often something can be used, such as "once a scene for each target".
type Limit struct {
	datafile.Place
	text       string
	times      int
	per        Duration
	eachTarget bool
}

var limitForm = regexp.MustCompile(
	`^(once|twice|[1-9]\d?)(?: times?)? ?(?:a |per |/ ?)(turn|round|scene|fight|day)( (?:for each|per|a) target)?$`)

// UnmarshalText reads a limit.
func (l *Limit) UnmarshalText(text []byte) (err error) {
	typed := strings.ToLower(string(text))
	if typed == "none" {
		*l = Limit{}
		return nil
	}
	parts := limitForm.FindStringSubmatch(typed)
	if parts == nil {
		return errors.New("a limit is written as once a scene, 3 a day, or once a turn for each target; " +
			"it counts a turn, round, fight, scene or day")
	}
	*l = Limit{text: typed, eachTarget: parts[3] != ""}
	l.times, _ = words.Number(strings.NewReplacer("once", "1", "twice", "2").Replace(parts[1]), 1, 99) // It matched.
	return l.per.UnmarshalText([]byte(parts[2]))
}

func (l *Limit) String() string { return l.text }

// BringForward makes all that lasts by the clock end a span sooner. Nothing of the bearer's may be due in that span.
func (b *Bearer) BringForward(span rules.Span) {
	if slices.ContainsFunc(b.Effects, func(e Effect) bool { return e.isTimed() }) {
		b.Effects = slices.Clone(b.Effects)
		for i := range b.Effects {
			b.Effects[i].bringForward(span)
		}
	}
	if slices.ContainsFunc(b.Uses, func(u Tally) bool { return u.isTimed() }) {
		b.Uses = slices.Clone(b.Uses)
		for i := range b.Uses {
			b.Uses[i].bringForward(span)
		}
	}
}

func (e *End) isTimed() bool { return e.Until > 0 || e.Latest > 0 }

func (e *End) bringForward(span rules.Span) {
	for _, at := range []*rules.Clock{&e.Until, &e.Latest} {
		if *at > 0 {
			*at = at.Add(-span)
		}
	}
}
