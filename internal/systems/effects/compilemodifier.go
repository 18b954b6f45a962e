package effects

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"snarl.example/snarl/internal/datafile"
	"snarl.example/snarl/internal/words"
)

// An arithmetic is how a change works on its quantity. They are applied in this order.
type arithmetic uint8

const (
	adds arithmetic = iota
	multiplies
	replaces
)

// A change is one key of a modifier.
type change struct {
	quantity *Quantity
	// on lists the tags of which one must be there, if any. trait must be there too, for a change of a rating.
	on    []string
	trait string
	how   arithmetic
	by    Formula
	// words are what is forbidden or granted.
	words []string
	// traitTitle and onTitles are trait and on, for reading.
	traitTitle string
	onTitles   []string
}

func (s scope) modifier(m *Modifier) error {
	s.isStanding, s.hasOther = true, true
	if whole := s.tag(strings.Join(m.On.Words, "-")); whole != nil { // One tag may be typed with spaces.
		m.On.Words = []string{whole.Name}
	}
	for i, typed := range m.On.Words {
		tag := s.tag(typed)
		if tag == nil {
			return m.On.Blame(words.Unknown("trait or kind of roll", wordNames(s.Tags), typed))
		}
		m.On.Words[i] = tag.Name
	}
	for _, pair := range m.Changes {
		c, err := s.change(m, pair)
		if err != nil {
			return pair.Blame(err)
		}
		if n, isConstant := c.by.Constant(); isConstant && n == 0 && c.how == adds {
			continue
		}
		m.changes = append(m.changes, c)
		s.noteChange(&c, m.Whose)
	}
	if len(m.changes) == 0 {
		return fmt.Errorf("a modifier needs something to change, such as %s", s.Quantities[0].Name)
	}
	return s.modifierTest(m)
}

// noteChange records where a change can matter, so that its entry is passed over quickly everywhere else.
func (s scope) noteChange(c *change, whose side) {
	l := s.entry
	l.listed = append(l.listed, c.words...)
	if whose == othersSide {
		l.others |= c.quantity.Mask
	} else {
		l.own |= c.quantity.Mask
	}
	isNoKindOfRoll := func(tag string) bool { return s.tag(tag).Carries == nil }
	if len(c.on) == 0 || slices.ContainsFunc(c.on, isNoKindOfRoll) {
		l.unconfined |= c.quantity.Mask
	} else {
		l.kinds = append(l.kinds, c.on...)
	}
}

// modifierTest compiles a modifier's test, which must be able to hold on at least one of its tags.
func (s scope) modifierTest(m *Modifier) error {
	if err := s.test(&m.If, nil); err != nil || len(m.On.Words) == 0 || !m.If.Given() {
		return err
	}
	for _, name := range m.On.Words {
		on := s.tag(name)
		isCarried := func(tag *Word) bool {
			return on.Carries == nil || tag == on || slices.Contains(on.Carries, tag.Group)
		}
		both := &node{op: opAnd, left: &node{op: opTag, word: on, name: on.Name}, right: m.If.root}
		if s.canHold(both, isCarried) {
			return nil
		}
	}
	return m.If.Blame(fmt.Errorf("%s could never hold on %s", words.Quote(m.If.text), words.Or(m.On.Words)))
}

// AllQuantities lists all that a modifier can change, but for the traits.
func (d *Dictionary) AllQuantities() []*Quantity {
	own := slices.DeleteFunc(slices.Clone(d.Quantities), func(q *Quantity) bool { return q == d.Rating })
	return append(own, Forbids, Grants)
}

func (s scope) change(m *Modifier, pair datafile.Pair) (c change, err error) {
	quantities := s.AllQuantities()
	names := namesOf(quantities, func(q *Quantity) string { return q.Name })
	if s.Rating != nil {
		names = append(names, s.Traits...)
	}
	i, err := words.Find("key", append(names, "on", "if", "whose"), pair.Key)
	switch {
	case err != nil && s.tag(pair.Key) != nil:
		const hint = "%s says when, and not what changes; write it as {on: %[1]s, %s: %s}"
		return c, fmt.Errorf(hint, pair.Key, names[0], pair.Value)
	case err != nil:
		return c, err
	case i < len(quantities):
		c.quantity = quantities[i]
	default:
		c.quantity, c.trait, c.traitTitle = s.Rating, names[i], s.titleOf(names[i])
	}
	c.on = m.On.Words
	if len(c.on) == 0 && c.quantity.Usually != "" {
		c.on = []string{c.quantity.Usually}
	}
	c.onTitles = namesOf(c.on, s.tagInWords)
	if err := s.checkOccasions(m, c.quantity); err != nil {
		return c, err
	}
	return c, s.readChange(&c, pair.Value)
}

// checkOccasions refuses a change that the game would never ask for.
func (s scope) checkOccasions(m *Modifier, q *Quantity) error {
	isAsked := func(tag string) bool { return s.tag(tag).Carries == nil || slices.Contains(q.On, tag) }
	switch {
	case q.OfSheet && (len(m.On.Words) > 0 || m.Whose == othersSide):
		return errors.New("this belongs to no roll and to nobody else, so leave out on and whose")
	case q.On != nil && len(m.On.Words) > 0 && !slices.ContainsFunc(m.On.Words, isAsked):
		return fmt.Errorf("%s counts only on %s", q.Name, words.Or(q.On))
	}
	return nil
}

var arithmeticWord = regexp.MustCompile(`(?i)^(to |times |[x×] ?(?:\d|\())`)

// readChange reads "+2", "times 2", "to 0", one of the quantity's words, or a list of what to forbid or grant.
func (s scope) readChange(c *change, value string) error {
	switch q := c.quantity; {
	case q == Forbids:
		return c.readWords("action", s.Actions, value)
	case q == Grants:
		return c.readWords("weapon or power", slices.Concat(s.Grants, s.PowerNames()), value)
	case q.Words != nil:
		i, err := words.Find("value", q.Words, value)
		c.how, c.by = replaces, Number(i)
		c.by.text = q.Words[i]
		return err
	case value == "":
		c.by = Number(0)
		return nil
	}
	within := c.quantity.Range
	switch word := strings.ToLower(arithmeticWord.FindString(value)); {
	case word == "to ":
		c.how, value, within = replaces, value[len(word):], Range{0, maxCount}
	case word != "":
		c.how, within = multiplies, Range{0, 10}
		value = strings.TrimLeft(strings.TrimPrefix(strings.ToLower(value), "times "), "x×")
	}
	if err := c.by.UnmarshalText([]byte(value)); err != nil {
		return err
	}
	return s.bounded(&c.by, within)
}

func (c *change) readWords(what string, known []string, value string) error {
	for _, typed := range splitWords(value) {
		i := slices.IndexFunc(known, func(name string) bool { return words.Bare(name) == words.Bare(typed) })
		if i < 0 {
			return words.Unknown(what, known, typed)
		}
		c.words = append(c.words, known[i])
	}
	if len(c.words) == 0 {
		return fmt.Errorf("say which %s", what)
	}
	return nil
}
