// Package grip keeps who holds whom. What a hold allows is each system's own business.
package grip

import "snarl.example/snarl/internal/rules"

// A Grip is embedded in a character who can be held.
type Grip struct {
	HeldBy rules.ID `json:"held_by,omitempty"`
}

func (g *Grip) grip() *Grip { return g } //nolint:unused // it is called through Wrestler, which the linter misses

// A Wrestler is a character that embeds a [Grip].
type Wrestler interface {
	rules.Character
	grip() *Grip
}

// Release frees whomever c holds, and refuses if that is nobody.
func Release[C Wrestler](t *rules.Table, rule *rules.Rule, cast []C, c C) {
	freed := freeAll(t, rule, cast, c)
	if !freed {
		t.Refuse(rule, "%v is not holding anyone", c)
	}
}

// Break ends every hold that c is part of.
func Break[C Wrestler](t *rules.Table, rule *rules.Rule, cast []C, c C) {
	c.grip().HeldBy = 0
	freeAll(t, rule, cast, c)
}

// freeAll frees everyone whom c holds, and reports whether there was anyone.
func freeAll[C Wrestler](t *rules.Table, rule *rules.Rule, cast []C, c C) (freed bool) {
	holder := c.Who().ID
	for _, held := range cast {
		if held.grip().HeldBy == holder {
			held.grip().HeldBy = 0
			freed = true
			t.Tell(rule, "%v lets go of %v.", c, held)
		}
	}
	return freed
}
