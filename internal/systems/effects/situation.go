package effects

import (
	"slices"

	"snarl.example/snarl/internal/rules"
	"snarl.example/snarl/internal/words"
)

// An Occasion is what is happening: a roll, a blow, or a moment.
type Occasion struct {
	// Who it happens to, and the Other party, who may be nil.
	Who, Other Character
	// Amount is a moment's successes, levels or points. A trigger may change it, or ask for a Reroll.
	Amount int
	Reroll bool

	tags  [maxTags]string
	count int
}

// maxTags is room for all that a game says of one roll. It is an array, so that an occasion is never on the heap.
const maxTags = 16

// Tag adds a tag, unless it is empty.
func (o *Occasion) Tag(tag string) {
	if tag != "" && o.count < maxTags {
		o.tags[o.count] = tag
		o.count++
	}
}

// TagIf adds a tag if it holds.
func (o *Occasion) TagIf(holds bool, tag string) {
	if holds {
		o.Tag(tag)
	}
}

// has reports whether the occasion has a tag.
func (o *Occasion) has(tag string) bool { return slices.Contains(o.tags[:o.count], tag) }

// A role says whom a word or a step is about.
type role uint8

const (
	// roleUsual is the user or the bearer in a formula. For a step, it is the target if there is one.
	roleUsual role = iota
	roleSelf
	roleTarget
	roleOther
	roleUser
)

var roles = words.NewEnum[role]("person", "usual", "self", "target", "other", "user")

func (r *role) UnmarshalText(text []byte) error { return roles.Parse(r, text) }

// Choices lists the words that a file can give.
func (role) Choices() []string { return roles.Names()[roleSelf:] }

// A situation is all that a formula can read.
type situation struct {
	Referee
	// self is the user of a power, or the bearer of an effect. other is the target, or the other party.
	self, other Character
	// occasion is a copy, since a pointer would move the game's own to the heap.
	occasion Occasion
	// table is nil where nothing is played, as when a sheet is shown.
	table *rules.Table
	entry *Lasting
	Terms
	targets int
	// failure is the outcome of the last step's roll that failed.
	failure rules.Outcome
	// since is when an effect ran out, for one that starts again.
	since rules.Clock
	// plain has facts read as they are without powers.
	plain bool
	// moment is nil outside a trigger.
	moment *Moment
	// effort waits for the opening roll of a power. See [Use.PutIn].
	effort Effort
}

func (s *situation) who(r role) Character {
	switch r {
	case roleTarget, roleOther:
		return s.other
	case roleUser:
		if s.By != 0 {
			return s.Host.Character(s.By)
		}
	case roleUsual, roleSelf:
	}
	return s.self
}

// amount works a formula out. One that is not given is 0.
func (s *situation) amount(f *Formula) int {
	if f.root == nil {
		return 0
	}
	return s.eval(f.root)
}

// holds works a test out. One that is not given holds.
func (s *situation) holds(f *Formula) bool { return f.root == nil || s.eval(f.root) != 0 }

func (s *situation) eval(n *node) int {
	switch {
	case n.op == opNumber:
		return n.value
	case n.op < opNot:
		return s.read(n)
	case n.op == opNot:
		return OneIf(s.eval(n.left) == 0)
	case n.op == opAnd:
		return OneIf(s.eval(n.left) != 0 && s.eval(n.right) != 0)
	case n.op == opOr:
		return OneIf(s.eval(n.left) != 0 || s.eval(n.right) != 0)
	case n.op == opIf && s.eval(n.test) != 0:
		return s.eval(n.left)
	case n.op == opIf:
		return s.eval(n.right)
	}
	return max(-maxValue, min(combine(n.op, s.eval(n.left), s.eval(n.right)), maxValue))
}

func combine(op operator, a, b int) int {
	switch op { //nolint:exhaustive // The other operators are not sums.
	case opEqual:
		return OneIf(a == b)
	case opLess:
		return OneIf(a < b)
	case opGreater:
		return OneIf(a > b)
	case opAtMost:
		return OneIf(a <= b)
	case opAtLeast:
		return OneIf(a >= b)
	case opUpTo:
		return min(a, b)
	case opDownTo:
		return max(a, b)
	case opPlus:
		return a + b
	case opMinus:
		return a - b
	case opTimes:
		return a * b
	}
	if b == 0 {
		return 0
	}
	return a / b
}

// read gives the value of a word.
func (s *situation) read(n *node) int {
	switch n.op { //nolint:exhaustive // The rest are about a character.
	case opTag:
		return OneIf(s.occasion.has(n.name))
	case opChoice:
		return OneIf(s.Choice == n.name)
	case opAsChosen:
		return OneIf(s.occasion.has(s.Choice))
	case opSuccesses:
		return s.Successes
	case opBoost:
		return s.Boost
	case opDots:
		return max(s.Dots, 1)
	case opTargets:
		return s.targets
	case opAmount:
		return s.occasion.Amount
	case opChosen:
		return OneIf(s.other != nil && rules.IDOf(s.other) == s.Toward)
	case opRanOut:
		return OneIf(s.occasion.Amount > 0)
	case opSelf:
		return OneIf(s.other == s.self)
	case opIsUser:
		return OneIf(s.By == 0 || s.By == s.self.Who().ID)
	case opTargeted:
		return OneIf(s.occasion.has(tagTargeted))
	case opCount:
		return s.Count
	case opBotched:
		return OneIf(s.failure.Botch())
	case opLostBy:
		return -s.failure.Value
	}
	return s.readCharacter(n)
}

// readCharacter gives 0 for whatever is asked of someone who is not there.
func (s *situation) readCharacter(n *node) int {
	c, other := s.who(n.role), s.self
	if c == s.self {
		other = s.other
	}
	if c == nil {
		return 0
	}
	s.consult(c)
	switch n.op { //nolint:exhaustive // The rest are facts.
	case opUnder:
		return OneIf(c.Bearing().Has(n.name))
	case opCountOf:
		return c.Bearing().countOf(n.name, 0)
	case opKnows:
		return OneIf(s.isOnSheet(c, s.Power(n.name)))
	}
	return s.Host.Read(c, other, n.word, s.plain)
}

// consult keeps a player's odds from resting on c's sheet, unless they play c.
func (s *situation) consult(c Character) {
	if s.table != nil {
		s.table.Consult(c)
	}
}
