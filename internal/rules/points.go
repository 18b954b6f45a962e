package rules

import (
	"fmt"
	"strconv"
	"strings"

	"snarl.example/snarl/internal/words"
)

// Points are a rating that is spent and comes back, such as Rage.
type Points struct {
	Current   int `json:"current"`
	Permanent int `json:"permanent"`
}

// Full returns a rating with all its points.
func Full(rating int) Points { return Points{rating, rating} }

func (p Points) String() string { return fmt.Sprintf("%d/%d", p.Current, p.Permanent) }

// Key makes a key written current/permanent. A lone number fills both on a new
// character, and is the current on an old one. With overflow, the current may
// pass the permanent, up to high.
func (p *Points) Key(name, help string, high int, overflow bool) Key {
	set := func(op Op, value string, fresh bool) (err error) {
		next := *p
		current, permanent, both := strings.Cut(value, "/")
		if both && op != Assign {
			return errNotRelative
		}
		if next.Current, err = adjusted(p.Current, op, current, 0, high); err != nil {
			return err
		}
		switch {
		case both:
			next.Permanent, err = words.Number(permanent, 0, high)
		case fresh:
			next.Permanent = next.Current
		}
		if err == nil && next.Current > next.Permanent && (!overflow || next.Permanent == 0) {
			err = fmt.Errorf("%d is more than the permanent %d; to raise both, write %s=%s", next.Current, next.Permanent, name, Full(next.Current))
		}
		if err == nil {
			*p = next
		}
		return err
	}
	return Key{
		Name: name, Help: help, Takes: fmt.Sprintf("current/permanent, 0 to %d", high), Set: set,
		Get: func() string { return p.String() },
		Is:  func(want string) bool { return want == strconv.Itoa(p.Current) },
	}
}

// Spend takes n of c's points, or all there are if the GM forced it, and says so.
func (p *Points) Spend(t *Table, c Character, rule *Rule, name string, n int) {
	if p.Current = max(0, p.Current-n); n > 0 && t.Worded {
		t.Whisper(c, rule, "%v spends %d %s, leaving %d.", c, n, name, p.Current)
	}
}
