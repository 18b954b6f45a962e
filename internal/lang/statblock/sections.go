package statblock

import "slices"

// This file follows the headings that change what the lines below them mean: a form's, the abilities' and a ledger's.

// A scope is a heading or a form that changes what some ratings mean.
type scope struct {
	// name is the Scope of its [Term], and under is how it was written.
	name, under string
	// isUsed is set once it has had a rating, and isDescribed once it has had anything else.
	isUsed, isDescribed bool
}

// A section is what a heading of abilities or a ledger covers.
type section struct {
	Term
	// entries counts what it has had. isInline is set if the first was on the heading's own line.
	entries  int
	isInline bool
	// isUnfinished is set while its last line ends in a comma.
	isUnfinished bool
}

// closeSection ends the section, unless a line goes on with it.
func (s *scanner) closeSection(l line) {
	isOver := s.section.isInline || l.isAfterBreak && s.section.entries > 0
	if isOver && !s.section.isUnfinished || l.isHeading() {
		s.section = section{}
	}
}

// isLedgerLine reports whether a line is under a heading such as "Freebies spent", where "Brawl 1" is no rating.
func (s *scanner) isLedgerLine(l line, ts tokens) bool {
	first := s.labelAt(ts)
	isNextTopic := first.Sort == name || l.isAfterBreak && first.length > 0 && first.Sort != Rating
	return s.section.Sort == Ledger && !isNextTopic
}

func (s *scanner) scanHeading(p *part, l label, rest tokens) int {
	p.hasHeading = true
	s.section = section{Term: l.Term}
	if rest.is(0, brackets) && s.term(rest[0].inside()).Sort == Form { // "Attributes (Crinos)".
		l = label{Term: s.term(rest[0].inside()), text: rest[0].inside()}
	}
	// Some sheets say what each form looks like, and then start on the traits.
	endsLooks := s.scope.isDescribed && !s.scope.isUsed && len(rest.skip(brackets, joint)) == 0
	switch {
	case l.Scope != "":
		s.scope = scope{name: l.Scope, under: l.text}
	case l.Sort == Form, endsLooks:
		s.scope = scope{}
	}
	// Other brackets after a heading hold the dots that were spent on it, or the like.
	return rest.count(brackets)
}

// placeRating finds the heading or form that a rating is under. It takes the form out of a value such as "8 (Crinos)".
func (s *scanner) placeRating(l label, value tokens) (under string, rest tokens) {
	if l.Scope != s.scope.name {
		s.scope = scope{}
	}
	s.scope.isUsed = true
	namesForm := func(t token) bool { return t.kind == brackets && s.term(t.inside()).Sort == Form }
	at := slices.IndexFunc(value, namesForm)
	if at < 0 || !l.IsCore {
		return s.scope.under, value
	}
	if s.term(value[at].inside()).Scope != "" {
		under = value[at].inside()
	}
	return under, slices.Concat(value[:at], value[at+1:])
}
