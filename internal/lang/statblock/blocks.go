package statblock

import (
	"slices"
	"strings"
)

// This file decides which lines are names, and so where one character ends and the next starts.

// A block is a character while it is being gathered.
type block struct {
	Block
	// style is how its name was made to stand out.
	style string
	// given has the key of each thing that it can have only one of.
	given      map[string]bool
	hasRatings bool
}

func (b *block) add(entries []Entry) {
	for _, e := range entries {
		if e.Term.Sort == name {
			b.Name = e.Value
			continue
		}
		if e.isSingle() {
			b.given[e.Under+" "+e.Term.Key] = true
		}
		b.hasRatings = b.hasRatings || e.isRating()
		b.Entries = append(b.Entries, e)
	}
}

// isSingle reports whether a character has only one such entry.
func (e Entry) isSingle() bool {
	switch e.Term.Sort {
	case Rating:
		return tokensOf(e.Value).hasValue()
	case List:
		return e.Term.IsCore && e.IsListed
	}
	return e.Term.IsCore
}

func countSingles(entries []Entry) (n int) {
	for _, e := range entries {
		if e.isSingle() {
			n++
		}
	}
	return n
}

func (b *block) repeats(e Entry) bool { return e.isSingle() && b.given[e.Under+" "+e.Term.Key] }

func (p part) has(passes func(Entry) bool) bool { return slices.ContainsFunc(p.entries, passes) }

func (e Entry) isRating() bool { return e.Term.isRated() }
func (e Entry) isName() bool   { return e.Term.Sort == name }
func (e Entry) isKnown() bool  { return e.Term.Sort != Unknown && e.Term.Sort != Prose }

func newBlock(line int) *block { return &block{Block: Block{Line: line}, given: map[string]bool{}} }

func splitIntoBlocks(parts []part) (blocks []Block) {
	b := newBlock(1)
	for len(parts) > 0 {
		run := firstRun(parts)
		parts = parts[len(run):]
		start := b.nextStart(run)
		if start < 0 {
			b.addDoubt(run)
			b.addAll(run)
			continue
		}
		b.addAll(run[:start])
		if b.Name != "" || b.hasRatings {
			blocks = append(blocks, b.Block)
			b = newBlock(0)
		}
		b.start(run[start:])
	}
	if b.Name != "" || slices.ContainsFunc(b.Entries, Entry.isKnown) {
		blocks = append(blocks, b.Block)
	}
	return blocks
}

// start takes the lines that a character starts with. The first is its name, unless a label gives that.
func (b *block) start(run []part) {
	first := run[0]
	b.Line = first.number
	if first.title == nil || slices.ContainsFunc(run, hasName) {
		b.addAll(run)
		return
	}
	b.Name, b.style = first.title.name, first.style
	b.addAll(saidOf(run))
}

func (b *block) addAll(parts []part) {
	for _, p := range parts {
		b.add(p.entries)
	}
}

// addDoubt remembers a paragraph that starts with what could be a name, and goes on with attributes or pools.
func (b *block) addDoubt(run []part) {
	first := run[0]
	isBare := !first.saysAnything() && !strings.Contains(first.text, ":")
	couldBeName := first.title != nil && first.isAfterBreak && isBare
	if couldBeName && b.hasRatings && len(run) > 1 && hasCore(run[1]) {
		b.Doubts = append(b.Doubts, Entry{Value: first.title.name, Line: first.number})
	}
}

func hasCore(p part) bool { return p.has(func(e Entry) bool { return e.Term.IsCore && e.Under == "" }) }

func hasName(p part) bool { return p.has(Entry.isName) }

// saysAnything reports whether a line says something known of a character, whether or not it is a name.
func (p part) saysAnything() bool {
	if p.title != nil {
		return slices.ContainsFunc(p.title.entries, Entry.isKnown)
	}
	return p.has(Entry.isKnown)
}

// firstRun gives the first lines, up to where another character could start. So a run has its possible names first,
// and then what is said of the one character.
func firstRun(parts []part) []part {
	hasSaid, isNamed, hasRatings := false, false, false
	for i, p := range parts {
		isAnotherName := hasName(p) && (isNamed || hasRatings)
		startsForm := p.isAfterBreak && !hasName(p) && leadsToName(parts[i:])
		if isAnotherName || hasSaid && (p.title != nil || startsForm) {
			return parts[:i]
		}
		hasSaid = hasSaid || p.saysAnything()
		isNamed = isNamed || hasName(p)
		hasRatings = hasRatings || p.has(Entry.isRating)
	}
	return parts
}

// leadsToName reports whether a paragraph has only a few lines such as "Player: Ann" before its "Name:".
func leadsToName(parts []part) bool {
	const mostBefore = 3
	for i, p := range parts[:min(len(parts), mostBefore+1)] {
		if i > 0 && p.isAfterBreak || p.has(Entry.isRating) && !hasName(p) {
			return false
		}
		if hasName(p) {
			return true
		}
	}
	return false
}

// nextStart finds the line of a run at which a new character starts. It is -1 if the run goes on with this one.
func (b *block) nextStart(run []part) int {
	if named := slices.IndexFunc(run, hasName); named >= 0 {
		if b.Name == "" && !b.isRepeatedIn(run) {
			return -1
		}
		return startOfNamed(run, named)
	}
	best := b.likeliestName(run)
	if best < 0 || b.Name == "" && !b.hasRatings {
		return best
	}
	p, said := run[best], saidOf(run[best:])
	// "Claws: Strength 5" is too little to be another character.
	isAside := !p.title.isPlain && countSingles(p.title.entries) == 1 && said[0].has(Entry.isRating)
	isLikeLastName := p.title.isPlain && p.style == b.style && (p.isAfterBreak || p.style != "")
	// "Bartleby, a human" says what it names, as "Fomor" alone and "Claws: Strength 5" do not.
	isIntroduction := p.isAfterBreak && hasCore(said[0]) && !said[0].has(Entry.isRating) && !p.has(Entry.isKnown)
	standsOut := (isLikeLastName || isIntroduction) && b.hasRatings && slices.ContainsFunc(said, hasCore)
	if standsOut || b.isRepeatedIn(said) && !isAside {
		return best
	}
	return -1
}

// startOfNamed goes back from a line with "Name:" over those of its paragraph that lead to it.
func startOfNamed(run []part, named int) int {
	for named > 0 && !run[named].isAfterBreak && leadsToName(run[named-1:]) {
		named--
	}
	return named
}

// saidOf gives what some lines say of a character, if the first of them is its name.
func saidOf(run []part) []part {
	return slices.Concat([]part{{entries: run[0].title.entries}}, run[1:])
}

func (b *block) isRepeatedIn(parts []part) bool {
	return slices.ContainsFunc(parts, func(p part) bool { return p.has(b.repeats) })
}

// likeliestName picks one of a run's possible names: the last of those that look most like one. It is -1 for none.
func (b *block) likeliestName(run []part) int {
	best, bestScore := -1, 0
	lastKnown := -1
	for i, p := range run {
		if p.has(Entry.isKnown) {
			lastKnown = i
		}
	}
	for i, p := range run {
		if p.title == nil || i >= lastKnown && !p.saysAnything() {
			continue
		}
		score := 0
		for _, sign := range []bool{
			p.title.isPlain, p.title.isPlain, p.isAfterBreak, p.style != "", b.Name != "" && p.style == b.style,
			isTitleCase(p.title.name), !strings.ContainsAny(p.title.name, "0123456789"), p.saysAnything(),
		} {
			if sign {
				score++
			}
		}
		if score >= bestScore {
			best, bestScore = i, score
		}
	}
	return best
}
