package effects

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"snarl.example/snarl/internal/words"
)

// ownWords are the words that every game's formulas have.
var ownWords = map[string]operator{
	"successes": opSuccesses, "boost": opBoost, "dots": opDots, "targets": opTargets, "amount": opAmount,
	"chosen": opChosen, "as-chosen": opAsChosen, "self": opSelf, "ran-out": opRanOut, "count": opCount,
	tagTargeted: opTargeted, "botched": opBotched, "lost-by": opLostBy,
}

// bounded compiles a formula, and checks it against a range if it is a plain number.
func (s scope) bounded(f *Formula, within Range) error {
	if n, isConstant := f.Constant(); isConstant && (n < within.Low || n > within.High) {
		wrong := fmt.Errorf("must be a whole number from %d to %d, not %d", within.Low, within.High, n)
		return f.Blame(words.Predicate(wrong, words.OutOfRange(n, within.Low, within.High)))
	}
	return s.formula(f)
}

// formula looks up a formula's words.
func (s scope) formula(f *Formula) (err error) {
	f.root.walk(func(n *node) {
		if n.op == opName && err == nil {
			err = s.resolve(n)
		}
		if n.op == opDivide && n.right.op == opNumber && n.right.value == 0 && err == nil {
			err = errors.New("it divides by 0")
		}
	})
	return f.Blame(err)
}

// resolve reads a word such as target.rage, uses.brawl, under.prone or knows.mothers-touch.
func (s scope) resolve(n *node) error {
	path := strings.Split(n.name, ".")
	if len(path) > 1 && words.Index(n.role.Choices(), path[0]) >= 0 {
		_ = n.role.UnmarshalText([]byte(path[0])) // It has just been found.
		path = path[1:]
		if !s.hasOther && (n.role == roleTarget || n.role == roleOther) {
			return fmt.Errorf("%s could never be read, since nobody else takes part here", n.name)
		}
	}
	if len(path) == 1 {
		return s.resolveWord(n, path[0])
	}
	typed := strings.Join(path[1:], ".")
	switch path[0] {
	case "uses":
		return s.resolveTag(n, typed)
	case "under":
		return s.resolveEffect(n, typed)
	case "count":
		err := s.resolveEffect(n, typed)
		n.op = opCountOf
		return err
	case "knows":
		p := s.Power(typed)
		if p == nil {
			return words.Unknown("power", s.PowerNames(), typed)
		}
		n.op, n.name, n.title = opKnows, p.name, p.title
		return nil
	}
	return words.Unknown("start of a word", append(n.role.Choices(), "uses", "under", "count", "knows"), path[0])
}

func (s scope) resolveWord(n *node, typed string) error {
	isBare := n.role == roleUsual
	if i := words.Index(s.choices, typed); i >= 0 && isBare {
		n.op, n.name = opChoice, s.choices[i]
		return nil
	}
	if op, isOwn := ownWords[typed]; isOwn {
		n.op = op
		if op == opSelf && s.isStanding {
			n.op = opIsUser
		}
		if !isBare {
			return fmt.Errorf("%s stands alone, with nobody before it", typed)
		}
		return s.checkOwnWord(op)
	}
	if fact := findWord(s.Facts, typed); fact != nil {
		if fact.ofTwo && !s.hasOther && n.role != roleUser {
			const alone = "%s could never hold, since nobody else takes part here; user.%[1]s is about its user"
			return fmt.Errorf(alone, fact.Name)
		}
		n.op, n.word, n.name, n.title = opFact, fact, fact.Name, s.titleOf(fact.Name)
		s.noteRead(fact.Name)
		return nil
	}
	if s.tag(typed) != nil && isBare {
		return s.resolveTag(n, typed)
	}
	if err := s.resolveEffect(n, typed); err == nil {
		return nil
	}
	known := slices.Concat(s.choices, slices.Sorted(maps.Keys(ownWords)), wordNames(s.Facts), wordNames(s.Tags))
	return words.Unknown("word", slices.Concat(known, s.conditionNames(), s.PowerNames()), typed)
}

func (s scope) noteRead(word string) {
	if p := s.entry.power; p != nil && !p.Reads(word) {
		p.reads = append(p.reads, word)
	}
}

// checkOwnWord refuses a word that would always be 0 where it stands.
func (s scope) checkOwnWord(op operator) error {
	p := s.entry.power
	switch {
	case op == opSuccesses && !s.hasRoll:
		return errors.New("it counts successes, so it needs a roll before it")
	case op == opAmount && len(s.moments) == 0:
		return errors.New("only a trigger has an amount")
	case op == opBoost && p != nil && !p.Boost.Given():
		return errors.New("it reads boost, so it needs the key boost: with the most that can be given")
	case op == opAsChosen && (len(s.choices) == 0 || !s.isStanding):
		return errors.New("as-chosen needs choices, and goes in a modifier or a trigger")
	case op == opRanOut && !slices.Contains(s.moments, Ending):
		return errors.New("ran-out goes in a trigger on ending")
	case op == opTargeted && !slices.Contains(s.moments, anotherUses):
		return errors.New("targeted goes in a trigger on another-uses")
	case op == opBotched || op == opLostBy:
		return s.checkWordOfFailure(op)
	case op == opCount:
		return s.requireEffect()
	case op == opChosen && !s.isStanding:
		return errors.New("chosen goes in a modifier or a trigger")
	case op == opChosen:
		s.entry.remembersTarget = true
	}
	return nil
}

func (s scope) checkWordOfFailure(op operator) error {
	switch {
	case !s.afterFailure:
		return errors.New("botched and lost-by go in the else of a step that has a roll")
	case op == opLostBy && !s.HasContests:
		return errors.New("this game does not count by how much a roll is lost")
	case op == opLostBy && !s.afterContest:
		return errors.New("lost-by is always 0, unless that roll has resisted-at")
	}
	return nil
}

func (s scope) resolveTag(n *node, typed string) error {
	tag := s.tag(typed)
	switch {
	case tag == nil:
		return words.Unknown("tag", wordNames(s.Tags), typed)
	case !s.isStanding:
		return fmt.Errorf("%s is about a roll or a blow, so it goes in a modifier or a trigger", tag.Name)
	}
	n.op, n.word, n.name, n.title = opTag, tag, tag.Name, s.titleOf(tag.Name)
	return nil
}

func (s scope) resolveEffect(n *node, typed string) error {
	l := s.lastingNamed(typed)
	if l == nil {
		return words.Unknown("condition or power", slices.Concat(s.conditionNames(), s.PowerNames()), typed)
	}
	n.op, n.name, n.title = opUnder, l.name, words.Capital(l.title)
	return nil
}

// lastingNamed finds a condition, or else a power. It returns nil if there is neither.
func (cat *Catalogue) lastingNamed(typed string) *Lasting {
	if c := cat.Condition(typed); c != nil {
		return &c.Lasting
	}
	if p := cat.Power(typed); p != nil {
		return &p.Lasting
	}
	return nil
}

func (d *Dictionary) tag(typed string) *Word { return findWord(d.Tags, typed) }

func findWord(list []Word, typed string) *Word {
	if i := slices.IndexFunc(list, func(w Word) bool { return w.Name == typed }); i >= 0 {
		return &list[i]
	}
	if i := words.Index(wordNames(list), typed); i >= 0 {
		return &list[i]
	}
	return nil
}

func wordNames(list []Word) []string { return namesOf(list, func(w Word) string { return w.Name }) }
