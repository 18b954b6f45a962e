package keyset

import (
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/lang/syntax"
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// Points makes a key written current/permanent. A lone number fills both on a new
// character, and is the current on an old one. With overflow, the current may
// pass the permanent, up to high.
func Points(name, help string, p *rules.Points, high int, overflow bool) Key {
	set := func(op syntax.Op, value string, fresh bool) (err error) {
		next := *p
		current, permanent, both := strings.Cut(value, "/")
		if both && op != syntax.Assign {
			return errNotRelative
		}
		next.Current, err = applyOp(p.Current, op, current, 0, high)
		if err != nil {
			return err
		}
		switch {
		case both:
			next.Permanent, err = words.Number(permanent, 0, high)
		case fresh:
			next.Permanent = next.Current
		}
		if err == nil && next.Current > next.Permanent && (!overflow || next.Permanent == 0) {
			err = fmt.Errorf("%d is more than the permanent %d; to raise both, write %s=%s",
				next.Current, next.Permanent, name, rules.Full(next.Current))
			err = words.Predicate(err, fmt.Sprintf("cannot be %d while its permanent rating is %d",
				next.Current, next.Permanent))
		}
		if err == nil {
			*p = next
		}
		return err
	}
	return Key{
		Name: name, Help: help, Takes: fmt.Sprintf("current/permanent, 0 to %d", high), Set: set,
		Compound: pointsUpTo(high),
		Get:      func() string { return p.String() },
		Is:       func(want string) bool { return want == strconv.Itoa(p.Current) },
	}
}

// IsPoints reports whether a key holds current and permanent points.
func (k Key) IsPoints() bool {
	_, isPoints := k.Compound.(pointsUpTo)
	return isPoints
}

// pointsUpTo describes the two numbers of points, for a screen.
type pointsUpTo int

func (high pointsUpTo) Units() []syntax.Unit {
	return []syntax.Unit{
		{Name: "current", High: int(high), Required: true},
		{Name: "permanent", High: int(high), Required: true},
	}
}

func (pointsUpTo) Compose(numbers []int) string {
	return rules.Points{Current: numbers[0], Permanent: numbers[1]}.String()
}
