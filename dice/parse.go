package dice

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// Parse reads a roll. Letter case and spaces do not matter. An expression may
// have at most 1,000 dice, 1,000 characters and 32 levels of brackets.
// An error names the column and the cause.
func Parse(text string) (*Expr, error) {
	if len(text) > maxLength && utf8.RuneCountInString(text) > maxLength {
		return nil, fmt.Errorf("%q: a roll can be at most 1,000 characters long", abridge(text))
	}
	text, label, _ := strings.Cut(text, "#")
	p := parser{scanner: scanner{text: strings.TrimSpace(text)}, expr: new(Expr)}
	if p.text == "" {
		return nil, errors.New(`nothing to roll; try "7 vs 6" or "2d6+1"`)
	}
	root := p.sum()
	p.skipSpace()
	if p.at < len(p.text) {
		p.want("+, -, *, / or the end")
	}
	if p.err != nil {
		return nil, p.err
	}
	p.expr.text = p.text
	p.expr.label = strings.TrimSpace(label)
	p.expr.root = root
	p.expr.dice = p.dice
	return p.expr, nil
}

type parser struct {
	scanner
	expr        *Expr
	dice, depth int
}

func (p *parser) sum() node {
	left := p.product()
	for c := p.peek(); c == '+' || c == '-'; c = p.peek() {
		at := p.at
		p.at++
		left = p.operate(at, c, left, p.product())
	}
	return left
}

func (p *parser) product() node {
	left := p.signed()
	for c := p.peek(); c == '*' || c == '/'; c = p.peek() {
		at := p.at
		p.at++
		left = p.operate(at, c, left, p.signed())
	}
	return left
}

// operate works out constants at once, so that "d6/(1-1)" fails before it is rolled.
func (p *parser) operate(at int, operator byte, left, right node) node {
	a, leftKnown := left.(number)
	b, rightKnown := right.(number)
	if !rightKnown {
		return &operation{operator, left, right}
	}
	value, err := calculate(operator, int(a), int(b))
	if err != nil {
		p.fail(at, "%v", err)
	}
	if leftKnown {
		return number(value)
	}
	return &operation{operator, left, right}
}

func (p *parser) signed() node {
	at := p.at
	if p.take("-") {
		return p.operate(at, '-', number(0), p.atom())
	}
	p.take("+")
	return p.atom()
}

func (p *parser) atom() node {
	p.skipSpace()
	start := p.at
	switch {
	case p.take("("):
		return p.bracket(start)
	case p.take("{"):
		return p.roll20()
	case p.take("d"):
		return p.group(start, 1, false)
	}
	n := p.number(`a number or dice, such as "2d6" or "7 vs 6"`)
	switch {
	case p.take("d"):
		return p.group(start, n, false)
	case p.take("vs"):
		p.take(".")
		return p.pool(start, n, p.number("a difficulty"))
	case p.take("wod"):
		return p.pool(start, n, p.numberOr(6))
	}
	return number(n)
}

func (p *parser) bracket(start int) node {
	p.depth++
	if p.depth > maxDepth {
		p.fail(start, "brackets can go at most %d deep", maxDepth)
		return number(0)
	}
	inner := p.sum()
	if !p.take(")") {
		p.want(`")"`)
	}
	p.depth--
	return inner
}

func (p *parser) addDice(at, n int) {
	p.dice += n
	switch {
	case n < 1:
		p.fail(at, "roll at least one die")
	case p.dice > maxDice:
		p.fail(at, "a roll can have at most 1,000 dice, not %d", p.dice)
	}
}

func (p *parser) pool(start, dice, difficulty int) node {
	p.addDice(start, dice)
	if difficulty < 2 || difficulty > 10 {
		p.fail(start, "a difficulty runs from 2 to 10, not %d", difficulty)
	}
	pool := Pool{Dice: dice, Difficulty: difficulty}
	for {
		switch {
		case p.take("specialty"), p.take("speciality"), p.take("spec"):
			pool.DoubleTens = true
		case p.take("willpower"), p.take("wp"):
			pool.Willpower = true
		default:
			return pool
		}
	}
}
