package effects

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// levels lists the binary operators, from the one that binds least.
var levels = []map[string]operator{
	{"or": opOr},
	{"and": opAnd},
	{"=": opEqual, "<": opLess, ">": opGreater, "<=": opAtMost, ">=": opAtLeast},
	{"up to": opUpTo, "down to": opDownTo},
	{"+": opPlus, "-": opMinus},
	{"*": opTimes, "/": opDivide},
}

// notLevel is where "not" binds: it takes a whole comparison.
const notLevel = 2

const (
	maxTokens = 100
	// maxValue bounds every number and every result, so that no formula can overflow.
	maxValue = 100_000
)

// In a name, a hyphen or a full stop must be followed by a letter. So "gnosis-2" is a subtraction.
var token = regexp.MustCompile(`up to\b|down to\b|\d+|\pL[\pL\pM\d']*(?:[-.]\pL[\pL\pM\d']*)*|[<>]=|\S`)

// These take other ways of typing the same thing, such as "the target's willpower".
var (
	signs      = strings.NewReplacer("’", "'", "≥", ">=", "≤", "<=", "×", "*")
	possessive = regexp.MustCompile(`\b(?:the )?(target|other|user)'s +`)
)

// UnmarshalText reads a formula. Its words are looked up when all files have been read.
func (f *Formula) UnmarshalText(text []byte) error {
	spelt := signs.Replace(strings.ToLower(string(text)))
	spelt = possessive.ReplaceAllString(spelt, "$1.")
	p := parser{tokens: token.FindAllString(spelt, maxTokens+1)}
	if len(p.tokens) > maxTokens {
		return fmt.Errorf("a formula has at most %d words and signs", maxTokens)
	}
	root := p.choice()
	if p.err == nil && len(p.tokens) > 0 {
		p.err = fmt.Errorf("%s needs a sign, or a word such as and, before it", words.Quote(p.tokens[0]))
	}
	if p.err != nil {
		return fmt.Errorf("%s cannot be read: %w", words.Quote(string(text)), p.err)
	}
	f.text, f.root = strings.TrimPrefix(string(text), "+"), root
	return nil
}

// A parser keeps its first error, and reads on with nothing left.
type parser struct {
	tokens []string
	err    error
}

func (p *parser) peek() string {
	if len(p.tokens) == 0 {
		return ""
	}
	return p.tokens[0]
}

// skip takes the next token if it is the one given, and reports whether it was.
func (p *parser) skip(token string) bool {
	if p.peek() != token {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *parser) expect(token string) {
	if found := p.skip(token); !found {
		p.fail(fmt.Errorf("%s is missing", words.Quote(token)))
	}
}

func (p *parser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
	p.tokens = nil
}

// choice reads "A if TEST else B", or just A.
func (p *parser) choice() *node {
	value := p.binary(0)
	if found := p.skip("if"); !found {
		return value
	}
	test := p.binary(0)
	p.expect("else")
	return &node{op: opIf, left: value, test: test, right: p.choice()}
}

func (p *parser) binary(level int) *node {
	if level == len(levels) {
		return p.operand()
	}
	if level == notLevel && p.peek() == "not" {
		p.skip("not")
		return &node{op: opNot, left: p.binary(level)}
	}
	left := p.binary(level + 1)
	for {
		op, found := levels[level][p.peek()]
		if !found {
			return left
		}
		p.tokens = p.tokens[1:]
		left = &node{op: op, left: left, right: p.binary(level + 1)}
	}
}

var keywords = []string{"if", "else", "and", "or", "not", "up to", "down to"}

func (p *parser) operand() *node {
	next := p.peek()
	if next != "" {
		p.skip(next)
	}
	switch {
	case next == "(":
		inner := p.choice()
		p.expect(")")
		return inner
	case next == "+":
		return p.operand()
	case next == "-":
		return negated(p.operand())
	case next != "" && strings.Trim(next, "0123456789") == "":
		n, err := words.Number(next, 0, maxValue)
		if err != nil {
			p.fail(fmt.Errorf("a number %w", err))
		}
		return &node{op: opNumber, value: n}
	case isName(next):
		return &node{op: opName, name: next}
	}
	p.fail(errors.New("a number or a word is missing"))
	return &node{}
}

func isName(token string) bool {
	_, err := words.Slug(strings.ReplaceAll(token, ".", "-"))
	return err == nil && !slices.Contains(keywords, token)
}

func negated(n *node) *node {
	if n.op == opNumber {
		return &node{op: opNumber, value: -n.value}
	}
	return &node{op: opMinus, left: &node{}, right: n}
}
