package effects

import (
	"errors"
	"fmt"
	"regexp"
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
