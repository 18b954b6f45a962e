package turnorder

import (
	"slices"

	"snarl.example/snarl/internal/rules"
)

// Which finds c's fight or, if c is nil, the author's only one. A GM's are those of their own scene.
// If it returns nil the table has stopped.
func Which[C Fighter, F Fight](t *rules.Table, cast []C, fights []F, c C) (found F) {
	var nobody C
	var none F
	if c != nobody {
		found = Of(fights, c.Who().ID)
		if found == none {
			t.Refuse(rules.RuleTurn, "%v is in no fight", c)
		}
		return found
	}
	isAuthors := func(id rules.ID) bool {
		member := rules.ByID(cast, id)
		return t.Author.Plays(member) && (!t.Author.GM || t.IsHere(member))
	}
	for _, f := range fights {
		if !slices.ContainsFunc(f.lineup().Members, isAuthors) {
			continue
		}
		if found != none {
			t.Reject("several fights are on; name someone in the one you mean")
			return none
		}
		found = f
	}
	if found == none {
		t.Refuse(rules.RuleTurn, "there is no fight")
	}
	return found
}

// Joining reads the names of a join: the newcomers, and perhaps one who is in the fight already.
func Joining[C Fighter, F Fight](t *rules.Table, cast []C, fights []F, named []C) (f F, newcomers []C) {
	var inside, nobody C
	var none F
	for _, c := range named {
		if inside == nobody && Of(fights, c.Who().ID) != none {
			inside = c
		} else {
			newcomers = append(newcomers, c)
		}
	}
	if len(newcomers) == 0 {
		t.Refuse(rules.RuleTurn, "%v is in a fight already", inside)
	}
	return Which(t, cast, fights, inside), newcomers
}

// Enlist adds c to one of the fights, at the end of its order.
func Enlist[F Fight](t *rules.Table, fights []F, f F, c rules.Character) {
	var none F
	if Of(fights, c.Who().ID) != none {
		t.Refuse(rules.RuleTurn, "%v is in a fight already", c)
		return
	}
	t.Engage(c)
	t.Highlight(c, rules.Highlight{Kind: rules.Fought, For: rules.Everyone})
	l := f.lineup()
	l.Members = append(l.Members, c.Who().ID)
	l.Order = append(l.Order, c.Who().ID)
}

// Gather returns those named or, if none are, all in the author's scene who are ready and not hidden.
func Gather[C Fighter](t *rules.Table, cast, named []C, ready func(C) bool) []C {
	if len(named) == 0 {
		staysOut := func(c C) bool { return !ready(c) || c.Who().Hidden || !t.IsHere(c) }
		named = slices.DeleteFunc(slices.Clone(cast), staysOut)
	}
	if len(named) == 0 {
		t.Refuse(rules.RuleTurn, "there is nobody to fight")
	}
	return named
}

// Whole finds the fight that a verb such as end is about, and engages everyone in it.
// If it returns nil the table has stopped.
func Whole[C Fighter, F Fight](t *rules.Table, cast []C, fights []F, a *Any[C]) (none F) {
	f := Which(t, cast, fights, a.Who)
	if f != none {
		EngageAll(t, cast, f.lineup())
	}
	return f
}

// Leave checks and tells that characters leave their fights.
func Leave[C Fighter, F Fight](t *rules.Table, cast []C, fights []F, who []C) {
	for _, c := range who {
		Which(t, cast, fights, c)
		t.Engage(c)
		t.Tell(rules.RuleTurn, "%v leaves the fight.", c)
	}
}

// Withdraw takes characters out of their fights. Then it closes each that is
// empty, and moves on each that has lost the one whose go it was.
func Withdraw[C Fighter, F Fight](fights []F, who []C, closeFight, passOn func(F)) {
	for _, f := range slices.Clone(fights) {
		l := f.lineup()
		for _, c := range who {
			l.Drop(c.Who().ID)
		}
		if len(l.Members) == 0 {
			closeFight(f)
		} else if l.Go != 0 && !slices.Contains(l.Members, l.Go) {
			passOn(f)
		}
	}
}

// RequireGo refuses what c may do only on their own go.
func RequireGo[C Fighter](t *rules.Table, cast []C, l *Lineup, c C) {
	if l.Go != 0 && l.Go != c.Who().ID {
		t.Require(false, rules.RuleTurn, "it is %v's go, not %v's", rules.ByID(cast, l.Go), c)
	}
}

// RequireOwnGo is [RequireGo] for playing a whole go, which makes no sense out of turn even by force.
func RequireOwnGo[C Fighter](t *rules.Table, cast []C, l *Lineup, c C) {
	switch l.Go {
	case c.Who().ID:
	case 0:
		t.Refuse(rules.RuleTurn, "it is nobody's go")
	default:
		t.Refuse(rules.RuleTurn, "it is %v's go, not %v's", rules.ByID(cast, l.Go), c)
	}
}

// Advance is the verb next, in a game whose fights can stand at nobody's go. Only the GM moves one on from there.
func Advance[C Fighter, F Fight](
	t *rules.Table, cast []C, fights []F, named C, endGo func(*rules.Table, F, C), passOn func(*rules.Table, F),
) {
	var none F
	switch f := Which(t, cast, fights, named); {
	case f == none:
	case f.lineup().Go != 0:
		endGo(t, f, Ending(t, cast, f.lineup(), named))
	case t.Author.GM:
		passOn(t, f)
	default:
		t.Refuse(rules.RuleTurn, "it is nobody's go")
	}
}

// Ending returns whose go a "next" ends, and refuses it if that is not the one named, or not the author's.
func Ending[C Fighter](t *rules.Table, cast []C, l *Lineup, named C) C {
	var nobody C
	c := rules.ByID(cast, l.Go)
	switch {
	case named != nobody:
		RequireGo(t, cast, l, named)
	case !t.Author.Plays(c):
		t.Refuse(rules.RuleTurn, "it is %v's go", c)
	}
	return c
}

// EngageAll refuses to move a fight on while anyone in it is in the middle of an action.
func EngageAll[C Fighter](t *rules.Table, cast []C, l *Lineup) {
	// They are engaged in the order of the cast. The array keeps a usual fight's ids off the heap.
	var room [32]rules.ID
	ids := append(room[:0], l.Members...)
	slices.Sort(ids)
	for _, id := range ids {
		t.Engage(rules.ByID(cast, id))
	}
}

// Announce tells of a fight, unless all in it are hidden.
func Announce[C Fighter](t *rules.Table, cast []C, l *Lineup, rule *rules.Rule, format string, args ...any) {
	if !t.Worded {
		return
	}
	seen := func(id rules.ID) bool { return !rules.ByID(cast, id).Who().Hidden }
	if slices.ContainsFunc(l.Members, seen) {
		t.Tell(rule, format, args...)
	} else {
		t.Advise(rule, format, args...)
	}
}
