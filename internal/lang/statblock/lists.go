package statblock

import (
	"cmp"
	"regexp"
	"strings"
)

// This file follows a list, such as the Gifts, from its heading over the lines below.

// An openList is a list that the next line may go on with.
type openList struct {
	label
	indent int
	// isVertical is set if the heading had no items on its own line.
	isVertical bool
	// lines counts those that have given items. isSpaced is set if a blank line came before the first of them.
	lines    int
	isSpaced bool
	// hasLevels is set once a line has started with a level, and isUnfinished while the last ends in a comma.
	hasLevels, isUnfinished bool
}

// scanList reads the items on a heading's own line, and says how many tokens they took.
func (s *scanner) scanList(p *part, l label, rest tokens) int {
	lead := rest.count(joint, gap)
	end := rest.until(0, func(at int) bool {
		if at <= lead {
			return false
		}
		isApart := rest.is(at-1, comma, gap) || l.IsCore && rest.is(at-1, number, dots)
		return isApart && s.endsList(l, rest[at:]) && !s.headsItems(rest[at:])
	})
	items := rest[:end].skip(joint, gap)
	l.Sort, l.Key = List, cmp.Or(l.ListKey, l.Key)
	// A total may stand after the heading of a list that is below it: "Physical (7):".
	list := &openList{label: l, indent: p.indent(), isVertical: len(items.skip(brackets, joint, number)) == 0}
	p.hasHeading = true
	for _, e := range list.items(p.line, items) {
		e.IsListed = true
		p.entries = append(p.entries, e)
	}
	list.lines, list.hasLevels = 0, false
	if end == len(rest) {
		s.list = list
	}
	return end
}

// endsList reports whether what comes first is another entry, and no item of a list.
func (s *scanner) endsList(list label, ts tokens) bool {
	if list.ListsTraits && s.labelAt(ts).Sort == Rating {
		return s.startsRating(ts)
	}
	// "Flaw: Slow" is one item of a list of both merits and flaws.
	isOfBoth := meritsAndFlaws.MatchString(list.text) && meritFirst.MatchString(ts[:min(len(ts), 2)].String())
	return !isOfBoth && s.startsKnown(ts)
}

var meritsAndFlaws = regexp.MustCompile(`(?i)merit.*flaw`)

// headsItems reports whether a level or a source comes first, as in "Rank 1: ..." or "Auspice: Razor Claws".
func (s *scanner) headsItems(ts tokens) bool {
	const longestHead = 6
	head := ts[:min(len(ts), longestHead)].String()
	if mark := levelMark.FindString(head); mark != "" {
		return len(mark) < len(head) || strings.HasSuffix(mark, ":")
	}
	n := ts.count(word)
	if !ts.is(n, joint) || !s.isSource(ts[:n].String()) {
		return false
	}
	value := ts[n+1:].skip(gap)
	return !s.startsKnown(value) && s.LabelFor(value[:value.count(word)].String()) == ""
}

// continuesList reports whether a line holds more items of the open list.
func (s *scanner) continuesList(l line, ts tokens) bool {
	list := s.list
	if list == nil {
		return false
	}
	isFirst := list.lines == 0 && list.isVertical
	isAdjoining := isFirst || !l.isAfterBreak
	isIndented := l.indent() > list.indent
	switch {
	case levelMark.MatchString(ts.String()) && !s.startsWithNumber(ts):
		// "Rank 2" alone heads some Gifts only in a list that is set out by levels. Elsewhere it is the character's.
		mayBeRating := s.labelAt(ts).length > 0 && !s.headsItems(ts)
		return !mayBeRating || isFirst || list.hasLevels && isAdjoining
	case isAdjoining && s.headsItems(ts):
		return list.isVertical || isIndented
	case s.endsList(list.label, ts), l.isHeading(), s.isLoneHeading(l, ts):
		return false
	case !isAdjoining:
		return list.goesOnAfterBreak(l, ts)
	}
	return list.isVertical || list.isUnfinished || isIndented
}

// isLoneHeading reports whether a line is a known label and nothing else. A trait alone may be an item, as Armor is.
func (s *scanner) isLoneHeading(l line, ts tokens) bool {
	known := s.labelAt(ts)
	isAlone := known.length > 0 && len(ts[known.length:].skip(joint, brackets)) == 0
	return isAlone && !l.isBullet && (known.Sort != Rating || known.ListKey != "")
}

// goesOnAfterBreak reports whether a line after a blank one is a bullet of the list, or the list is double-spaced.
func (list *openList) goesOnAfterBreak(l line, ts tokens) bool {
	isDoubleSpaced := list.isSpaced && list.lines > 1
	isOnlyWords := l.style == "" && ts.count(word) == len(ts)
	return list.isVertical && l.isBullet || isDoubleSpaced && isOnlyWords
}

// items makes the entry for one line of a list.
func (list *openList) items(l line, ts tokens) []Entry {
	if list.lines == 0 {
		list.isSpaced = l.isAfterBreak
	}
	list.lines++
	list.hasLevels = list.hasLevels || levelMark.MatchString(ts.String())
	list.isUnfinished = endsInComma(ts)
	var text strings.Builder
	for i, t := range ts {
		// A column separates two names as a comma does, but it does not separate a name from its level.
		isColumn := t.kind == gap && i > 0 && !ts.is(i-1, joint)
		isBullet := t.kind == dots && t.text == "•"
		if (isColumn || isBullet) && ts.is(i+1, word) {
			t.text = ", "
		}
		text.WriteString(t.lead + strings.ReplaceAll(t.text, "|", " "))
	}
	value := strings.Trim(strings.Join(strings.Fields(text.String()), " "), ",;.")
	if strings.Trim(value, "-–—_: ") == "" || strings.EqualFold(value, "n/a") {
		return nil
	}
	return []Entry{{Label: list.text, Value: asOneItem(value), Line: l.number, Term: list.Term}}
}

// longestDetail is the most words after an item's dash or colon that are not a description of it.
const longestDetail = 4

// asOneItem puts the description in "Ember Step - she walks on fire, for a scene" in brackets,
// so that its commas do not split it into items.
func asOneItem(text string) string {
	head := len(levelMark.FindString(text))
	ts := tokensOf(text[head:])
	at := ts.until(1, func(at int) bool { return ts.is(at, comma) || ts.isDash(at) })
	// A colon with no space after it joins a choice or a number, as in "strong:2, quick".
	if !ts.is(at, joint) || at+1 < len(ts) && ts[at].text == ":" && ts[at+1].lead == "" {
		return text
	}
	description := ts[at+1:].String()
	isSentence := len(strings.Fields(description)) > longestDetail && !isTitleCase(description)
	isNames := isCapitalised(description) && !isSentence
	if isNames || !strings.ContainsAny(description, ",;") {
		return text
	}
	description = strings.NewReplacer("(", "", ")", "").Replace(description)
	return text[:head] + ts[:at].String() + " - (" + description + ")"
}

// isTitleCase reports whether most of a text's words have capitals, as in a list of names.
func isTitleCase(text string) bool {
	balance := 0
	for _, w := range strings.Fields(text) {
		if isCapitalised(w) {
			balance++
		} else {
			balance--
		}
	}
	return balance >= 0
}
