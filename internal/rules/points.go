package rules

import (
	"fmt"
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
	if p.Current = max(0, p.Current-n); n > 0 && t.Worded {
		t.Whisper(c, rule, "%v spends %d %s, leaving %d.", c, n, name, p.Current)
	}
}
