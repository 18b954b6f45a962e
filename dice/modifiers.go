package dice

// roll20 reads "{7d10}>6f1". Only there is it certain that ">" includes the 6.
func (p *parser) roll20() node {
	p.skipSpace()
	start := p.at
	count := p.numberOr(1)
	if !p.take("d") {
		p.want(`dice, as in "{7d10}>6f1"`)
	}
	return p.group(start, count, true)
}

// group reads what follows the "d" of a group of dice.
func (p *parser) group(start, count int, braced bool) node {
	g := &p.expr.first
	if g.count > 0 {
		g = new(group)
	}
	*g = group{count: count, sides: 100}
	if !p.take("%") {
		g.sides = p.number("the number of sides")
	}
	p.addDice(start, count)
	if g.sides < 1 || g.sides > maxSides {
		p.fail(start, "a die has 1 to 1,000,000 sides, not %d", g.sides)
	}
	p.modifiers(g, braced)
	if braced {
		if !p.take("}") {
			p.want(`"}"`)
		}
		p.modifiers(g, true)
	}
	switch {
	case g.failure.set() && !g.success.set():
		p.fail(start, `failures need a target to count against, as in "7d10>=6f1"`)
	case (g.explode.set() || g.reroll.set()) && g.endless():
		p.fail(start, "this roll could never end: every face is rolled again")
	}
	return g
}

func (p *parser) modifiers(g *group, inclusive bool) {
	for {
		c := p.peek()
		at := p.at
		switch {
		case c == 0:
			return
		case c == '>' || c == '<' || c == '=' || c == 'c' && p.take("cs"):
			p.setSpan(at, &g.success, p.comparison(inclusive, 0))
		case c == 't' && p.take("t"):
			p.setSpan(at, &g.success, span{p.number("a target"), maxSides})
		case c == 'd' && p.take("df"):
			p.setSpan(at, &g.failure, p.comparison(inclusive, 1))
		case c == 'f' && p.take("f"):
			p.setSpan(at, &g.failure, p.failure(inclusive))
		case c == '!' && p.take("!"):
			p.setSpan(at, &g.explode, p.comparison(inclusive, g.sides))
		case c == 'r' && p.take("r"):
			g.rerollOnce = p.take("o")
			p.setSpan(at, &g.reroll, p.comparison(inclusive, 1))
		case c == 'k' || c == 'd':
			p.at++
			p.selection(at, g, c == 'k')
		default:
			return
		}
	}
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

// failure reads what follows "f", where a bare number is the highest face that fails.
func (p *parser) failure(inclusive bool) span {
	if p.atDigit() && !inclusive {
		return span{1, p.number("a face")}
	}
	return p.comparison(inclusive, 1)
}

// comparison reads ">=N", "<=N", "=N" or "N". Absent is the face to use if there is none of those.
// If it is 0, one of them is required.
func (p *parser) comparison(inclusive bool, absent int) span {
	c := p.peek()
	at := p.at
	switch {
	case c == '=':
		p.at++
		n := p.number("a face")
		return span{n, n}
	case p.take(">="), inclusive && p.take(">"):
		return span{p.number("a face"), maxSides}
	case p.take("<="), inclusive && p.take("<"):
		return span{1, p.number("a face")}
	case p.take(">"):
		n := p.number("a face")
		p.fail(at, `dice rollers disagree on ">": write ">=%d" to count the %d, or ">=%d" to leave it out`, n, n, n+1)
	case p.take("<"):
		n := p.number("a face")
		p.fail(at, `dice rollers disagree on "<": write "<=%d" to count the %d, or "<=%d" to leave it out`, n, n, n-1)
	case p.atDigit(), absent == 0:
		n := p.number("a face")
		return span{n, n}
	}
	return span{absent, absent}
}

func (p *parser) selection(at int, g *group, keep bool) {
	if g.selection.set {
		p.fail(at, "keep or drop dice only once")
	}
	highest := p.take("h") || !p.take("l") && keep
	g.selection = selection{set: true, keep: keep, highest: highest, n: p.numberOr(1)}
	if g.selection.n > g.count && !g.explode.set() {
		p.fail(at, "cannot keep or drop %d of %d dice", g.selection.n, g.count)
	}
}
