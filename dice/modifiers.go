package dice

import "strings"

// A draft is a group of dice that is being read, with what its checks need to know of how it was written.
type draft struct {
	*group
	start  int
	angles angles
	braced bool
	// successWord and failureWord are how those two were spelt.
	successWord, failureWord string
	failureIsBare            bool
	explosionWrittenFirst    bool
}

// braces reads "{7d10}>6f1", which is Roll20's. There it is certain that ">" includes the 6.
func (p *parser) braces(at int) node {
	if !p.roller.braces {
		p.fail(at, "%s's groups in braces are not read; write the dice without them", p.dialect.title())
	}
	p.skipSpace()
	start := p.at
	count := p.quantityOr(1)
	if !p.take("d") {
		p.want(`dice, as in "{7d10}>6f1"`)
	}
	d := p.draft(new(group), start, count, p.sides())
	d.angles, d.braced = anglesInclude, true
	p.modifiers(&d)
	if !p.take("}") {
		p.want(`"}"`)
	}
	p.modifiers(&d)
	p.remark(`Braces are read as Roll20 reads them: each die counts by itself, and ">" or "<" includes its number.`)
	return p.finish(&d)
}

// group reads what follows the "d" of a group of dice.
func (p *parser) group(start, count int) node {
	g := new(group)
	p.readGroup(g, start, count)
	return g
}

// readGroup is [parser.group] for a caller that has a place for the group.
func (p *parser) readGroup(g *group, start, count int) {
	d := p.draft(g, start, count, p.sides())
	p.modifiers(&d)
	p.finish(&d)
}

func (p *parser) sides() int {
	switch {
	case p.take("%"):
		return 100
	case p.peek() == '(':
		return p.quantityOr(0)
	}
	return p.number("the number of sides")
}

// draft starts to fill in a group, which must be empty.
func (p *parser) draft(g *group, start, count, sides int) draft {
	g.count, g.sides = count, sides
	g.order, g.werewolf = p.roller.order, p.roller.werewolf
	g.selections.stacking = p.roller.stacking
	p.addDice(start, count)
	if sides < 1 || sides > maxSides {
		p.fail(start, "a die has 1 to 1,000,000 sides, not %d", sides)
	}
	return draft{group: g, start: start, angles: p.roller.angles}
}

func (p *parser) modifiers(d *draft) {
	for {
		if p.peek() == 0 {
			return
		}
		at := p.at
		m := p.takeModifier(p.roller.modifiers)
		if m == nil {
			break
		}
		p.requireOrder(at, d, m)
		p.modify(at, d, m)
	}
	at := p.at
	foreign := p.takeModifier(snarlModifiers)
	switch {
	case foreign != nil && foreign.word == "":
		p.fail(at, "%s does not count successes by a comparison alone", p.dialect.title())
	case foreign != nil && !isLetter(p.next()):
		p.fail(at, "%s has no %q", p.dialect.title(), p.text[at:p.at])
	}
	p.at = at
	if isLetter(p.peek()) {
		p.want(endOfTerm)
	}
}

// takeModifier consumes the word of one of the modifiers, if one comes next.
func (p *parser) takeModifier(modifiers []modifier) *modifier {
	c := p.peek()
	isComparison := c == '>' || c == '<' || c == '='
	if !isComparison && !isLetter(c) && c != '!' {
		return nil
	}
	at := p.at
	for i := range modifiers {
		m := &modifiers[i]
		if m.word == "" && isComparison {
			return m
		}
		if m.word == "" || m.word[0] != c {
			continue
		}
		isTaken := p.take(m.word) && (m.then == "" || p.take(m.then))
		// A "c" that runs on is the start of another word, such as "cf".
		if isTaken && (m.does != cancelsOnes || !isLetter(p.next())) {
			return m
		}
		p.at = at
	}
	return nil
}

func (p *parser) modify(at int, d *draft, m *modifier) {
	switch m.does {
	case rerolls:
		p.again(at, d, m, &d.reroll, 1)
	case explodes:
		p.again(at, d, m, &d.explode, d.sides)
	case keeps, drops:
		p.selection(at, d, m.does == keeps)
	case succeeds:
		d.successWord = m.word
		p.setSpan(at, &d.success, p.faces(d, m, 0))
	case fails:
		d.failureWord, d.failureIsBare = m.word, p.atDigit()
		p.setSpan(at, &d.failure, p.faces(d, m, 1))
	case cancelsOnes:
		d.tensCancelOnes = true
	case marks:
		p.faces(d, m, 0)
	case sorts:
	}
}

// again reads the faces of a reroll or an explosion. Usual is the face to use if none is given.
func (p *parser) again(at int, d *draft, m *modifier, field *again, usual int) {
	isBare := p.atDigit()
	faces := p.faces(d, m, usual)
	if m.capped && isBare && strings.IndexByte("<=>", p.next()) >= 0 {
		p.fail(at, "in Foundry that number limits how many dice are rolled again, which Snarl cannot do")
	}
	if m.does == explodes && m.word != "!" && faces.low > d.sides {
		p.fail(at, `a d%d has no face of %d to explode on; to multiply, write "*"`, d.sides, faces.low)
	}
	p.remarkOnAgain(d, m, faces, isBare)
	if m.inPasses {
		d.order = asWritten
	}
	if m.repeats && field.set() && field.once == m.once {
		p.widen(at, &field.span, faces)
		return
	}
	if m.does == rerolls {
		d.explosionWrittenFirst = d.explode.set()
	}
	field.once = m.once
	p.setSpan(at, &field.span, faces)
}

func (p *parser) widen(at int, field *span, more span) {
	if more.low > field.high+1 || field.low > more.high+1 {
		p.fail(at, "Snarl can reroll only one run of faces, such as 1 to 3")
	}
	*field = span{min(field.low, more.low), max(field.high, more.high)}
}

func (p *parser) setSpan(at int, field *span, s span) {
	switch {
	case field.set():
		p.fail(at, "that modifier is given twice")
	case s.high < 1:
		p.fail(at, "no face is under 1")
	}
	*field = s
}

// faces reads what follows a modifier: a comparison, a bare number, or nothing for the usual face.
func (p *parser) faces(d *draft, m *modifier, usual int) span {
	if c := p.peek(); c == '>' || c == '<' || c == '=' {
		return p.comparison(d.angles)
	}
	if !m.needsFace && !p.atDigit() {
		return span{usual, usual}
	}
	n := p.number("a face")
	switch {
	case m.bare == orMore:
		return span{n, maxSides}
	case m.bare == orLess && (!d.braced || m.does != fails): // In Roll20's braces, "f2" is only the 2.
		return span{1, n}
	}
	return span{n, n}
}

// comparison reads a sign and its number.
func (p *parser) comparison(bare angles) span {
	at := p.at
	switch {
	case p.take("="):
		n := p.number("a face")
		return span{n, n}
	case p.take(">="), bare == anglesInclude && p.take(">"):
		return span{p.number("a face"), maxSides}
	case p.take("<="), bare == anglesInclude && p.take("<"):
		return span{1, p.number("a face")}
	}
	isOver := p.peek() == '>'
	p.at++
	n := p.number("a face")
	switch {
	case bare == anglesExclude && isOver:
		return span{n + 1, maxSides}
	case bare == anglesExclude:
		return span{1, n - 1}
	case isOver:
		p.fail(at, `dice rollers disagree on ">": write ">=%d" to count the %d, or ">=%d" to leave it out`, n, n, n+1)
	default:
		p.fail(at, `dice rollers disagree on "<": write "<=%d" to count the %d, or "<=%d" to leave it out`, n, n, n-1)
	}
	return span{}
}

func (p *parser) selection(at int, d *draft, keep bool) {
	highest := p.take("h") || !p.take("l") && keep
	s := selection{keep: keep, highest: highest, n: p.numberOr(1)}
	if s.n > d.count && (!d.explode.set() || p.roller.strictKeep) {
		p.fail(at, "cannot keep or drop %d of %d dice", s.n, d.count)
	}
	if s.n == 0 && p.dialect != NoDialect {
		p.fail(at, "keep or drop at least one die")
	}
	for _, earlier := range d.selections.list {
		if earlier.keep == keep && earlier.highest == highest && p.roller.stacking != inTurn {
			p.fail(at, "that modifier is given twice")
		}
	}
	d.selections.list = append(d.selections.list, s)
}
