package effects

import (
	"cmp"
	"strconv"
	"strings"
)

// This file puts a formula that is an amount into words.

// InWords is the formula as it would be read aloud. It is empty if the file gives none.
func (f *Formula) InWords() string {
	if !f.Given() {
		return ""
	}
	return f.root.asAmount()
}

// A measure words amounts of one thing.
type measure struct {
	// counted words a plain number of it, such as "2 dice".
	counted func(n int) string
	// name is for an amount that is no plain number, such as "dice".
	name string
}

func measureOf(name string) measure {
	return measure{func(n int) string { return strconv.Itoa(n) + " " + name }, name}
}

// eachOf gives what is counted, for the words that an amount can be a multiple of.
var eachOf = map[operator]struct{ one, many string }{
	opSuccesses: {"success", "successes"}, opTargets: {"target", "targets"},
	opBoost: {"point of boost", "points of boost"}, opDots: {"dot in it", "dots in it"},
}

// of words an amount, such as "1 Gnosis (2 Gnosis if Scar is chosen)" or "3 hours for each success".
func (m measure) of(n *node) string {
	if n.op == opNumber {
		return m.counted(n.value)
	}
	if times, each, isRate := n.asRate(); isRate {
		return m.counted(times) + " for " + each
	}
	switch {
	case n.op == opIf:
		return n.asCases(m.of)
	case n.op == opUpTo:
		return m.of(n.left) + " (at most " + n.right.asAmount() + ")"
	case n.op == opDownTo:
		return m.of(n.left) + " (at least " + n.right.asAmount() + ")"
	case n.op == opPlus && n.left.op == opNumber && n.right.isRate():
		return m.of(n.left) + " plus " + m.of(n.right)
	}
	return m.name + " equal to " + n.asAmount()
}

func (n *node) isRate() bool {
	_, _, isRate := n.asRate()
	return isRate
}

// asRate reads an amount that is so many for each of something, such as 3 for "each success".
func (n *node) asRate() (times int, each string, isRate bool) {
	if counted, counts := eachOf[n.op]; counts {
		return 1, "each " + counted.one, true
	}
	switch {
	case n.isNegation():
		times, each, isRate = n.right.asRate()
		return -times, each, isRate
	case n.op == opTimes && n.left.op == opNumber:
		times, each, isRate = n.right.asRate()
		return times * n.left.value, each, isRate
	case n.op == opTimes && n.right.op == opNumber:
		times, each, isRate = n.left.asRate()
		return times * n.right.value, each, isRate
	case n.op == opDivide && n.right.op == opNumber && n.right.value > 1:
		counted, counts := eachOf[n.left.op]
		return 1, "every " + strconv.Itoa(n.right.value) + " " + counted.many, counts
	}
	return 0, "", false
}

func (n *node) isZero() bool     { return n.op == opNumber && n.value == 0 }
func (n *node) isNegation() bool { return n.op == opMinus && n.left.isZero() }

// asCases words a chain of ifs as the usual amount, and then the exceptions.
func (n *node) asCases(word func(*node) string) string {
	var cases []string
	for ; n.op == opIf; n = n.right {
		cases = append(cases, word(n.left)+" if "+n.test.asTest())
	}
	exceptions := strings.Join(cases, ", or ")
	if n.isZero() {
		return exceptions
	}
	return word(n) + " (" + exceptions + ")"
}

var amountNames = map[operator]string{
	opSuccesses: "the number of successes", opTargets: "the number of targets", opBoost: "the boost",
	opDots: "the number of dots in it", opAmount: "the amount", opCount: "its count",
	opLostBy: "the margin by which that roll is lost",
}

var owners = [...]string{roleTarget: "the target's ", roleOther: "the other party's ", roleUser: "its user's "}

func (n *node) asAmount() string {
	if name, isNamed := amountNames[n.op]; isNamed {
		return name
	}
	switch {
	case n.op == opNumber:
		return strconv.Itoa(n.value)
	case n.op == opCountOf:
		return cmp.Or(owners[n.role], "the ") + "count of " + n.title
	case n.op == opFact && n.word.Number:
		return owners[n.role] + n.title
	case n.op == opIf:
		return n.asCases((*node).asAmount)
	case n.op == opUpTo:
		return n.left.asAmount() + " (at most " + n.right.asAmount() + ")"
	case n.op == opDownTo:
		return n.left.asAmount() + " (at least " + n.right.asAmount() + ")"
	case n.op >= opPlus:
		return n.asArithmetic()
	}
	return "1 if " + n.asTest()
}

func (n *node) asArithmetic() string {
	left, right := n.left.asOperand(n.op >= opTimes), n.right.asOperand(n.op != opPlus)
	if n.left.endsInAside() && n.op < opTimes {
		left = n.left.asAmount()
	}
	switch {
	case n.isNegation():
		return "minus " + right
	case n.op == opMinus:
		return left + " minus " + right
	case n.op == opTimes:
		return left + " times " + right
	case n.op == opDivide && right == "2":
		return "half " + left + " (rounded down)"
	case n.op == opDivide:
		return left + " divided by " + right + " (rounded down)"
	case n.left.op == opFact && n.right.op == opFact && n.left.role == n.right.role:
		right = strings.TrimPrefix(right, owners[n.right.role])
	}
	return left + " plus " + right
}

// endsInAside reports whether an amount's own brackets already show where it ends.
func (n *node) endsInAside() bool {
	usual := n
	for usual.op == opIf {
		usual = usual.right
	}
	return n.op == opIf && usual.op == opNumber && usual.value != 0
}

// asOperand puts brackets round whatever could be read as running on. A sum needs them only if it is bound tightly.
func (n *node) asOperand(isTight bool) string {
	isSum := n.op == opPlus || n.op == opMinus
	hasAside := n.op == opIf || n.op == opUpTo || n.op == opDownTo
	if isSum && isTight || hasAside || !n.isNumber() {
		return "(" + n.asAmount() + ")"
	}
	return n.asAmount()
}
