package effects

import (
	"strconv"

	"snarl.example/snarl/internal/datafile"
)

// A Formula is an amount or a test, such as "successes up to 3" or "claw and not target.prone".
// A test is an amount that is 1 or 0. It has no commas, since those would end it inside YAML's braces.
type Formula struct {
	datafile.Place
	text string
	root *node
}

// Number makes a formula of a plain number.
func Number(n int) Formula {
	return Formula{text: strconv.Itoa(n), root: &node{op: opNumber, value: n}}
}

// Given reports whether the file has the formula at all.
func (f *Formula) Given() bool { return f.root != nil }

// Constant returns the formula's value, if it is a plain number.
func (f *Formula) Constant() (n int, isConstant bool) {
	if f.root == nil || f.root.op != opNumber {
		return 0, false
	}
	return f.root.value, true
}

func (f *Formula) String() string { return f.text }

type operator uint8

const (
	opNumber operator = iota
	// opName is a word that has not been looked up yet. It becomes one of those that follow it.
	opName
	opFact
	opTag
	opUnder
	opKnows
	opChoice
	opSuccesses
	opBoost
	opDots
	opTargets
	opAmount
	opChosen
	opAsChosen
	opSelf
	opRanOut
	opIsUser
	opTargeted
	opCount
	opCountOf
	opBotched
	opLostBy

	opNot
	opAnd
	opOr
	opIf
	opEqual
	opLess
	opGreater
	opAtMost
	opAtLeast
	opUpTo
	opDownTo
	opPlus
	opMinus
	opTimes
	opDivide
)

// A node is a number, a word, or an operator with its operands.
type node struct {
	op    operator
	value int
	name  string
	// title is that of the power, the condition, the fact or the tag that it names.
	title string
	role  role
	word  *Word
	// For opIf, the value is left if test holds, and else right.
	left, right, test *node
}

// walk visits a node and all below it.
func (n *node) walk(visit func(*node)) {
	if n != nil {
		visit(n)
		n.left.walk(visit)
		n.right.walk(visit)
		n.test.walk(visit)
	}
}
