package effects

import (
	"fmt"
	"slices"

	"snarl.example/snarl/internal/words"
)

// This file finds, at load, the tests that could never hold and the chains of triggers that would never end.

// test compiles a test, and refuses one that could never hold. Only the tags that isCarried allows can be there.
// With a nil isCarried, any can.
func (s scope) test(f *Formula, isCarried func(*Word) bool) error {
	if err := s.formula(f); err != nil || !f.Given() {
		return err
	}
	for _, atom := range appendAtoms(nil, f.root) {
		if s.isStanding && atom.op == opFact && atom.role == roleUsual && atom.word.Number && s.tag(atom.name) != nil {
			const unclear = "%s alone is a rating; write uses.%[1]s for a roll that has it, or %[1]s > 0"
			return f.Blame(fmt.Errorf(unclear, atom.name))
		}
	}
	if !s.canHold(f.root, isCarried) {
		return f.Blame(fmt.Errorf("%s could never hold here", words.Quote(f.text)))
	}
	return nil
}

// maxAtoms bounds the search, which tries every way in which so many parts can hold or not.
const maxAtoms = 10

// canHold reports whether some state of things would pass a test. It does not reason about numbers:
// any comparison that reads a word may hold or not.
func (s scope) canHold(test *node, isCarried func(*Word) bool) bool {
	atoms := appendAtoms(nil, test)
	if len(atoms) > maxAtoms {
		return true
	}
	for holding := range 1 << len(atoms) {
		holds := func(n *node) bool { return holding>>slices.IndexFunc(atoms, n.isSameAtom)&1 == 1 }
		if s.isPossible(atoms, holds, isCarried) && passes(test, holds) {
			return true
		}
	}
	return false
}

func (n *node) isLogical() bool { return n.op == opNot || n.op == opAnd || n.op == opOr }

func (n *node) isConstant() (constant bool) {
	constant = true
	n.walk(func(part *node) { constant = constant && (part.op == opNumber || part.op >= opNot) })
	return constant
}

func (n *node) isSameAtom(other *node) bool {
	isWord := n.op < opNot && n.op == other.op
	return n == other || isWord && n.name == other.name && n.role == other.role
}

// appendAtoms lists the parts of a test that and, or and not join.
func appendAtoms(atoms []*node, n *node) []*node {
	switch {
	case n == nil || n.isConstant() || slices.ContainsFunc(atoms, n.isSameAtom):
		return atoms
	case n.isLogical():
		return appendAtoms(appendAtoms(atoms, n.left), n.right)
	}
	return append(atoms, n)
}

func passes(n *node, holds func(*node) bool) bool {
	switch {
	case n.isConstant():
		return new(situation).eval(n) != 0
	case n.op == opNot:
		return !passes(n.left, holds)
	case n.op == opAnd:
		return passes(n.left, holds) && passes(n.right, holds)
	case n.op == opOr:
		return passes(n.left, holds) || passes(n.right, holds)
	}
	return holds(n)
}

// isPossible reports whether the atoms that hold could all hold at once.
func (s scope) isPossible(atoms []*node, holds func(*node) bool, isCarried func(*Word) bool) bool {
	held := slices.DeleteFunc(slices.Clone(atoms), func(n *node) bool { return !holds(n) })
	for i, n := range held {
		if n.op == opTag && isCarried != nil && !isCarried(n.word) {
			return false
		}
		if slices.ContainsFunc(held[:i], func(other *node) bool { return s.excludes(n, other) }) {
			return false
		}
	}
	return true
}

func (s scope) excludes(a, b *node) bool {
	if a.op != b.op || a.role != b.role {
		return false
	}
	isOneGroup := a.word != nil && a.word.Group == b.word.Group
	return a.op == opChoice || isOneGroup && slices.Contains(s.Exclusive, a.word.Group)
}

// A chainLink is a trigger that nothing stops from firing again and again, with the deeds that it does.
type chainLink struct {
	*Trigger
	name  string
	deeds []*Deed
}

// checkChains refuses triggers that could set each other off for ever.
func (cat *Catalogue) checkChains() error {
	var links []chainLink
	for _, c := range cat.Conditions {
		links = appendLinks(links, &c.Lasting)
	}
	for _, p := range cat.Powers {
		links = appendLinks(links, &p.Lasting)
	}
	// A link that nothing sets off is in no circle, and once it is gone others may be free to go.
	for before := -1; before != len(links); {
		before = len(links)
		deeds := deedsOf(links)
		links = slices.DeleteFunc(links, func(l chainLink) bool { return !cat.isSetOff(l, deeds) })
	}
	for _, l := range slices.Backward(links) {
		if slices.ContainsFunc(links, func(next chainLink) bool { return cat.isSetOff(next, l.deeds) }) {
			return l.Blame(fmt.Errorf("this is an endless chain: what %s does can set it off again; "+
				"give it a limit, a cost, or an if that only an attack can meet", l.name))
		}
	}
	return nil
}

func appendLinks(links []chainLink, l *Lasting) []chainLink {
	for i := range l.Triggers {
		trigger := &l.Triggers[i]
		endsItself := slices.ContainsFunc(trigger.Do, func(step Step) bool {
			isEnd := func(a act) bool { return a.deed == deedEnd && slices.Contains(a.words, l.name) }
			return !step.If.Given() && !step.Roll.Given() && slices.ContainsFunc(step.acts, isEnd)
		})
		if !trigger.Ask && trigger.Limit.times == 0 && len(trigger.price) == 0 && !endsItself {
			links = append(links, chainLink{trigger, l.name, appendDeeds(nil, trigger.Do)})
		}
	}
	return links
}

func appendDeeds(deeds []*Deed, steps []Step) []*Deed {
	for i := range steps {
		for _, a := range steps[i].acts {
			deeds = append(deeds, a.deed)
		}
		deeds = appendDeeds(appendDeeds(deeds, steps[i].Then), steps[i].Else)
	}
	return deeds
}

// deedsOf lists each deed of some links once.
func deedsOf(links []chainLink) (deeds []*Deed) {
	for _, l := range links {
		for _, deed := range l.deeds {
			if !slices.Contains(deeds, deed) {
				deeds = append(deeds, deed)
			}
		}
	}
	return deeds
}

// isSetOff reports whether any of some deeds could fire a trigger.
func (cat *Catalogue) isSetOff(l chainLink, deeds []*Deed) bool {
	return slices.ContainsFunc(deeds, func(deed *Deed) bool {
		isRaised := slices.ContainsFunc(deed.Raises, func(m *Moment) bool { return l.moments&m.Mask != 0 })
		isCarried := func(tag *Word) bool { return !slices.Contains(deed.Lacks, tag.Group) }
		return isRaised && (!l.If.Given() || scope{Catalogue: cat}.canHold(l.If.root, isCarried))
	})
}
