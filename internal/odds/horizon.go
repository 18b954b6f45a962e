package odds

import (
	"errors"
	"slices"

	"snarl.example/snarl/internal/rules"
)

// A player's odds follow each path only as far as their horizon: the first roll or choice of someone
// whom they do not play, or the first secret that a rule consults. If no path gets there, and the line
// names nobody else, the report is whole. Otherwise it keeps only the events that a rule has based on
// the player's own sheet. So each figure is the GM's, and none tells of a secret.

var errHorizon = errors.New("the rest depends on what the player cannot know")

const exactOnly = "Only what is exact from what you know is shown. The rest depends on others' sheets or on " +
	"the GM's secrets. The GM can show it, with the option open-odds."

func (q *Query) isLimited() bool { return q.Terms.Knows != nil }

// knows reports whether the one who asks can read a character's sheet. A nil character has none.
func (q *Query) knows(c rules.Character) bool {
	return !q.isLimited() || c == nil || q.Terms.Knows(c)
}

// involvesOthers reports whether the line itself shows that the report must be partial. Finding that out
// by running the rule would tell the player whether anyone hidden takes part.
func (q *Query) involvesOthers() bool {
	isUnknown := func(c rules.Character) bool { return !q.knows(c) }
	return q.Secret || q.isLimited() && q.TableWide || slices.ContainsFunc(q.Named, isUnknown)
}

func (q *Query) knowsRoll(r *rules.Roll) bool {
	isTheGMs := q.isLimited() && r.Who == nil && r.Secret
	return q.knows(r.Who) && q.knows(r.Opponent) && !isTheGMs
}

// stopAtHorizon ends the run if its next step, or anything before it, is unknown. It reports whether it did.
// A step that has been taken already is no secret, but what follows from it may be.
func (e *explorer) stopAtHorizon(t *rules.Table, stepIsKnown bool) bool {
	if !e.isLimited() || stepIsKnown && !t.Consulted() {
		return false
	}
	e.partial = true
	if len(e.past) > 0 || t.Stopped() {
		return false
	}
	e.lastMark = len(t.Marks())
	t.Stop(errHorizon)
	return true
}

// marksInSight returns the marks of a run that has ended. It notes those that do not follow from the player's own
// sheets, since a partial report must withhold them.
func (e *explorer) marksInSight(t *rules.Table) []rules.Mark {
	marks := t.Marks()
	if !e.isLimited() {
		return marks
	}
	if errors.Is(t.Err(), errHorizon) {
		marks = marks[:e.lastMark] // The rule ran on after it was stopped.
	}
	e.partial = e.partial || t.Consulted()
	for _, m := range marks {
		e.partial = e.partial || !e.knows(m.Who)
		figure := rules.Mark{Who: m.Who, Event: m.Event}
		isBased := m.Basis != nil && e.knows(m.Basis)
		if e.Secret && m.Basis == m.Who {
			isBased = false // What a secret command rolls for her own character is part of the secret.
		}
		if !isBased && !slices.Contains(e.withheld, figure) {
			e.withheld = append(e.withheld, figure)
		}
	}
	return marks
}

// withhold takes from a tally the figures that a partial report cannot show.
func (s *survey) withhold(t *tally) {
	t.counts = slices.DeleteFunc(t.counts, func(c count) bool {
		return s.partial && slices.Contains(s.withheld, c.figure())
	})
}
