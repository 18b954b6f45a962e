package rules

import (
	"fmt"
	"strings"
)

// Points are a rating that is spent and comes back, such as Rage.
type Points struct {
	Current   int `json:"current"`
	Permanent int `json:"permanent"`
}

// Full returns a rating with all its points.
func Full(rating int) Points { return Points{rating, rating} }

func (p Points) String() string { return fmt.Sprintf("%d/%d", p.Current, p.Permanent) }

// Spend takes n of c's points, or all there are if the GM forced it, and says so.
func (p *Points) Spend(t *Table, c Character, rule *Rule, name string, n int) {
	if n == 0 {
		return
	}
	p.Current = max(0, p.Current-n)
	if t.Trial {
		t.Charge(c, strings.ToLower(name), n)
	}
	if t.Worded {
		t.Whisper(c, rule, "%v spends %d %s, leaving %d.", c, n, name, p.Current)
	}
}
