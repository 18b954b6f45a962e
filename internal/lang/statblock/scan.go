package statblock

import "slices"

// A part is what one line gave.
type part struct {
	line
	entries []Entry
	// title is set if the line could be a character's name. Only the lines around it can tell.
	title *title
	// hasHeading is set if the line has a heading that the game knows.
	hasHeading bool
}

// A scanner cuts lines into entries. It carries from one line to the next the heading that they are under.
type scanner struct {
	vocabulary
	parts   []part
	scope   scope
	section section
	list    *openList
}

func (s *scanner) scan(l line) {
	ts := tokensOf(l.text)
	p := part{line: l}
	s.closeSection(l)
	switch {
	case s.isLedgerLine(l, ts):
		p.entries = []Entry{{Value: ts.String(), Line: l.number}}
	case s.continuesList(l, ts):
		p.entries = s.list.items(l, ts)
	default:
		s.list = nil
		p.title = s.titleOf(l, ts)
		s.scanEntries(&p, ts)
	}
	s.section.isInline = s.section.isInline || p.hasHeading && len(p.entries) > 0 && s.section.Sort != Ledger
	s.section.isUnfinished = endsInComma(ts) || ts.is(len(ts)-1, joint) && p.hasHeading
	if !p.hasHeading {
		s.section.entries += len(p.entries)
		s.scope.isDescribed = true
	}
	s.parts = append(s.parts, p)
}

// scanEntries reads a line that is no part of a list.
func (s *scanner) scanEntries(p *part, ts tokens) {
	described, rest := s.describe(p.line, ts)
	if s.isDescription(described, rest) {
		p.entries, ts = described, rest
		// A paragraph that starts with "Fomor" alone may have no other name.
		if p.title != nil && p.isAfterBreak && len(described) == 1 && len(rest) == 0 {
			p.title = &title{name: p.title.name, entries: described}
		} else {
			p.title = nil
		}
	}
	before := s.scope
	for ts = ts.skip(comma, gap, joint); len(ts) > 0; ts = ts.skip(comma, gap, joint) {
		if ts[0].text == "and" && len(ts) > 1 {
			ts = ts[1:]
		}
		if described := s.trailingDescription(p, ts); described != nil {
			p.entries = append(p.entries, described...)
			break
		}
		ts = ts[s.scanEntry(p, ts):]
	}
	// The form in "Crinos: Strength 8" applies only to its own line. One alone on a line applies to those below.
	isNewForm := s.scope.under != before.under && s.term(s.scope.under).Sort == Form
	if isNewForm && s.scope.isUsed {
		s.scope = before
	}
}

// trailingDescription reads a description that ends a line of ratings, as in "Str 3, Brawl 2, human".
// After a heading such a word is an item, as Kinfolk is among the backgrounds.
func (s *scanner) trailingDescription(p *part, ts tokens) []Entry {
	const mostTokens = 10
	if len(ts) > mostTokens || p.hasHeading || s.section.Sort == Heading || !p.has(Entry.isRating) {
		return nil
	}
	described, rest := s.describe(p.line, ts)
	if len(rest) > 0 {
		return nil
	}
	return described
}

// scanEntry reads the entry that comes first, and says how many tokens it took.
func (s *scanner) scanEntry(p *part, ts tokens) int {
	if s.startsWithNumber(ts) {
		l := s.labelAt(ts[1:])
		end := 1 + l.length + ts[1+l.length:].count(brackets)
		s.add(p, l, slices.Concat(ts[:1], ts[1+l.length:end]))
		return end
	}
	if end := s.scanLore(p, ts); end > 0 {
		return end
	}
	l := s.labelAt(ts)
	rest := ts[l.length:]
	end := len(rest)
	if l.Sort != Unknown && (l.Sort != Rating || l.IsCore) {
		s.section = section{}
	}
	switch l.Sort {
	case Unknown:
		return s.scanUnknown(p, ts)
	case Heading, Form:
		return l.length + s.scanHeading(p, l, rest)
	case Rating:
		if l.ListKey != "" && !isOnlyRating(rest[:s.endOfRating(rest)]) {
			return l.length + s.scanList(p, l, rest)
		}
		end = s.endOfRating(rest)
		if rest.hasColon() && rest.skip(joint, gap).startsSentence() {
			end = s.endOfText(rest)
		}
	case List:
		return l.length + s.scanList(p, l, rest)
	case Phrase, name:
		end = s.endOfPhrase(rest)
	case Ledger:
		p.hasHeading = true
		if len(rest.skip(brackets, joint)) == 0 {
			s.section = section{Term: l.Term}
		}
	case Prose:
		p.hasHeading = true
		end = rest.until(0, func(at int) bool { return at > 1 && rest.is(at-1, gap) && s.startsKnown(rest[at:]) })
	}
	s.add(p, l, rest[:end])
	return l.length + end
}

// isOnlyRating tells "Rites 2" from "Rites: (2) Rite of Ash".
func isOnlyRating(ts tokens) bool {
	r, isClear := ParseRating(ts.skip(joint, gap).String())
	if !isClear || r.Value == "" || r.Words != "" {
		return false
	}
	isLevel := slices.ContainsFunc(r.Remarks, levelMark.MatchString) || ts.skip(joint, gap)[1:].hasColon()
	return !isLevel
}

// add records a known label's value.
func (s *scanner) add(p *part, l label, value tokens) {
	e := Entry{Label: l.text, Line: p.number, Term: l.Term, IsListed: p.hasHeading}
	value = value.trim(comma, gap)
	if l.Sort == Rating {
		e.Under, value = s.placeRating(l, value)
		e.IsBare = value.count(brackets) == len(value) && !value.hasValue()
	}
	value = value.afterJoint()
	for l.Sort == Rating && len(value) > 0 && value.is(len(value)-1, joint, gap, comma) {
		value = value[:len(value)-1]
	}
	e.Value = value.String()
	if e.Value != "" || e.IsBare {
		p.entries = append(p.entries, e)
	}
}

// startsSentence reports whether more words come first than any label has.
func (ts tokens) startsSentence() bool {
	isWordy := ts.count(word, other) >= longestLabel && ts.is(0, word)
	return isWordy && !isTitleCase(ts[:ts.count(word, other)].String())
}
