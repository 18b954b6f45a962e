package chronicle

import (
	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/rules/ruleset"
	"snarl.example/snarl/internal/words"
)

// fulfil takes a request off the list when the step that it asks for is taken, by approval or in any other way.
// The sheet may have changed since it was made, and the GM must not then spend what the player never offered.
func fulfil(g ruleset.Game, t *rules.Table, c rules.Character, s Step) {
	for _, r := range g.Shared().Requests {
		if r.Who != c.Who().ID || r.Verb != s.wish().Verb || !words.Same(r.Topic, s.Topic) {
			continue
		}
		now := s.wish().Text
		t.Require(!t.Author.GM || r.Text == now, rules.RuleApproval,
			"%s asked to %s, but this would %s; send that request back", c, r.Text, now)
		g.Shared().DropRequest(r)
	}
}
