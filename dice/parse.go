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
func Parse(text string) (*Expr, error) { return NoDialect.parse(new(Expr), text) }

// Parse reads a roll as the dialect's roller does, within the limits of [Parse].
// It refuses what that roller would do and Snarl cannot.
func (d Dialect) Parse(text string) (*Expr, error) { return d.parse(new(Expr), text) }

// parse fills in an expression that its caller has made. The two above are short enough to be inlined,
// so an expression that is rolled and then dropped stays on the stack.
func (d Dialect) parse(e *Expr, text string) (*Expr, error) {
	if int(d) >= len(rollers) {
		return nil, fmt.Errorf("there is no dialect %d", uint8(d))
	}
	if len(text) > maxLength && utf8.RuneCountInString(text) > maxLength {
		return nil, fmt.Errorf("%q: a roll can be at most 1,000 characters long", abridge(text))
	}
	p := parser{dialect: d, roller: &rollers[d]}
	if at := strings.IndexAny(text, p.roller.labelMarks); at >= 0 {
		text, e.label = text[:at], strings.TrimSpace(text[at+1:])
	}
	p.text = strings.TrimSpace(text)
	if p.text == "" {
		return nil, errors.New(`nothing to roll; try "7 vs 6" or "2d6+1"`)
	}
	e.root = p.whole(&e.lone)
	p.skipSpace()
	if p.at < len(p.text) {
		p.want(endOfTerm)
	}
	if p.err != nil {
		p.nameForeignNotation()
		return nil, p.err
	}
	e.text, e.remark, e.dice = p.text, p.remarks, p.dice
	return e, nil
}

const endOfTerm = "+, -, *, / or the end"

type parser struct {
	scanner
	dialect     Dialect
	roller      *roller
	remarks     string
	dice, depth int
	// opening is where the roll starts, after any number of times to roll it.
	opening int
	// hasPool and hasSum say what kinds of group have been read.
	hasPool, hasSum bool
}

// fromGroup is [parser.whole] for a roll that starts as "7d10" does.
func (p *parser) fromGroup(lone *plainGroup) node {
	count := p.number("")
	p.take("d")
	var first group
	p.readGroup(&first, 0, count)
	if first.isPlain() && p.peek() == 0 {
		*lone = first.plainGroup
		return nil
	}
	return p.sumFrom(new(first))
}

func (p *parser) sum() node { return p.sumFrom(p.signed()) }

// sumFrom reads the rest of a sum whose first factor has been read.
func (p *parser) sumFrom(first node) node {
	operators := "+-"
	if p.roller.leftToRight {
		operators = "+-*/"
	}
	left, _ := p.productFrom(first)
	for c := p.peek(); strings.IndexByte(operators, c) >= 0; c = p.peek() {
		at := p.at
		p.at++
		right, isProduct := p.productFrom(p.signed())
		if isProduct {
			p.remark("Multiplying and dividing come before adding; Dice Maiden works from left to right.")
		}
		left = p.operate(at, c, left, right)
	}
	return left
}

// productFrom also reports whether it found anything to multiply or divide.
func (p *parser) productFrom(first node) (left node, isProduct bool) {
	left = first
	for c := p.peek(); (c == '*' || c == '/') && !p.roller.leftToRight; c = p.peek() {
		at := p.at
		p.at++
		left = p.operate(at, c, left, p.signed())
		isProduct = true
	}
	return left, isProduct
}

// operate works out constants at once, so that "d6/(1-1)" fails before it is rolled.
func (p *parser) operate(at int, operator byte, left, right node) node {
	a, leftKnown := left.(number)
	b, rightKnown := right.(number)
	isExact := rightKnown && (b == 0 || b == 1 || leftKnown && a%b == 0)
	if operator == '/' && !isExact {
		operator = p.inexactDivision(at)
	}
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

// inexactDivision returns the operator for a division that may leave a remainder.
func (p *parser) inexactDivision(at int) byte {
	switch p.roller.division {
	case roundsTowardZero:
		return truncate
	case keepsFractions:
		p.fail(at, "%s keeps the fraction of a division, and Snarl counts only whole numbers", p.dialect.title())
	case roundsDown:
		p.remark("Division rounds down; Foundry and Roll20 keep the fraction.")
	}
	return '/'
}

func (p *parser) signed() node {
	p.skipSpace()
	at := p.at
	if at == p.opening && p.atAdvantage() {
		if p.roller.shorthands {
			return p.advantage()
		}
		p.remark("The sign before the die is only a sign; Dice Maiden reads it as advantage or disadvantage.")
	}
	if p.take("-") {
		return p.operate(at, '-', number(0), p.atom())
	}
	p.take("+")
	return p.atom()
}

func (p *parser) atom() node {
	p.skipSpace()
	start := p.at
	var value node
	switch {
	case p.take("{"):
		return p.braces(start)
	case p.take("d"):
		return p.group(start, 1)
	case p.take("("):
		value = p.bracket(start)
	default:
		value = number(p.number(`a number or dice, such as "2d6" or "7 vs 6"`))
	}
	switch {
	case p.take("d"):
		return p.group(start, p.known(start, value))
	case p.take("vs"):
		p.take(".")
		return p.pool(start, p.known(start, value), p.number("a difficulty"))
	case p.take("wod"):
		return p.wod(start, p.known(start, value))
	}
	return value
}

// quantityOr reads a number, or a sum of numbers in brackets. It may be left out.
func (p *parser) quantityOr(absent int) int {
	p.skipSpace()
	start := p.at
	if p.take("(") {
		return p.known(start, p.bracket(start))
	}
	return p.numberOr(absent)
}

// known refuses a number of dice or sides that is itself rolled, since the limits are checked before any roll.
func (p *parser) known(at int, value node) int {
	n, isKnown := value.(number)
	if !isKnown {
		p.fail(at, "the number of dice or sides cannot itself be rolled; roll it first")
	}
	return int(n)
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
	p.requireDifficulty(start, difficulty)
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

func (p *parser) requireDifficulty(at, difficulty int) {
	if difficulty < 2 || difficulty > 10 {
		p.fail(at, "a difficulty runs from 2 to 10, not %d", difficulty)
	}
}
