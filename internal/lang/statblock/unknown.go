package statblock

// This file reads the entries whose labels the game does not know.

// scanUnknown reads what starts with no label that the game knows.
func (s *scanner) scanUnknown(p *part, ts tokens) int {
	n := ts.unknownLabelLength()
	if n == 0 {
		return s.scanUnlabelled(p, ts)
	}
	rest := ts[n:]
	isRated := rest.hasValue() && !rest.isText()
	end := n
	if isRated {
		end += s.endOfRating(rest)
	} else {
		end += s.endOfText(rest)
	}
	value := ts[n:end].trim(comma, gap).afterJoint()
	e := Entry{Label: ts[:n].String(), Value: value.String(), Line: p.number}
	// "He died in 1998" is a sentence, and no trait with its rating.
	isSentence := n > 2 && !rest.hasColon() && !isTitleCase(e.Label)
	if e.Value == "" || isSentence {
		e.Label, e.Value = "", ts[:end].String()
	}
	e.IsAbility = isRated && !isSentence && s.section.ListsAbilities
	if !isRated { // This is a heading such as "Disciplines:", or else the abilities are over.
		s.section = section{}
	}
	p.entries = append(p.entries, e)
	return end
}

// scanUnlabelled reads what starts with no label at all: a sentence, or a name with no value.
func (s *scanner) scanUnlabelled(p *part, ts tokens) int {
	isWholeItem := func(length int) bool {
		return ts.count(word) == length && ts.is(length, nothing, comma, gap, brackets)
	}
	if isWholeItem(2) && s.term(ts[0].text).Sort == Rating {
		end := 1 + s.endOfRating(ts[1:]) // This is "Strength four", which must not pass for a sentence.
		s.add(p, label{Term: s.term(ts[0].text), text: ts[0].text}, ts[1:end])
		return end
	}
	end := len(ts)
	itemEnd := ts.until(1, func(at int) bool { return ts.is(at, comma, gap) || ts.is(at-1, number, brackets) })
	mayBeItem := p.hasHeading || len(p.entries) > 0 || ts.labelWords() <= longestLabel/2
	if mayBeItem && ts[:itemEnd].count(word) <= longestLabel {
		end = itemEnd
	}
	e := Entry{Value: ts[:end].String(), Line: p.number}
	isInRow := p.hasHeading || s.section.isUnfinished || len(p.entries) > 0
	switch {
	case s.section.ListsAbilities && isInRow && isWholeItem(end) && isTitleCase(e.Value):
		e = Entry{Label: e.Value, Line: p.number, IsAbility: true}
	case !isInRow && isWholeItem(len(ts)): // A word or two on a line may be a heading that the game does not know.
		s.section = section{}
	}
	p.entries = append(p.entries, e)
	return end
}

// isText reports whether a value that starts with a number goes on as a sentence, as in "Height: 6 feet, or so".
func (ts tokens) isText() bool {
	rest := ts.skip(brackets, gap, joint)
	hasSign := ts.hasColon() && rest.is(1, other, joint)
	hasSmallWord := rest.is(1, word) && !isCapitalised(rest[1].text) && rest[1:].unknownLabelLength() == 0
	return hasSign || hasSmallWord
}
